import { describe, expect, it } from 'vitest';
import { useService } from '../support/service.js';

const service = useService();
const wizard = (fields = {}) => ({
  classes: [{ class: 'wizard', level: 9 }],
  abilities: { intelligence: 18 },
  will: 8,
  spellcraft: 8,
  hp: { max: 40 },
  ...fields,
});
const CLERIC = {
  classes: [{ class: 'cleric', level: 5 }],
  abilities: { wisdom: 16 },
  will: 8,
  hp: { max: 30, current: 10 },
};
const fireball = (targets, total = 21) => ({ spell: 'Fireball', targets, dice: { check: [15], damage: { total } } });

/** Ann has Mira and Odo, Bob has Vex, and the lich is hidden. */
async function fight() {
  const table = await service.campaign({ playersMaySupplyDice: true });
  const make = (id, name, sheet, fields) => table.caster('arduin', { id, name, sheet, ...fields });
  const casters = {
    mira: await make('mira', 'Mira', wizard(), { ownerId: 'ann' }),
    odo: await make('odo', 'Odo', CLERIC, { ownerId: 'ann' }),
    vex: await make('vex', 'Vex', wizard(), { ownerId: 'bob' }),
    lich: await make('lich', 'The lich', wizard(), { hidden: true }),
    oswin: await table.caster('evisath', { id: 'oswin', name: 'Oswin' }),
    tam: await table.caster('enervation', { id: 'tam', name: 'Tam' }),
  };
  const sheetOf = async (id) => (await table.gm.get(casters[id].url)).body.sheet;
  return {
    ...table,
    ...casters,
    ann: await table.member('player', 'ann'),
    bob: await table.member('player', 'bob'),
    sheetOf,
    hp: (...ids) => Promise.all(ids.map(async (id) => (await sheetOf(id)).hp.current)),
    act: (id, action, body, client = table.gm) => client.post(`${casters[id].url}/${action}`, body),
  };
}

describe('targets', () => {
  it('take all of the damage, or half if they saved, each by an entry of the same transaction', async () => {
    const table = await fight();
    const targets = [{ casterId: 'vex' }, { casterId: 'lich', saved: true }, { name: 'the ogre' }, { casterId: 'tam' }];
    const { body } = await table.act('mira', 'cast', fireball(targets)).expect(200);
    expect(body.summary).toContain('Targets: Vex, the ogre, Tam.');
    expect(body.targets.map(({ casterId, entry }) => [casterId, entry.seq, entry.visibility])).toEqual([
      ['vex', 8, undefined],
      ['lich', 9, 'gm'],
      ['tam', 10, undefined],
    ]);
    expect(await table.hp('vex', 'lich')).toEqual([19, 30]);
    expect(await table.sheetOf('tam')).toEqual(table.tam.sheet);
    expect(await table.audit()).toMatchObject({ ok: true, replayed: 10 });
  });

  it('share missiles, never more than were rolled, and no save helps where the spell allows none', async () => {
    const table = await fight();
    const targets = [
      { casterId: 'vex', share: 4, saved: true },
      { casterId: 'lich', share: 1 },
    ];
    const dice = { check: [15], damage: { total: 4 } };
    await table.act('mira', 'cast', { spell: 'Magic Missile', targets, dice }).expect(200);
    expect(await table.hp('vex', 'lich')).toEqual([36, 40]);
  });

  it('are untouched by a spell that fails', async () => {
    const table = await fight();
    const { body } = await table.act('mira', 'cast', { ...fireball([{ casterId: 'vex' }]), dice: { check: [2] } });
    expect([body.success, body.targets, await table.hp('vex')]).toEqual([false, [], [40]]);
  });

  it('are reached when evisath forces the failed cast', async () => {
    const table = await fight();
    await table.act('oswin', 'cast', {
      ...fireball([{ casterId: 'vex' }, { casterId: 'lich' }]),
      dice: { check: [8] },
    });
    const forced = await table
      .act('oswin', 'force', { method: 'life-force', dice: { damage: { total: 12 } } })
      .expect(200);
    expect([forced.body.targets.length, await table.hp('vex', 'lich')]).toEqual([2, [28, 28]]);
    expect((await table.audit()).ok).toBe(true);
  });

  it('are still reached by a force after the GM has edited the caster', async () => {
    const table = await fight();
    await table.act('oswin', 'cast', { ...fireball([{ casterId: 'vex' }]), dice: { check: [8] } });
    await table.gm.patch(table.oswin.url, { meta: 'seen' }).expect(200);
    await table.act('oswin', 'force', { method: 'life-force', dice: { damage: { total: 12 } } }).expect(200);
    expect(await table.hp('vex')).toEqual([28]);
  });

  it('stay unnamed if hidden, when a hidden caster reveals the force of a secret cast', async () => {
    const table = await fight();
    await table.gm.patch(table.oswin.url, { hidden: true }).expect(200);
    await table.act('oswin', 'cast', { ...fireball([{ casterId: 'lich' }]), dice: { check: [8] } });
    const force = { method: 'life-force', reveal: true, dice: { damage: { total: 12 } } };
    expect((await table.act('oswin', 'force', force).expect(200)).body.summary).not.toContain('Target');
    expect(JSON.stringify(await table.log(table.ann))).not.toContain('lich');
    expect([await table.hp('lich'), (await table.audit()).ok]).toEqual([[28], true]);
  });

  it('are not offered in public what follows their own secret cast', async () => {
    const table = await fight();
    await table.act('oswin', 'cast', { spell: 'Fireball', visibility: 'gm', dice: { check: [8] } }).expect(200);
    await table.act('mira', 'cast', fireball([{ casterId: 'oswin', share: 1 }])).expect(200);
    expect((await table.log()).at(-1).result.followUps).toEqual([]);
    expect((await table.gm.get(table.oswin.url)).body.followUps[0].input.visibility).toBe('gm');
  });

  it.each(['public', 'gm'])("leave a hidden caster's save in a %s cast for the GM alone", async (visibility) => {
    const table = await fight();
    const spell = {
      name: 'Zap',
      level: 1,
      savingThrow: { effect: 'special' },
      damage: { each: '5', count: { base: 1 } },
    };
    const targets = ['lich', 'vex'].map((casterId) => ({ casterId, saved: true }));
    const cast = { spell, targets, visibility, dice: { check: [15] } };
    const { followUps, entry } = (await table.act('mira', 'cast', cast).expect(200)).body;
    expect(followUps).toMatchObject([
      { casterId: 'vex' },
      { casterId: 'lich', input: { damage: 5, visibility: 'gm' } },
    ]);
    expect((await table.log()).at(-1).result.followUps).toEqual(followUps);

    const ofOwner = await table.log(table.ann);
    expect(JSON.stringify([ofOwner, (await table.ann.get(table.mira.url)).body])).not.toContain('lich');
    const shown = ofOwner.find(({ seq }) => seq === entry.seq)?.result.followUps;
    expect(shown).toEqual(visibility === 'public' ? [followUps[0]] : undefined);

    await table.act('lich', followUps[1].action, followUps[1].input).expect(200);
    expect([await table.hp('lich'), (await table.audit()).ok]).toEqual([[35], true]);
  });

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

  it('are left to the GM by a spell that falls short', async () => {
    const table = await fight();
    const dice = { check: [0, 0, 0, 0], damage: { total: 9 } };
    const cast = { spell: 'Magic Missile', distance: 5000, targets: [{ casterId: 'vex' }], dice };
    const { body } = await table.act('tam', 'cast', cast).expect(200);
    expect([body.targets, await table.hp('vex')]).toEqual([[], [40]]);
    expect(body.followUps).toEqual([
      {
        casterId: 'vex',
        action: 'adjust',
        input: { damage: 9 },
        label: 'Vex takes 9 damage from Magic Missile, if it reaches that far',
      },
    ]);
  });

  it('of one name have a running spell each, and a hidden one replaces none', async () => {
    const table = await fight();
    await table.gm.patch(table.odo.url, { name: 'Vex' }).expect(200);
    const armour = (casterId?) =>
      table.act('mira', 'cast', { spell: 'Mage Armor', targets: casterId && [{ casterId }], dice: { check: [19] } });
    for (const casterId of ['vex', 'odo', 'vex', undefined, 'lich']) await armour(casterId).expect(200);
    const running = async () => (await table.sheetOf('mira')).active.map(({ casterIds = [] }) => casterIds.join());
    expect(await running()).toEqual(['odo', 'vex', '', '']);

    await table.gm.patch(table.vex.url, { name: 'Vexed' }).expect(200);
    await armour('vex').expect(200);
    expect(await running()).toEqual(['odo', '', '', 'vex']);

    await table.act('mira', 'dismiss', { spell: 'Mage Armor', casterIds: ['vex'] }).expect(200);
    expect([await running(), (await table.audit()).ok]).toEqual([['odo', '', ''], true]);
  });

  it('that are hidden keep their running spell when it is cast again without them', async () => {
    const table = await fight();
    for (const ids of [['lich'], [], ['lich', 'vex'], ['vex']]) {
      const targets = ids.map((casterId) => ({ casterId }));
      await table.act('mira', 'cast', { spell: 'Mage Armor', targets, dice: { check: [19] } }).expect(200);
    }
    const { active } = await table.sheetOf('mira');
    expect(active.map(({ onOthers = false }) => onOthers)).toEqual([true, false, true, false]);
    expect((await table.audit()).ok).toBe(true);
  });

  it('that are still hidden are not named when a caster who has been revealed dismisses the spell', async () => {
    const table = await fight();
    await table.gm.patch(table.vex.url, { hidden: true, ownerId: null }).expect(200);
    const haste = { spell: 'Haste', targets: [{ casterId: 'vex' }], dice: { check: [19] } };
    await table.act('lich', 'cast', haste).expect(200);
    await table.gm.patch(table.lich.url, { hidden: false }).expect(200);
    const { body } = await table.act('lich', 'dismiss', { spell: 'Haste' }).expect(200);
    expect(body.effects).toMatchObject([{ text: 'Haste on Vex ends.', private: true }]);
    const log = await table.log(await table.member('player', 'ann'));
    expect(log.at(-1).result.summary).toBe('The lich: Haste is dismissed.');
    expect(JSON.stringify(log.at(-1))).not.toMatch(/vex/i);
  });

  it.each([4, 20])('that are still hidden are not named by what follows a revealed cast of %i', async (check) => {
    const table = await fight();
    await table.gm.patch(table.oswin.url, { hidden: true }).expect(200);
    const web = { spell: 'Web', targets: [{ casterId: 'lich' }], dice: { check: [check] } };
    const [{ action, input }] = (await table.gm.post(`${table.oswin.url}/cast`, web).expect(200)).body.followUps;
    await table.gm.patch(table.oswin.url, { hidden: false }).expect(200);
    await table.gm.post(`${table.oswin.url}/${action}`, { ...input, visibility: 'public' }).expect(200);
    const log = await table.log(await table.member('player', 'ann'));
    expect(log.at(-1).action).toBe(action);
    expect(JSON.stringify(log)).not.toMatch(/lich/i);
  });

  it("leave a player's harm to another's caster for the GM, and let healing and harm to their own land", async () => {
    const table = await fight();
    const targets = [
      { casterId: 'vex', saved: true },
      { casterId: 'odo', share: 2 },
    ];
    const { body } = await table.act('mira', 'cast', fireball(targets), table.ann).expect(200);
    expect(await table.hp('vex', 'odo')).toEqual([40, 8]);
    const [followUp] = body.followUps;
    expect(followUp).toEqual({
      casterId: 'vex',
      action: 'adjust',
      input: { damage: 10 },
      label: 'Vex takes 10 damage from Fireball',
    });
    await table.act(followUp.casterId, followUp.action, followUp.input).expect(200);

    const cure = { spell: 'Cure Light Wounds', targets: [{ casterId: 'vex' }], dice: { check: [15], damage: [2] } };
    await table.act('odo', 'cast', cure, table.ann).expect(200);
    expect(await table.hp('vex')).toEqual([37]);
    expect((await table.audit()).ok).toBe(true);
  });

  it.each([
    [[{ casterId: 'nobody' }], 404, 'no caster "nobody"'],
    [[{ casterId: 'lich' }], 404, 'no caster "lich"'],
    [[{}], 400, 'either "name" or "casterId"'],
    [[{ name: 'An ogre', saved: true }], 400, 'for a stored caster'],
    [[{ casterId: 'odo' }, { casterId: 'odo' }], 400, 'listed twice'],
    [
      [
        { casterId: 'odo', share: 20 },
        { casterId: 'vex', share: 11 },
      ],
      422,
      'can come to 30 at most',
    ],
  ])('are refused as %j, in a preview too, and nothing is written', async (targets, status, words) => {
    const table = await fight();
    for (const action of ['cast', 'cast/preview']) {
      const { body } = await table.act('mira', action, { spell: 'Fireball', targets }, table.ann).expect(status);
      expect(body.detail).toContain(words);
    }
    expect(await table.log()).toHaveLength(6);
  });

  it('show a player nothing of a hidden caster, whether it is hit or hits or counters', async () => {
    const table = await fight();
    await table.act('mira', 'cast', fireball([{ casterId: 'lich' }], 6)).expect(200);
    await table
      .act('mira', 'cast', { spell: 'Haste', targets: [{ casterId: 'lich' }], dice: { check: [15] } })
      .expect(200);
    await table.act('lich', 'cast', fireball([{ casterId: 'mira' }], 6)).expect(200);
    await table.act('lich', 'counter', { spell: 'Web', against: 'mira', dice: { check: [20] } }).expect(200);
    const told = [await table.ann.get(table.mira.url), await table.act('mira', 'cast', { spell: 'Web' }, table.ann)];
    for (const path of ['log', 'log.csv', 'recap', 'casters']) told.push(await table.ann.get(`${table.url}/${path}`));
    expect(told.map(({ status }) => status)).toEqual(told.map(() => 200));
    expect(told.map(({ text }) => text).join()).not.toMatch(/lich/);
    expect(told[1].body.check.target.terms.map(({ id }) => id)).toContain('counter');
  });
});

describe('reveal', () => {
  it("makes a hidden caster's one action public, with what it does to those who are seen", async () => {
    const table = await fight();
    await table.act('lich', 'cast', { ...fireball([{ casterId: 'mira' }]), reveal: true }).expect(200);
    await table.act('lich', 'cast', fireball([{ casterId: 'mira' }], 6)).expect(200);
    expect((await table.log(table.bob)).map(({ result }) => result.summary)).toEqual([
      expect.stringMatching(/^The lich's Fireball works/),
      "Mira: The lich's Fireball: 21 damage.",
    ]);
    await table.bob.get(table.lich.url).expect(404);
    expect((await table.audit()).ok).toBe(true);
  });
});

describe('a counter against a stored caster', () => {
  const counter = (against, natural = 20) => ({ spell: 'Fireball', against, bid: 2, dice: { check: [natural] } });
  const dcOf = async (table, spell = 'Fireball') =>
    (await table.act('vex', 'cast/preview', { spell }).expect(200)).body.check.target.total;

  it("bears on that caster's next cast of that spell, once", async () => {
    const table = await fight();
    const { body } = await table.act('mira', 'counter', counter('vex'), table.ann).expect(200);
    expect([body.summary, body.targets]).toMatchObject([expect.stringContaining('Vex'), [{ casterId: 'vex' }]]);
    expect([await dcOf(table), await dcOf(table, 'Web')]).toEqual([18, 9]);
    await table.act('vex', 'cast', { spell: 'Fireball', dice: { check: [19] } }).expect(200);
    expect(await dcOf(table)).toBe(11);
    expect((await table.audit()).ok).toBe(true);
  });

  it('lapses after a round, and leaves nothing when it fails or is undone', async () => {
    const table = await fight();
    await table.act('mira', 'counter', counter('vex', 2)).expect(200);
    expect(await dcOf(table)).toBe(11);
    await table.act('mira', 'counter', counter('vex')).expect(200);
    await table.act('mira', 'undo', {}).expect(200);
    expect(await dcOf(table)).toBe(11);
    await table.act('mira', 'counter', counter('vex')).expect(200);
    await table.gm.post(`${table.url}/pass-time`, { seconds: 6 }).expect(200);
    expect(await dcOf(table)).toBe(11);
  });

  it.each([
    ['lich', 404],
    ['mira', 422],
    ['oswin', 422],
  ])('is refused against %s', async (against, status) => {
    const table = await fight();
    expect((await table.act('mira', 'counter', counter(against), table.ann)).status).toBe(status);
  });
});
