import { describe, expect, it } from 'vitest';
import { refusalOf, termsOf } from '../../../support/calculator.js';
import { act, BLACK_BOOK, caster, ofLevel, pools } from './support.js';

describe('pools', () => {
  it.each([{}, { class: 'sorcerer' }, { known: [] }])('are only vitality for %j', (sheet) => {
    expect(Object.keys(pools(caster(sheet)))).toEqual(['vitality']);
  });

  it.each([
    [{ class: 'sorcerer', level: 6 }, [6, 6, 5, 3]],
    [{ class: 'sorcerer', level: 6, charisma: 20, slotsUsed: { 0: 2, 3: 9 } }, [4, 8, 6, 0]],
    [{ class: 'sorcerer', level: 25 }, [6, 6, 6, 6, 6, 6, 6, 6, 6, 6]],
    [{ class: 'bard', level: 2 }, [3, 0]],
    [{ class: 'bard', level: 2, charisma: 18 }, [3, 1]],
  ])('give a tracked %j the slots %j', (sheet, slots) => {
    const { vitality: _, ...slotPools } = pools(caster({ known: [], ...sheet }));
    expect(Object.entries(slotPools).map(([id, { current }]) => [id, current])).toEqual(
      slots.map((left, level) => [`slots${level}`, left]),
    );
  });

  it('tell class slots from bonus ones', () => {
    expect(termsOf(pools(caster({ class: 'sorcerer', known: [], charisma: 12 })).slots1.max)).toEqual({
      base: 6,
      charisma: 1,
    });
  });
});

describe('prepare', () => {
  const prepare = (sheet, input) => act('prepare', caster({ book: ['Web', 'Fireball'], ...sheet }), input);
  // Level 3 with intelligence 12: slots of 4, 2 + 1 and 1.
  const prepareLevels = (levels) =>
    prepare({ level: 3, intelligence: 12 }, { spells: levels.map(ofLevel), from: 'scroll' });

  it("replaces a wizard's memory from his book", () => {
    const { sheet } = prepare({ memorized: ['Sleep'] }, { spells: ['web', 'Fireball', 'Web'] });
    expect(sheet).toMatchObject({ memorized: ['Web', 'Fireball', 'Web'], rested: false });
  });

  it.each([{ from: 'scroll' }, { source: 'Black Book' }])('draws on %j as well as his book', (writing) => {
    const { sheet } = prepare({ deciphered: [BLACK_BOOK] }, { spells: ['Web', 'Sleep'], ...writing });
    expect(sheet.memorized).toEqual(['Web', 'Sleep']);
  });

  it.each([[[0, 0, 0, 0, 1, 1, 1, 2]], [[1, 1, 1, 1]], [[0, 0, 0, 0, 0, 0, 0, 0]], [[]]])(
    'fits the levels %j, a lower spell in a higher slot',
    (levels) => expect(prepareLevels(levels).sheet.memorized).toHaveLength(levels.length),
  );

  it.each([[[2, 2]], [[1, 1, 1, 1, 2]], [[0, 0, 0, 0, 0, 1, 1, 1, 2]], [[3]], [[15]]])(
    'does not fit the levels %j',
    (levels) => {
      expect(refusalOf(() => prepareLevels(levels))).toBe('too-many-spells');
    },
  );

  it.each([
    ['needs-writing', {}, { spells: ['Web', 'Sleep'] }],
    ['not-deciphered', {}, { spells: ['Web'], source: 'Black Book' }],
    ['not-on-class-list', {}, { spells: ['Cure Light Wounds'], from: 'scroll' }],
    ['not-available', { class: 'sorcerer' }, { spells: ['Web'] }],
    ['not-available', { class: 'bard' }, { spells: [] }],
    ['needs-rest', { rested: false }, { spells: ['Web'] }],
  ])('refuses %s for %j', (code, sheet, input) => expect(refusalOf(() => prepare(sheet, input))).toBe(code));
});

describe('pass-time', () => {
  const passing = (time, sheet = {}) =>
    act('pass-time', caster({ vitalitySpent: 20, slotsUsed: { 1: 2 }, rested: false, ...sheet }), time).sheet;

  it.each([
    [{ minutes: 59 }, 20],
    [{ rounds: 599 }, 20],
    [{ rounds: 600 }, 14],
    [{ minutes: 179 }, 8],
    [{ days: 3650 }, 0],
  ])('returns his level in vitality for each whole hour: %j leaves %i spent', (time, spent) =>
    expect(passing(time).vitalitySpent).toBe(spent),
  );

  it('returns no vitality to the dead', () => {
    expect(passing({ hours: 9 }, { conditions: [{ id: 'dead' }] }).vitalitySpent).toBe(20);
  });

  it.each([
    [{ hours: 7, resting: true }, false],
    [{ hours: 23 }, false],
    [{ hours: 8, resting: true }, true],
    [{ days: 1 }, true],
  ])('%j clears slots and lets him prepare: %s', (time, slept) => {
    const { slotsUsed, rested } = passing(time);
    expect([slotsUsed, rested]).toEqual([slept ? {} : { 1: 2 }, slept]);
  });
});
