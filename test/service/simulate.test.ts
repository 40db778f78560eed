import { describe, expect, it } from 'vitest';
import { rulesets } from '../../src/rules/rulesets/index.js';
import { useService } from '../support/service.js';

const service = useService();
const simulate = (body, id = 'arduin') => service.open.post(`/v1/rulesets/${id}/simulate`, body);
const { sheet } = rulesets[0].example;
const cast = (input) => ({ action: 'cast', input });
const harmless = { dice: '1d2', rows: [{ from: 1, to: 2, text: 'Sparks fly.' }] };

describe.each(rulesets)('simulating $id', ({ id, example, operation }) => {
  const { input } = operation('cast').action.example;
  const body = { sheet: example.sheet, steps: [cast(input)], runs: 20_000, seed: 7 };

  it('agrees with the exact odds of one cast', async () => {
    const { odds } = (await service.open.post(`/v1/rulesets/${id}/cast/preview`, { sheet: example.sheet, ...input }))
      .body;
    const { outcomes } = (await simulate(body, id).expect(200)).body.steps[0];
    expect(Object.keys(outcomes).sort()).toEqual(Object.keys(odds.outcomes).sort());
    for (const [outcome, { probability }] of Object.entries(odds.outcomes)) {
      const deviation = Math.sqrt((probability * (1 - probability)) / body.runs);
      expect(Math.abs(outcomes[outcome] - probability)).toBeLessThan(4 * deviation);
    }
  });

  it('repeats for a seed, the one that it chose too', async () => {
    const short = { ...body, runs: 500, seed: undefined };
    const first = await simulate(short, id).expect(200);
    expect((await simulate({ ...short, seed: first.body.seed }, id)).text).toBe(first.text);
    expect((await simulate({ ...short, seed: 1 }, id)).body.steps).not.toEqual(
      (await simulate({ ...short, seed: 2 }, id)).body.steps,
    );
  });
});

describe('a simulation', () => {
  it('goes on after a refused step, and reports pools, conditions and effects', async () => {
    const steps = [
      cast({ spell: 'Web', extraDice: 1 }),
      cast({ spell: 'Fireball', metamagic: ['widen'], dice: { check: [1] } }),
      { action: 'adjust', input: { addConditions: [{ id: 'stunned', secondsLeft: 6 }] } },
      cast({ spell: 'Web' }),
      { action: 'pass-time', input: { hours: 8, resting: true } },
    ];
    const { body } = await simulate({ sheet, steps, tables: { 'wild-mishap': harmless }, runs: 100 }).expect(200);
    expect(body.steps.map(({ refusals }) => refusals)).toEqual([
      { 'too-many-dice': 1 },
      {},
      {},
      { incapacitated: 1 },
      {},
    ]);
    expect(body.steps.map(({ pools }) => pools.mana.mean)).toEqual([56, 40, 40, 40, 56]);
    expect(body).toMatchObject({ conditions: { stunned: 1 }, effects: { widen: 1, barred: 1, 'wild-mishap': 1 } });
  });

  it('gives percentiles that runs really had', async () => {
    const counter = { action: 'counter', input: { spell: 'Fireball', readied: true } };
    const { pools } = (await simulate({ sheet, steps: [counter], runs: 5000, seed: 1 })).body.steps[0];
    // 18 or more on a d20 pays 4 mana, in 15 runs of 100.
    expect(pools.mana).toEqual({ mean: expect.closeTo(55.4, 1), p5: 52, p50: 56, p95: 56 });
  });

  it('plays under the options, tables and spells that it is sent', async () => {
    const { body } = await simulate({
      sheet,
      options: { mishapStep: 1 },
      tables: { 'catastrophic-mishap': { dice: '1d2', rows: [{ from: 1, to: 2, text: 'x', roll: 'minor-mishap' }] } },
      customSpells: [{ name: 'Zap', level: 5 }],
      steps: [cast({ spell: 'Zap', dice: { check: [2] } })],
      runs: 10,
    });
    expect(body.effects).toEqual({ 'catastrophic-mishap': 1, 'minor-mishap': 1 });
  });

  it.each([
    [cast({ spel: 'Web' }), '/steps/1/input/spel'],
    [{ action: 'pass-time', input: {} }, '/steps/1/input'],
    [{ action: 'fly' }, '/steps/1/action'],
  ])('points at a malformed step: %j', async (step, pointer) => {
    const { body } = await simulate({ sheet, steps: [cast({ spell: 'Web' }), step], runs: 1 }).expect(400);
    expect(body.errors[0].pointer).toBe(pointer);
  });

  it('refuses too much work, by count and by pace', async () => {
    const many = await simulate({ sheet, steps: Array(11).fill(cast({ spell: 'Web' })), runs: 100_000 }).expect(422);
    // Five thousand dice a run, which is minutes of work for the quickest machine.
    const ids = ['wild-mishap', 'second', 'third', 'fourth', 'fifth'];
    const consequences = [{ kind: 'damage', amount: '1000d6' }];
    const tables = Object.fromEntries(
      ids.map((id, index) => [
        id,
        { ...harmless, rows: [{ ...harmless.rows[0], consequences, roll: ids[index + 1] }] },
      ]),
    );
    const fumble = cast({ spell: 'Fireball', metamagic: ['widen'], dice: { check: [1] } });
    const heavy = await simulate({ sheet, tables, steps: [fumble], runs: 1_000_000 }).expect(422);
    expect([many.body.code, heavy.body.code]).toEqual(['too-much-work', 'too-much-work']);
  });

  it('refuses too many at once, and serves casts meanwhile', async () => {
    // Without sockets they all arrive before any can end, however busy the machine is.
    const payload = { sheet, steps: [cast({ spell: 'Web' })], runs: 500 };
    const flood = Promise.all(
      Array.from({ length: 40 }, () =>
        service.app.inject({ method: 'POST', url: '/v1/rulesets/arduin/simulate', payload }),
      ),
    );
    await service.open.post('/v1/rulesets/arduin/cast', { sheet, spell: 'Web' }).expect(200);
    const answers = await flood;
    expect(new Set(answers.map(({ statusCode }) => statusCode))).toEqual(new Set([200, 429]));
    expect(answers.find(({ statusCode }) => statusCode === 429).headers['retry-after']).toBe('2');
  });
});

describe('a simulation with options', () => {
  const script = { steps: [cast({ spell: 'Fireball' }), cast({ spell: 'Web' })], runs: 300, seed: 3 };

  it('says which differ from the defaults, and compares as a second request with that seed would', async () => {
    const options = { mishapStep: 1, fumbleUpTo: rulesets[0].defaultOptions.fumbleUpTo };
    const { seed, runs, ...second } = (await simulate({ sheet, ...script, options: { fumbleUpTo: 9 } })).body;
    const first = (await simulate({ sheet, ...script, options })).body;
    const both = (await simulate({ sheet, ...script, options, compare: { options: { fumbleUpTo: 9 } } })).body;
    expect([first.options, second.options]).toEqual([{ mishapStep: 1 }, { fumbleUpTo: 9 }]);
    expect(both).toEqual({ ...first, compared: second });
    expect(second.steps).not.toEqual(first.steps);
  });

  it('counts both sides against the limit', async () => {
    const { body } = await simulate({ sheet, ...script, runs: 250_001, compare: { options: {} } }).expect(422);
    expect(body).toMatchObject({ code: 'too-much-work', detail: expect.stringContaining('Try 250000 runs.') });
  });
});

describe('a misspelt spell', () => {
  const stun = { action: 'adjust', input: { addConditions: [{ id: 'stunned' }] } };
  const prepare = { action: 'prepare', input: { class: 'wizard', spells: ['Web', 'Firebal'] } };

  it.each([cast({ spell: 'Firebal' }), prepare])(
    'is refused with its step, even one never reached: %j',
    async (step) => {
      const table = await service.campaign();
      const script = { steps: [stun, step], runs: 5 };
      const { body } = await simulate({ sheet, ...script }).expect(422);
      expect(body).toMatchObject({
        code: 'unknown-spell',
        step: 1,
        detail: expect.stringMatching(/^Step 2: .*Fireball/),
      });
      await table.gm.post(`${(await table.caster()).url}/simulate`, script).expect(422, body);
    },
  );
});

describe('simulating a stored caster', () => {
  const zap = { name: 'Zap', level: 5 };
  const mishaps = { dice: '1d2', rows: [{ from: 1, to: 2, text: 'x', roll: 'minor-mishap' }] };
  const script = { steps: [cast({ spell: 'zap' }), cast({ spell: 'Fireball' })], runs: 200, seed: 1 };

  async function tableWithHouseRules() {
    const table = await service.campaign();
    const { url } = await table.caster('arduin', { ownerId: 'ann' });
    const house = `${table.url}/rulesets/arduin`;
    await table.gm.patch(`${house}/options`, { mishapStep: 1 }).expect(200);
    await table.gm.put(`${house}/spells/Zap`, zap).expect(200);
    await table.gm.put(`${house}/tables/catastrophic-mishap`, mishaps).expect(200);
    await table.gm.put(`${house}/tables/unused?create=true`, mishaps).expect(200);
    const { sheet } = (await table.gm.post(`${url}/cast`, { spell: 'Web', dice: { check: [19] } })).body;
    return { ...table, house, url, ann: await table.member('player', 'ann'), sent: { sheet, customSpells: [zap] } };
  }

  it("plays the present sheet under the campaign's options, tables and spells, and stores nothing", async () => {
    const { gm, url, sent, log } = await tableWithHouseRules();
    const before = await log();
    const asked = { options: { fumbleUpTo: 3 }, compare: { options: { mishapStep: null } } };
    const meant = { options: { mishapStep: 1, fumbleUpTo: 3 }, compare: { options: {} } };
    const { body } = await simulate({ ...sent, ...script, ...meant, tables: { 'catastrophic-mishap': mishaps } });
    await gm.post(`${url}/simulate`, { ...script, ...asked }).expect(200, body);
    expect(await log()).toEqual(before);
  });

  it('gives a player what the built-in tables would, and says so', async () => {
    const { ann, url, sent } = await tableWithHouseRules();
    const { body } = await simulate({ ...sent, ...script, options: { mishapStep: 1 } });
    await ann.post(`${url}/simulate`, script).expect(200, { ...body, builtInTables: true });
  });

  it('refuses a banned spell, and treats a secret one as unknown to a player', async () => {
    const { gm, ann, url, house } = await tableWithHouseRules();
    await gm.put(`${house}/bans/Web`, {}).expect(200);
    await gm.put(`${house}/spells/Zorch`, { level: 1, secret: true }).expect(200);
    const codeFor = async (client, spell) =>
      (await client.post(`${url}/simulate`, { steps: [cast({ spell })], runs: 1 })).body.code;
    const codes = [await codeFor(gm, 'Web'), await codeFor(gm, 'Zorch'), await codeFor(ann, 'Zorch')];
    expect(codes).toEqual(['spell-banned', undefined, 'unknown-spell']);
  });
});
