import { describe, expect, it } from 'vitest';
import { exportOf, importInto } from '../support/evening.js';
import { useService } from '../support/service.js';

const service = useService();
const wizard = {
  classes: [{ class: 'wizard', level: 9 }],
  abilities: { intelligence: 18 },
  will: 6,
  spellcraft: 6,
  hp: { max: 36 },
};

describe('a fight of five rounds', () => {
  it('is played with no sheet edited by hand, and then audited, exported and imported', async () => {
    const table = await service.campaign({ playersMaySupplyDice: true });
    const { gm, url } = table;
    const mira = await table.caster('arduin', { id: 'mira', ownerId: 'ann', sheet: wizard });
    const ilvane = await table.caster('okeefe', { id: 'ilvane', ownerId: 'bob' });
    const corvin = await table.caster('spellcraft', { id: 'corvin' });
    const lich = await table.caster('arduin', { id: 'lich', name: 'The lich', hidden: true, sheet: wizard });
    const [ann, bob] = [await table.member('player', 'ann'), await table.member('player', 'bob')];
    const act = async (client, caster, action, body) =>
      (await client.post(`${caster.url}/${action}`, body).expect(200)).body;
    const now = async (caster) => (await gm.get(caster.url)).body;
    const endRound = () => gm.post(`${url}/pass-time`, { seconds: 6 }).expect(200);
    await gm.post(`${url}/notes`, { text: 'The crypt.', startsSession: true }).expect(200);

    // 1. Mira shields herself, and the lich shows itself with a Fireball.
    await act(ann, mira, 'cast', { spell: 'Shield', dice: { check: [12] } });
    const targets = [{ casterId: 'mira', saved: true }, { casterId: 'corvin' }];
    await act(gm, lich, 'cast', {
      spell: 'Fireball',
      targets,
      reveal: true,
      dice: { check: [15], damage: { total: 11 } },
    });
    await endRound();
    expect([(await now(mira)).sheet.hp.current, (await now(corvin)).sheet.vitalitySpent]).toEqual([31, 11]);

    // 2. Mira's counter turns a roll that would have worked into a mishap, which lands on the lich.
    await act(gm, mira, 'counter', { spell: 'Fireball', against: 'lich', bid: 1, dice: { check: [19] } });
    const rows = [
      {
        from: 1,
        to: 2,
        text: 'Stunned.',
        consequences: [{ kind: 'condition', id: 'stunned', duration: { amount: '2', unit: 'rounds' } }],
      },
    ];
    await gm.put(`${url}/rulesets/arduin/tables/minor-mishap`, { dice: '1d2', rows }).expect(200);
    expect((await act(gm, lich, 'cast', { spell: 'Fireball', targets, dice: { check: [6] } })).outcome).toBe(
      'minor-mishap',
    );
    await endRound();

    // 3. The lich cannot act, and Mira casts the wrong spell.
    expect((await gm.post(`${lich.url}/cast`, { spell: 'Web' }).expect(422)).body.code).toBe('incapacitated');
    const before = await now(mira);
    await act(ann, mira, 'cast', { spell: 'Haste', targets: [{ casterId: 'corvin' }], dice: { check: [15] } });
    await act(bob, ilvane, 'cast', { spell: 'Magic Missile', targets: [{ name: 'a skeleton' }], dice: { check: [8] } });
    await endRound();

    // 4. It is taken back, and nobody else's turn is touched.
    await act(gm, corvin, 'cast', {
      spell: 'Magic Missile',
      targets: [{ casterId: 'lich' }],
      dice: { check: [10], damage: { total: 12 } },
    });
    const others = [await now(ilvane), await now(corvin), await now(lich)];
    const { sheet, pools } = await act(gm, mira, 'undo', { note: 'Meant Slow.' });
    expect([pools, sheet.active]).toMatchObject([before.pools, [{ name: 'Shield', secondsLeft: 540 - 18 }]]);
    expect([await now(ilvane), await now(corvin), await now(lich)]).toEqual(others);
    await endRound();

    // 5. The lich has its wits back, and falls.
    expect((await now(lich)).sheet.conditions).toEqual([]);
    await act(gm, mira, 'cast', {
      spell: 'Fireball',
      targets: [{ casterId: 'lich' }],
      dice: { check: [15], damage: { total: 25 } },
    });
    await endRound();
    expect([(await now(lich)).sheet.hp.current, (await gm.get(url)).body.clock]).toEqual([-1, 30]);

    const recap = async (client) =>
      (await client.get(`${url}/recap`)).body.items.map(({ casterId, casts }) => `${casterId} ${casts}`);
    expect(await recap(gm)).toEqual(['mira 2', 'lich 2', 'ilvane 1', 'corvin 1']);
    expect(await recap(bob)).toEqual(['mira 2', 'lich 1', 'ilvane 1', 'corvin 1']);
    const log = await table.log();
    expect(log.filter(({ action }) => action === 'edit-caster' || action === 'adjust')).toEqual([]);

    const report = await table.audit();
    expect(report).toMatchObject({ ok: true, replayed: log.length });
    const { body: copy } = await importInto(service, 'crypt', await exportOf(table)).expect(201);
    const states = async (at) =>
      (await service.admin.get(`${at}/casters`)).body.items.map(({ url, ...caster }) => caster);
    expect([copy.clock, await states(copy.url)]).toEqual([30, await states(url)]);
    expect((await service.admin.get(`${copy.url}/audit`)).body).toEqual(report);
  });
});
