import { describe, expect, it } from 'vitest';
import { fightAt, fireball } from '../support/fight.js';
import { useService } from '../support/service.js';

const service = useService();
const fight = () => fightAt(service);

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
