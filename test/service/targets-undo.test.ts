// The undo of a cast that has landed on others.
import { describe, expect, it } from 'vitest';
import { fightAt, fireball } from '../support/fight.js';
import { useService } from '../support/service.js';

const service = useService();
const fight = () => fightAt(service);

describe('targets', () => {
  it('are undone as one, the caster among them', async () => {
    const table = await fight();
    const cast = await table.act('mira', 'cast', fireball([{ casterId: 'vex' }, { casterId: 'mira' }])).expect(200);
    expect([cast.body.sheet.hp.current, cast.headers.etag]).toEqual([19, '"9"']);
    const { body } = await table.gm.post(`${table.url}/log/${cast.body.targets[0].entry.seq}/undo`).expect(200);
    expect(body.items.map(({ undone }) => undone)).toEqual([7, 8, 9]);
    expect([await table.sheetOf('mira'), await table.sheetOf('vex')]).toEqual([table.mira.sheet, table.vex.sheet]);
    expect((await table.audit()).ok).toBe(true);
  });

  it('do not block the undo of their own earlier cast', async () => {
    const table = await fight();
    await table.act('vex', 'cast', { spell: 'Shield', dice: { check: [15] } }).expect(200);
    await table.act('mira', 'cast', fireball([{ casterId: 'vex' }])).expect(200);
    const { body } = await table.act('vex', 'undo', {}).expect(200);
    expect([body.undone, body.sheet]).toEqual([7, { ...table.vex.sheet, hp: { max: 40, current: 19 } }]);
  });

  it('keep their own later turns when the cast at them is undone, and can still undo those', async () => {
    const table = await fight();
    await table.act('mira', 'cast', fireball([{ casterId: 'vex' }, { casterId: 'lich' }])).expect(200);
    const shield = await table.act('vex', 'cast', { spell: 'Shield', dice: { check: [15] } }).expect(200);
    await table.act('vex', 'adjust', { damage: 2 }).expect(200);
    await table.act('lich', 'adjust', { healing: 5 }).expect(200);
    await table.gm.patch(table.lich.url, { name: 'The Lich', sheet: { will: 9 } }).expect(200);

    await table.act('mira', 'undo', {}).expect(200);
    expect(await table.sheetOf('vex')).toEqual({ ...shield.body.sheet, hp: { max: 40, current: 38 } });
    expect((await table.gm.get(table.lich.url)).body).toMatchObject({
      name: 'The Lich',
      sheet: { will: 9, hp: { current: 40 } },
    });

    await table.act('vex', 'undo', {}).expect(200);
    expect(await table.sheetOf('vex')).toEqual({ ...shield.body.sheet, hp: { max: 40, current: 40 } });
    await table.act('vex', 'undo', {}).expect(200);
    expect(await table.sheetOf('vex')).toEqual(table.vex.sheet);
    expect(await table.audit()).toMatchObject({ ok: true, skipped: 0 });
  });

  it('still pay for a later cast of their own out of the pool that the undone hit came from', async () => {
    const table = await fight();
    const corvin = await table.caster('spellcraft', { id: 'corvin' });
    const vitality = async () => (await table.gm.get(corvin.url)).body.pools.vitality.current;
    const full = await vitality();
    await table.act('mira', 'cast', fireball([{ casterId: 'corvin', share: 7 }])).expect(200);
    const { body } = await table.gm
      .post(`${corvin.url}/cast`, { spell: 'Fireball', dice: { check: [19] } })
      .expect(200);
    await table.act('mira', 'undo', {}).expect(200);
    expect([await vitality(), (await table.audit()).ok]).toEqual([full - body.costs.vitality.total, true]);
  });

  it('block the undo of a cast at them only by what cannot stand without it', async () => {
    const table = await fight();
    await table.act('mira', 'counter', { spell: 'Web', against: 'vex', dice: { check: [20] } }).expect(200);
    const met = await table
      .act('vex', 'cast', { spell: 'Web', dice: { check: [19], 'minor-mishap': [1] } })
      .expect(200);
    expect((await table.act('mira', 'undo', {}).expect(409)).body.blockedBy).toEqual([met.body.entry.seq]);

    await table.act('tam', 'cast', { spell: 'Magic Missile', targets: [{ casterId: 'lich' }] }).expect(200);
    await table.gm.delete(table.lich.url).expect(204);
    expect((await table.act('tam', 'undo', {}).expect(409)).body.code).toBe('later-entry-stands');
    expect((await table.audit()).ok).toBe(true);
  });

  it('block it by a later loss of hit points of their own, or by spending what its healing gave', async () => {
    const table = await fight();
    const rows = [{ from: 1, to: 1, text: 'Ouch.', consequences: [{ kind: 'damage', amount: '20' }] }];
    const tables = `${table.url}/rulesets/arduin/tables`;
    await table.gm.put(`${tables}/minor-mishap`, { dice: '1d1', rows }).expect(200);
    await table.act('mira', 'cast', fireball([{ casterId: 'vex' }])).expect(200);
    const hurt = await table.gm.post(`${tables}/minor-mishap/roll`, { casterId: 'vex' }).expect(200);
    expect((await table.act('mira', 'undo', {}).expect(409)).body.blockedBy).toEqual([hurt.body.entry.seq]);

    const corvin = await table.caster('spellcraft', { id: 'corvin' });
    await table.gm.post(`${corvin.url}/adjust`, { damage: 9 }).expect(200);
    const cure = { spell: 'Cure Light Wounds', targets: [{ casterId: 'corvin' }], dice: { check: [19] } };
    await table.act('odo', 'cast', cure).expect(200);
    const spent = await table.gm.post(`${corvin.url}/cast`, { spell: 'Fireball', dice: { check: [19] } }).expect(200);
    const next = await table.gm.post(`${corvin.url}/adjust`, {}).expect(200);
    const { blockedBy } = (await table.act('odo', 'undo', {}).expect(409)).body;
    expect(blockedBy).toEqual([next.body.entry.seq, spent.body.entry.seq]);
  });

  it('do not block the undo of a healing by what they spent before it', async () => {
    const table = await fight();
    const corvin = await table.caster('spellcraft', { id: 'corvin' });
    await table.act('mira', 'cast', fireball([{ casterId: 'corvin' }], 9)).expect(200);
    await table.gm.post(`${corvin.url}/cast`, { spell: 'Magic Missile', dice: { check: [19] } }).expect(200);
    const cure = { spell: 'Cure Light Wounds', targets: [{ casterId: 'corvin' }], dice: { check: [19] } };
    await table.act('odo', 'cast', cure).expect(200);
    for (const id of ['mira', 'odo']) await table.act(id, 'undo', {}).expect(200);
    expect((await table.audit()).ok).toBe(true);
  });

  it('get back no more hit points than a later edit has left room for', async () => {
    const table = await fight();
    await table.act('mira', 'cast', fireball([{ casterId: 'vex' }])).expect(200);
    await table.gm.patch(table.vex.url, { sheet: { hp: { max: 30 } } }).expect(200);
    await table.act('mira', 'undo', {}).expect(200);
    expect([await table.hp('vex'), (await table.audit()).ok]).toEqual([[30], true]);
  });

  it('may have had any number of turns since', async () => {
    const table = await fight();
    await table.act('mira', 'cast', fireball([{ casterId: 'vex' }])).expect(200);
    await Promise.all(Array.from({ length: 101 }, () => table.act('vex', 'adjust', {}).expect(200)));
    await table.act('mira', 'undo', {}).expect(200);
    expect([await table.hp('vex'), (await table.audit()).ok]).toEqual([[40], true]);
  });
});
