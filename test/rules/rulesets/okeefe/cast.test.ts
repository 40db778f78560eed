import { describe, expect, it } from 'vitest';
import { effectOf, problemOf, refusalOf, rollOf, termsOf } from '../../../support/calculator.js';
import { act, fails, knowing, later, magus, preview, spell, steps, terms, withMargin, works } from './support.js';

describe('the outcome', () => {
  it.each([
    [20, 'serious-success', 3],
    [19, 'medium-success', 2],
    [15, 'medium-success', 2],
    [14, 'light-success', 1],
    [10, 'light-success', 1],
    [9, 'success', 0],
    [0, 'success', 0],
    [-1, 'failure', 0],
    [-10, 'failure', 0],
    [-11, 'light-failure', 1],
    [-15, 'light-failure', 1],
    [-16, 'medium-failure', 2],
    [-20, 'medium-failure', 2],
    [-21, 'serious-failure', 3],
  ])('a margin of %i is %s, with %i results', (margin, outcome, results) => {
    const result = withMargin(margin);
    expect(result).toMatchObject({ outcome, success: margin >= 0, check: { kind: 'roll-under', margin } });
    expect(Object.values(steps(result)).reduce((sum, step) => sum + step, 0)).toBe(results);
  });

  it.each([
    [-9, 'failure'],
    [-10, 'light-failure'],
    [-14, 'light-failure'],
    [-15, 'medium-failure'],
    [-19, 'medium-failure'],
    [-20, 'serious-failure'],
  ])('with inclusiveFailureBands, %i is %s', (margin, outcome) => {
    expect(withMargin(margin, {}, { options: { inclusiveFailureBands: true } }).outcome).toBe(outcome);
  });

  it('neither 1 nor 20 is special', () => {
    const outcome = (area, natural) =>
      act('cast', magus(), { spell: spell(), area, dice: { check: [natural] } }).outcome;
    expect([outcome(-10, 1), outcome(10, 20)]).toEqual(['failure', 'success']);
  });

  it.each([
    [39, 0, 'success'],
    [40, 0, 'failure'],
    [40, 25, 'failure'],
    [60, -11, 'light-failure'],
  ])(
    'a hit that fells the caster is a failure at best (%i damage of 40, margin %i: %s)',
    (damageTaken, margin, outcome) => {
      const result = withMargin(margin, {}, { damageTaken });
      expect([result.outcome, result.success]).toEqual([outcome, outcome === 'success']);
    },
  );

  it('has exact odds', () => {
    const fractions = (input) =>
      Object.entries(preview('cast', magus(), { spell: spell(), ...input }).odds.outcomes).map(
        ([outcome, { fraction }]) => `${outcome} ${fraction}`,
      );
    expect(fractions({ area: 7 })).toEqual(['medium-success 1/10', 'light-success 1/4', 'success 1/2', 'failure 3/20']);
    expect(fractions({ area: 7, damageTaken: 40 })).toEqual(['failure 17/20', 'light-failure 3/20']);
  });
});

describe('the costs', () => {
  it.each([
    [0, 1, 0.5],
    [1, 2, 1],
    [9, 18, 9],
  ])('power %i costs %i fatigue and %d power, whether it works or not', (level, fatigue, power) => {
    for (const cast of [works, fails]) {
      const { costs, sheet } = cast({ fatigue: 1, powerUsed: 2 }, { spell: spell({ level }) });
      expect([costs.fatigue.total, costs.power.total]).toEqual([fatigue, power]);
      expect([sheet.fatigue, sheet.powerUsed]).toEqual([1 + fatigue, 2 + power]);
    }
  });
});

describe('a success', () => {
  it.each([
    [5, 3, 2],
    [5, 0.5, 0],
    [5, 0, 0],
    [4, 3, 2.5],
  ])('at level %i takes unfamiliarity %d to %d', (level, unfamiliarity, left) => {
    expect(works({ level, ...knowing({ unfamiliarity }) }).sheet.spells[0].unfamiliarity).toBe(left);
  });

  it('lists a new spell, which a failure does not', () => {
    expect(works({ spells: [] }).sheet.spells).toEqual([
      { name: 'Glow', level: 3, specialty: 0, unfamiliarity: 4, inBook: false, weeksPracticed: 0 },
    ]);
    expect(fails({ spells: [] }).sheet.spells).toEqual([]);
  });

  it("rolls the damage and starts the duration, at the caster's level", () => {
    const glow = spell({ damage: { each: '1d6', count: { plus: 1 } }, duration: { plus: 2, unit: 'turns' } });
    const input = { spell: glow, dice: { damage: [1, 2, 3, 4, 5] } };
    expect(works({}, input)).toMatchObject({
      spell: { casterLevel: 5, damage: { total: 15 }, duration: { value: 10, unit: 'turns' } },
      sheet: { active: [{ name: 'Glow', secondsLeft: 6000 }] },
    });
    const failed = fails({}, input);
    expect([failed.spell.damage.total, failed.sheet.active]).toEqual([undefined, []]);
  });

  it('starts no duration of 0', () => {
    expect(works({}, { spell: spell({ duration: { unit: 'rounds' } }) }).sheet.active).toEqual([]);
  });

  it.each([
    [{ evocation: 2 }, true, -2],
    [{ abjuration: 1 }, true, 1],
    [{ illusion: 1 }, true, undefined],
    [{ evocation: 2 }, false, undefined],
  ])('with schools %j and save %s reports a save-modifier of %s', (schools, save, value) => {
    expect(effectOf(works({ schools }, { spell: spell({ save }) }), 'save-modifier')?.value).toBe(value);
  });
});

describe('several spells in a round', () => {
  const timed = (level, value = 1, unit = 'segments') => spell({ level, castingTime: { value, unit } });
  const inOneRound = (first, ...rest) =>
    rest.reduce(
      ({ sheet }, next) => works(sheet, { spell: next, sameRound: true }),
      works({ level: 9 }, { spell: first }),
    );

  it('the nth counts as n−1 powers higher, for level and fatigue only', () => {
    const { sheet } = inOneRound(timed(1), timed(1));
    const result = works(sheet, { spell: timed(2), sameRound: true, sacrifice: { hp: 2 } });
    expect(termsOf(result.check.target)).toMatchObject({ level: 2, fatigue: -6, 'sacrifice-hp': 2 });
    expect([result.costs.fatigue.total, result.costs.power.total]).toEqual([8, 2]);
  });

  it('a second cantrip tires as power 1, and still needs no book', () => {
    const { check, costs } = inOneRound(timed(0), timed(0));
    expect([costs.fatigue.total, costs.power.total, termsOf(check.target)['no-book']]).toEqual([2, 0.5, undefined]);
  });

  it('a cast without sameRound, or after any time, opens a new round', () => {
    const { sheet } = inOneRound(timed(4), timed(4));
    expect(works(sheet).costs.fatigue.total).toBe(6);
    expect(works(later(sheet, { rounds: 1 }), { sameRound: true }).costs.fatigue.total).toBe(6);
  });

  it('a failed cast takes its place in the round', () => {
    expect(works(fails().sheet, { sameRound: true }).costs.fatigue.total).toBe(8);
  });

  it.each([
    ['9 power', [timed(5), timed(4)]],
    ['9 power with two cantrips', [timed(8), timed(0), timed(0)]],
    ['10 segments', [timed(1, 9), timed(1, 1, 'actions')]],
    ['a round and no time', [timed(1, 1, 'rounds'), timed(1, 0)]],
  ])('%s fit', (_, spells) => {
    expect(inOneRound(...spells).sheet.thisRound).toHaveLength(spells.length);
  });

  it.each([
    ['10 power', [timed(5), timed(5)]],
    ['9½ power', [timed(9), timed(0)]],
    ['11 segments', [timed(1, 9), timed(1, 2)]],
    ['a round and a segment', [timed(1, 1, 'rounds'), timed(1)]],
    ['a minute and a segment', [timed(1), timed(1, 1, 'minutes')]],
  ])('%s do not fit', (_, spells) => {
    expect(refusalOf(() => inOneRound(...spells))).toBe('round-full');
  });

  it('every spell of the round needs its casting time', () => {
    const untimed = spell({ castingTime: undefined });
    for (const spells of [
      [untimed, timed(1)],
      [timed(1), untimed],
    ]) {
      const { code, extensions } = problemOf(() => inOneRound(...spells));
      expect([code, extensions.field]).toEqual(['spell-incomplete', 'castingTime']);
    }
  });

  it.each([timed(12, 2, 'hours'), spell({ castingTime: undefined })])('a lone spell always fits (%#)', (lone) => {
    expect(works({}, { spell: lone, sameRound: true }).success).toBe(true);
  });
});

describe('counter', () => {
  const counter = (margin, sheet, input) => withMargin(margin, sheet, input, 'counter');

  it.each([2, 3, 4, 6])('rolls bonus result %i again, since it is about the spell itself', (row) => {
    const damage = { each: '1d6', count: { base: 1 } };
    const glow = spell({ damage, duration: { base: 1, unit: 'turns' }, savingThrow: {}, affectsCreatures: true });
    expect(steps(counter(10, {}, { spell: glow, dice: { bonus: [row, 5] } }))).toEqual({ 'bonus-5': 1 });
  });

  it("is a cast at one power higher for every purpose, with the caster's own terms", () => {
    const sheet = { powerUsed: 22, schools: { evocation: 1 }, ...knowing({ specialty: 1, unfamiliarity: 2 }) };
    const { check, costs } = counter(0, sheet, { sacrifice: { hp: 2 } });
    expect(termsOf(check.target)).toMatchObject({
      level: -6,
      overdraw: -1,
      'sacrifice-hp': 1,
      school: 2,
      'spell-specialty': 3,
      unfamiliar: -2,
    });
    expect([costs.fatigue.total, costs.power.total]).toEqual([8, 4]);
  });

  it('treats a cantrip as power 1', () => {
    const input = { spell: spell({ level: 0 }), lacking: ['V', 'S'] };
    expect(terms({}, input, 'counter')).toMatchObject({ level: 4, 'no-book': -5, components: -10 });
  });

  it('cancels the spell, without damage, duration or familiarity', () => {
    const glow = spell({ damage: { each: '1d6', count: { base: 2000 } }, duration: { base: 1, unit: 'hours' } });
    const result = counter(0, { spells: [] }, { spell: glow });
    expect(result.summary).toMatch(/^Glow is cancelled/);
    expect([result.spell.damage, result.sheet.active, result.sheet.spells]).toEqual([undefined, [], []]);
  });

  it('rolls on both tables at the higher power, and never keeps bonus row 2', () => {
    const glow = spell({ damage: { each: '1d6', count: { base: 1 } } });
    const blessed = counter(10, {}, { spell: glow, dice: { bonus: [2, 1] } });
    expect([steps(blessed), rollOf(blessed, 'vigor').notation]).toEqual([{ 'bonus-1': 1 }, '4d6']);
    expect(counter(-11, {}, { dice: { bad: [3] } }).sheet.conditions[0].secondsLeft).toBe(240);
  });

  it('shares a round at its higher power', () => {
    const { sheet } = works({}, { spell: spell({ level: 5 }) });
    expect(counter(0, sheet, { sameRound: true }).costs.fatigue.total).toBe(10);
    const tooMuch = { sameRound: true, spell: spell({ level: 4 }) };
    expect(refusalOf(() => counter(0, sheet, tooMuch))).toBe('round-full');
  });

  it.each(['inSight', 'inRange', 'recognized'])('needs %s', (field) => {
    expect(refusalOf(() => counter(0, {}, { [field]: false }))).toBe('cannot-counter');
  });
});
