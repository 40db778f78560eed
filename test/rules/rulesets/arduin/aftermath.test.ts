import { describe, expect, it } from 'vitest';
import { arduin } from '../../../../src/rules/rulesets/arduin/index.js';
import { effectOf, refusalOf, termsOf } from '../../../support/calculator.js';
import { act, caster, castRolling, dcTerms, penalty, pools, previewCast, spellOfLevel, wizard } from './support.js';

const DAY = 86_400;
/** On a natural 10, these leave a 3rd-level spell (DC 11) in each grade. */
const PENALTY = { minor: 5, major: 10, wild: 20, catastrophic: 30 };
const mira = (more) => wizard(9, { hp: { max: 60 }, ...more });

const suffer = (grade, row, consequence = [], sheet = mira(), inputs = {}) =>
  castRolling(10, sheet, {
    spell: spellOfLevel(3),
    modifiers: penalty(PENALTY[grade]),
    dice: { [`${grade}-mishap`]: [row], consequence },
    ...inputs,
  });
const later = (sheet, time) => act('pass-time', sheet, time).sheet;
const timesOf = ({ conditions }) =>
  Object.fromEntries(conditions.map(({ id, secondsLeft }) => [id, secondsLeft ?? null]));

/** Rows about the place, the caster's gear or whereabouts, or other creatures: no sheet holds these. */
const ONLY_TEXT = {
  minor: [6, 7, 11, 14, 15],
  major: [1, 2, 6, 17],
  wild: [1, 4, 6, 7, 11, 12],
  catastrophic: [1, 2, 3, 5, 6, 8, 11, 12, 15],
};

it.each(Object.entries(ONLY_TEXT))('every %s row lands or offers a follow-up, but for %j', (grade, onlyText) => {
  const { rows } = arduin.tables.get(`${grade}-mishap`);
  const inert = rows.filter(({ from }) => {
    const result = suffer(grade, from, [], mira({ active: Array(40).fill({ name: 'Shield', secondsLeft: 60 }) }));
    const { applied, text } = effectOf(result, `${grade}-mishap`);
    const changed = result.changes.some(({ path }) => !['/manaSpent', '/failures', '/pendingSaves'].includes(path));
    expect(changed).toBe(applied ?? false);
    if (!changed && result.followUps.length === 0) expect(text).not.toMatch(/\dd\d/);
    return !changed && result.followUps.length === 0;
  });
  expect(inert.map(({ from }) => from)).toEqual(onlyText);
});

describe('a mishap', () => {
  it.each([
    ['major', 19, [3], { stunned: 18 }],
    ['wild', 14, [2], { polymorphed: 7200, silenced: 7200, bound: 7200 }],
    ['catastrophic', 9, [3, 4], { coma: 7 * DAY }],
    ['catastrophic', 16, [], { feebleminded: null }],
  ])('%s %i with %j gives %j, and the next cast is refused', (grade, row, faces, conditions) => {
    const { sheet } = suffer(grade, row, faces);
    expect(timesOf(sheet)).toEqual(conditions);
    expect(refusalOf(() => previewCast(sheet))).toMatch(/incapacitated|missing-component/);
  });

  it.each([
    ['minor', 20, [], 57],
    ['major', 20, [1, 2, 3], 54],
    ['catastrophic', 19, [6, 6, 6, 6, 6, 6], 24],
    ['catastrophic', 20, [], -1],
  ])('%s %i with %j leaves %i of 60 hit points', (grade, row, faces, current) => {
    expect(suffer(grade, row, faces).sheet.hp.current).toBe(current);
  });

  it('hinders only spells with the component that it names, until it wears off', () => {
    const { sheet } = suffer('minor', 12, [2]);
    const bonus = (now, components) =>
      termsOf(previewCast(now, { spell: spellOfLevel(1, { components }) }).check.bonus);
    expect([bonus(sheet, ['V']), bonus(sheet, ['S']), bonus(later(sheet, { rounds: 2 }), ['V'])]).toEqual([
      { modifier: -1 },
      {},
      {},
    ]);
  });

  it('that hangs on a save comes back as a follow-up', () => {
    const { sheet, followUps } = suffer('wild', 8, [5]);
    expect(sheet.conditions).toEqual([]);
    expect(timesOf(act(followUps[0].action, sheet, followUps[0].input).sheet)).toEqual({ asleep: 300 });
  });

  it('that ages the caster adds to the years and categories of earlier ones', () => {
    const twice = (grade, row, faces) => suffer(grade, row, faces, suffer(grade, row, faces).sheet).sheet.conditions;
    expect([...twice('wild', 17, [3, 4]), ...twice('catastrophic', 10, [])]).toEqual([
      { id: 'older', label: 'Years aged: 14', severity: 14 },
      { id: 'aged', label: 'Age categories gained: 2', severity: 2 },
    ]);
  });

  describe('that sets the caster on fire', () => {
    const lit = suffer('major', 11, [4]);
    const alight = act('adjust', lit.sheet, lit.followUps[0].input);
    const dice = { burning: [5, 6] };

    it('burns for 1d6 a round, until it is put out', () => {
      const { sheet, summary, followUps } = act('pass-time', alight.sheet, { seconds: 13, dice });
      expect([sheet.hp.current, summary]).toEqual([45, expect.stringContaining('burns for 11 damage.')]);
      expect(later(act('adjust', sheet, followUps[0].input).sheet, { rounds: 5 }).hp.current).toBe(45);
    });

    it('goes out with rest, or once the caster is down', () => {
      expect(later(alight.sheet, { hours: 1, resting: true })).toMatchObject({ conditions: [], hp: { current: 56 } });
      const { conditions, hp } = later(alight.sheet, { weeks: 500 });
      expect([conditions, hp.current <= 0]).toEqual([[], true]);
    });

    it('is only reported to a sheet without hit points', () => {
      const { hp: _, ...sheet } = alight.sheet;
      expect(act('pass-time', sheet, { rounds: 2, dice }).summary).toContain('11 damage (not on the sheet)');
      expect(act('pass-time', sheet, { weeks: 500 }).rolls).toHaveLength(1000);
    });
  });

  it('bars the spell for weeks, against casting and countering', () => {
    const spell = spellOfLevel(3);
    const sheet = later(suffer('wild', 16, [1]).sheet, { days: 6 });
    expect(refusalOf(() => previewCast(sheet, { spell }))).toBe('not-available');
    expect(refusalOf(() => act('counter', sheet, { spell }))).toBe('cannot-counter');
    expect(previewCast(later(sheet, { days: 1 }), { spell }).spell.level).toBe(3);
  });

  describe('strikes the class that cast', () => {
    const both = caster({ wizard: 9, cleric: 7 });
    const asCleric = { class: 'cleric' };

    it('in its ability, which heals a point a day', () => {
      const { sheet } = suffer('major', 18, [3], both, asCleric);
      expect(sheet.abilities).toMatchObject({ intelligence: 30, wisdom: 27 });
      expect([2, 3].map((days) => later(sheet, { days }).abilities.wisdom)).toEqual([29, 30]);
    });

    it('in its level, and so in rating, for a day', () => {
      const { sheet } = suffer('wild', 20, [1], both, asCleric);
      expect([pools(sheet).divineRating.current, pools(sheet).arcaneRating.current]).toEqual([5, 9]);
      expect(later(sheet, { days: 1 }).classes).toEqual(both.classes);
    });
  });
});

it('lands a burn-out whole', () => {
  const spent = mira({ manaSpent: 999, ratingLoss: { arcane: 6 } });
  const result = suffer('wild', 4, [], spent, { overdraw: {}, modifiers: [] });
  expect(timesOf(result.sheet)).toEqual({ 'burned-out': null, aged: null });
  expect([result.sheet.burnedOut, result.pools.mana.max.total, effectOf(result, 'aged').applied]).toEqual([
    true,
    0,
    true,
  ]);
});

it("heals the character's level for a night, and twice that for a day of full rest", () => {
  const hurt = caster({ wizard: 3, fighter: 2 }, { hp: { max: 40, current: 1 } });
  const rested = (hours, options) => act('pass-time', hurt, { hours, resting: true, options }).sheet.hp.current;
  expect([rested(7), rested(8), rested(24), rested(24, { naturalHealing: false })]).toEqual([1, 6, 11, 1]);
});

it("gives a save the DC of the spell's level and the class's ability, which only heighten raises", () => {
  const sheet = caster({ wizard: 9, cleric: 9 }, { abilities: { intelligence: 17, wisdom: 20 } });
  const dc = (inputs) => previewCast(sheet, inputs).spell.saveDc;
  expect([dc(), dc({ class: 'cleric' }), dc({ metamagic: ['still'] }), dc({ heighten: 2 })]).toEqual([14, 16, 14, 16]);
});

it('extends the dice of a duration too', () => {
  const spell = spellOfLevel(1, { duration: { base: 1, dice: '1d4', unit: 'rounds' } });
  const { sheet } = castRolling(20, wizard(9), { spell, metamagic: ['extend'], dice: { duration: [3] } });
  expect(sheet.active).toEqual([{ name: spell.name, secondsLeft: 48 }]);
});

describe('a counter', () => {
  const waiting = (rating, bid) => ({ spell: 'Level 1', from: 'Vex', values: { rating, bid }, secondsLeft: 6 });

  it('that waits on the sheet raises the DC once, and of several the strongest counts', () => {
    const sheet = wizard(9, { counters: [waiting(12, 0), waiting(9, 4)] });
    expect(dcTerms(sheet, { counteredBy: { rating: 9 } }).counter).toBe(9);
    expect(dcTerms(sheet, { spell: spellOfLevel(2) }).counter).toBeUndefined();
    expect(dcTerms(castRolling(20, sheet).sheet).counter).toBeUndefined();
  });

  it('says what it does', () => {
    const { summary } = act('counter', wizard(9), {
      spell: 'Web',
      against: 'Vex',
      bid: 2,
      readied: true,
      dice: { check: [20] },
    });
    expect(summary).toMatch(/^Vex's Web is countered, which raises its DC by 7 or more/);
  });

  it("needs the spell's components", () => {
    const gagged = wizard(9, { conditions: [{ id: 'silenced' }] });
    expect(refusalOf(() => act('counter', gagged, { spell: 'Web' }))).toBe('cannot-counter');
  });
});
