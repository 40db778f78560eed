import { describe, expect, it } from 'vitest';
import { useService } from '../support/service.js';

const service = useService();

async function withPlayer(ruleset = 'arduin') {
  const table = await service.campaign();
  const ann = await table.member('player', 'ann');
  const mira = await table.caster(ruleset, { ownerId: 'ann' });
  return { table, gm: table.gm, ann, mira, rules: `${table.url}/rulesets/${ruleset}` };
}

const DOOM = 'Grave Wind';

describe('a secret spell', () => {
  it('is nowhere to a player until it is cast in public', async () => {
    const { table, gm, ann, mira, rules } = await withPlayer();
    const cast = (client, spell, more = {}) => client.post(`${mira.url}/cast`, { spell, ...more });
    const told = async () =>
      [
        await ann.get(`${rules}/spells`),
        await ann.get(`${rules}/spells/Grave Wnd`),
        await ann.get(`${mira.url}/spells?q=grave`),
        await ann.get(`${table.url}/log`),
        await ann.post(`${mira.url}/cast/preview`, { spell: 'Grave Wnd' }),
      ].map(({ text }) => text.includes(DOOM));

    await gm.put(`${rules}/spells/${DOOM}`, { level: 0, secret: true }).expect(200);
    expect((await gm.put(`${rules}/spells/${DOOM}`, { level: 1 })).body.secret).toBe(true);
    await cast(gm, DOOM, { visibility: 'gm', dice: { check: [19] } }).expect(200);
    expect(await told()).toEqual([false, false, false, false, false]);
    expect((await cast(ann, DOOM).expect(422)).body.code).toBe('unknown-spell');
    await ann.get(`${rules}/spells/${DOOM}`).expect(404);

    await cast(gm, DOOM, { dice: { check: [19] } }).expect(200);
    expect(await told()).toEqual([true, true, true, true, true]);
    expect(await table.audit()).toMatchObject({ ok: true, replayed: 5 });
  });

  it('can be cast by a player whose sheet names it, who reveals no other', async () => {
    const { table, gm, ann, mira, rules } = await withPlayer();
    await gm
      .post(
        `${rules}/spells/import?secret=true`,
        [DOOM, 'Other'].map((name) => ({ name, level: 1 })),
      )
      .expect(200);
    await gm.patch(mira.url, { sheet: { modifiers: [{ label: 'A scroll', value: 1, spell: DOOM }] } }).expect(200);
    await ann.post(`${mira.url}/cast`, { spell: DOOM }).expect(200);
    const { items } = (await gm.get(`${rules}/spells`)).body;
    expect(items.map(({ name, secret }) => [name, secret])).toEqual([
      [DOOM, undefined],
      ['Other', true],
    ]);
    expect((await table.audit()).ok).toBe(true);
  });

  it('stays unknown to a player who writes a guess onto the sheet', async () => {
    const { gm, ann, mira, rules } = await withPlayer();
    await gm.patch(mira.url.split('/casters')[0], { playersMaySupplyDice: true }).expect(200);
    await gm.put(`${rules}/spells/${DOOM}`, { level: 0, secret: true }).expect(200);
    const armor = { spell: 'Mage Armor', targets: [{ name: DOOM }], dice: { check: [19] } };
    expect((await ann.post(`${mira.url}/cast`, armor).expect(200)).body.sheet.active[0].targets).toEqual([DOOM]);
    const guesses = { addConditions: [{ id: DOOM }], addModifiers: [{ label: DOOM, value: -1, spell: DOOM }] };
    await ann.post(`${mira.url}/adjust`, guesses).expect(200);
    expect((await ann.post(`${mira.url}/cast`, { spell: DOOM })).body.code).toBe('unknown-spell');
  });

  it('is not named by the fields of a sheet, or by its other words', async () => {
    const { gm, ann, mira, rules } = await withPlayer();
    for (const spell of ['Will', 'Wizard']) {
      await gm.put(`${rules}/spells/${spell}`, { level: 1, secret: true }).expect(200);
      expect((await ann.post(`${mira.url}/cast`, { spell })).body.code).toBe('unknown-spell');
    }
  });

  it("leaves a player's simulation with the built-in spell of the same name", async () => {
    const { gm, ann, mira, rules } = await withPlayer();
    const day = { steps: [{ action: 'cast', input: { spell: 'Fireball' } }], runs: 5, seed: 1 };
    const steps = async (client) => (await client.post(`${mira.url}/simulate`, day).expect(200)).body.steps;
    const before = await steps(ann);
    await gm.put(`${rules}/spells/Fireball`, { level: 1, secret: true }).expect(200);
    expect(await steps(ann)).toEqual(before);
    expect(await steps(gm)).not.toEqual(before);
  });

  it('is not given away by an action that only names it', async () => {
    const { table, gm, mira, rules } = await withPlayer();
    await gm
      .put(`${rules}/spells/${DOOM}`, { level: 1, secret: true, duration: { base: 1, unit: 'hours' } })
      .expect(200);
    await gm.post(`${mira.url}/cast`, { spell: DOOM, visibility: 'gm', dice: { check: [19] } }).expect(200);
    expect((await gm.post(`${mira.url}/dismiss`, { spell: DOOM }).expect(200)).body.entry.visibility).toBe('gm');
    expect((await gm.post(`${mira.url}/counter`, { spell: DOOM }).expect(200)).body.entry.visibility).toBe('gm');
    expect((await table.audit()).ok).toBe(true);
  });

  const secretly = (check) => ['cast', { spell: DOOM, visibility: 'gm', dice: { check: [check] } }];
  it.each([
    ['a mishap takes it', 'evisath', [['cast', { spell: 'Web', dice: { check: [1], 'arcane-mishap': [7] } }]]],
    ['it gains a benefit', 'evisath', [secretly(20), ['benefit', { row: 6 }]]],
    ['it is forced', 'evisath', [secretly(2), ['force', { method: 'life-force' }]]],
    [
      'it is released',
      'okeefe',
      [
        ['cast', { spell: DOOM, visibility: 'gm', dice: { check: [10] } }],
        ['maintain', { spell: DOOM }],
        ['release', { spell: DOOM }],
      ],
    ],
  ])('is not given away when %s', async (_when, ruleset, steps) => {
    const { table, gm, ann, mira, rules } = await withPlayer(ruleset);
    const lasting = ruleset === 'okeefe' && { duration: { base: 1, unit: 'hours' } };
    await gm.put(`${rules}/spells/${DOOM}`, { level: 1, secret: true, ...lasting }).expect(200);
    await gm.patch(mira.url, { ownerId: null, sheet: lasting ? {} : { spells: [DOOM, 'Web'] } }).expect(200);
    for (const [action, input] of steps) await gm.post(`${mira.url}/${action}`, input).expect(200);
    expect((await table.log()).at(-1).result.summary).toContain(DOOM);
    expect(JSON.stringify(await table.log(ann))).not.toContain(DOOM);
    expect((await table.audit()).ok).toBe(true);
  });

  it('hides no action whose words only happen to hold its name', async () => {
    const { table, gm, mira, rules } = await withPlayer('evisath');
    const secrets = ['Fire', 'Light', 'Rest', 'Cast'];
    for (const name of secrets) await gm.put(`${rules}/spells/${name}`, { level: 1, secret: true }).expect(200);
    await gm.patch(mira.url, { sheet: { spells: [...secrets, 'Fireball', 'Continual Light'] } }).expect(200);
    for (const spell of ['Fireball', 'Continual Light'])
      await gm.post(`${mira.url}/cast`, { spell, dice: { check: [18] } }).expect(200);
    await gm.post(`${table.url}/pass-time`, { hours: 8, resting: true }).expect(200);
    expect((await table.log()).slice(-3).map(({ visibility }) => visibility)).toEqual(['public', 'public', 'public']);
  });

  it("does not hide a cast by an outcome's own words", async () => {
    const { gm, mira, rules } = await withPlayer('okeefe');
    await gm.put(`${rules}/spells/Light`, { level: 1, secret: true }).expect(200);
    const spells = ['Light', 'Magic Missile'].map((name) => ({ name, level: 1 }));
    await gm.patch(mira.url, { sheet: { spells, maintained: [] } }).expect(200);
    const { body } = await gm.post(`${mira.url}/cast`, { spell: 'Magic Missile', dice: { check: [10] } }).expect(200);
    expect([body.outcome, body.entry.visibility]).toEqual(['light-success', undefined]);
  });

  it.each([
    ['adjust', { addModifiers: [{ label: 'A scroll', value: 2, spell: DOOM }] }],
    ['adjust', { addModifiers: [{ label: 'A hex', value: -2, spell: 'grave wind' }] }],
    ['pass-time', { hours: 1, recoverFirst: [DOOM] }],
  ])("is kept from the log when a GM's %s names it, and a player's guess changes nothing", async (action, input) => {
    const { table, gm, ann, mira, rules } = await withPlayer('evisath');
    await gm.put(`${rules}/spells/${DOOM}`, { level: 1, secret: true }).expect(200);
    const guess = await ann.post(`${mira.url}/adjust`, { addModifiers: [{ label: 'Hm', value: -1, spell: DOOM }] });
    const vex = await table.caster('evisath');
    if (action === 'pass-time') await gm.patch(vex.url, { sheet: { spells: [DOOM] } }).expect(200);
    const { body } = await gm.post(`${vex.url}/${action}`, input).expect(200);
    expect([guess.body.entry.visibility, body.entry.visibility]).toEqual([undefined, 'gm']);
    expect((await table.audit()).ok).toBe(true);
  });

  it("cannot be guessed at through a healer's name", async () => {
    const { table, gm, ann, rules } = await withPlayer('evisath');
    await gm.put(`${rules}/spells/${DOOM}`, { level: 1, secret: true }).expect(200);
    const vex = await table.caster('evisath');
    await gm.patch(vex.url, { sheet: { spells: [DOOM] } }).expect(200);
    const sheet = { classes: [{ class: 'cleric', level: 5 }], abilities: { wisdom: 16 }, will: 20 };
    const healer = await table.caster('arduin', { name: DOOM, sheet, ownerId: 'ann' });
    await gm.patch(table.url, { playersMaySupplyDice: true }).expect(200);
    const cure = { spell: 'Cure Light Wounds', targets: [{ casterId: vex.id }], dice: { check: [19] } };
    const { body } = await ann.post(`${healer.url}/cast`, cure).expect(200);
    expect(body.targets.map(({ entry }) => entry.visibility)).toEqual([undefined]);
  });
});

it("a banned spell cannot be cast or found, even in the campaign's own version, until the ban is lifted", async () => {
  const { table, gm, ann, mira, rules } = await withPlayer();
  const cast = () => ann.post(`${mira.url}/cast`, { spell: 'Fireball' });
  expect((await gm.put(`${rules}/bans/fireball`).expect(200)).body).toEqual({ name: 'Fireball' });
  await gm.put(`${rules}/bans/Firebal`).expect(404);
  await gm.put(`${rules}/spells/Zed's Web`, { level: 2 }).expect(200);
  await gm.put(`${rules}/bans/Zed's Web`).expect(404);
  expect((await cast()).body.code).toBe('spell-banned');
  await gm.post(`${rules}/spells/import`, [{ name: 'Fireball', level: 2 }]).expect(200);
  expect((await cast()).body.code).toBe('spell-banned');
  expect((await ann.get(`${mira.url}/spells?q=fireball`)).body.items).toEqual([]);
  expect((await ann.get(`${rules}/bans`)).body.items).toEqual([{ name: 'Fireball' }]);

  await gm.delete(`${rules}/bans/Fireball`).expect(204);
  await cast().expect(200);
  expect(await table.audit()).toMatchObject({ ok: true, replayed: 6 });
});
