import { describe, expect, it } from 'vitest';
import { refusalOf, termsOf } from '../../../support/calculator.js';
import { act, BLACK_BOOK, caster, ofLevel, pools, preview } from './support.js';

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

  it("replaces a wizard's memory from the book", () => {
    const { sheet } = prepare({ memorized: ['Sleep'] }, { spells: ['web', 'Fireball', 'Web'] });
    expect(sheet).toMatchObject({ memorized: ['Web', 'Fireball', 'Web'], rested: false });
  });

  it.each([{ from: 'scroll' }, { source: 'Black Book' }])("draws on %j as well as the caster's book", (writing) => {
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

describe('preparing as in the SRD', () => {
  // Level 3 with intelligence 12: slots of 4, 2 + 1 and 1.
  const novice = (more) => caster({ level: 3, intelligence: 12, ...more });
  const prepare = (sheet, spells) => act('prepare', sheet, { spells, from: 'scroll' }).sheet;

  it("needs an intelligence of 10 + the spell's level", () => {
    expect(refusalOf(() => prepare(caster({ intelligence: 12 }), ['Fireball']))).toBe('ability-too-low');
    expect(prepare(caster({ intelligence: 13 }), ['Fireball']).memorized).toEqual(['Fireball']);
  });

  it('needs no book for Read Magic', () => {
    expect(act('prepare', caster(), { spells: ['read magic'] }).sheet.memorized).toEqual(['Read Magic']);
  });

  it('fills an open slot later in the day, but not one whose spell was cast', () => {
    const morning = prepare(novice(), ['Magic Missile', 'Shield', 'Sleep']);
    const noon = act('cast', morning, { spell: 'Magic Missile' }).sheet;
    expect(refusalOf(() => prepare(noon, ['Web', 'Sleep']))).toBe('too-many-spells');
    const evening = prepare(noon, ['Web']);
    expect(evening.memorized).toEqual(['Shield', 'Sleep', 'Web']);
    expect(refusalOf(() => prepare(evening, ['Sleep']))).toBe('needs-rest');
    expect(prepare(act('pass-time', evening, { hours: 8, resting: true }).sheet, ['Sleep']).memorized).toEqual([
      'Sleep',
    ]);
  });

  it.each([
    [['Web', 'Scorching Ray'], true],
    [['Scorching Ray', 'Scorching Ray'], true],
    [['Web', 'Sleep', 'Sleep', 'Sleep', 'Magic Missile', 'Magic Missile'], true],
    [['Web', 'Web'], false],
    [['Web', 'Scorching Ray', 'Scorching Ray'], false],
    [['Web', 'Sleep', 'Sleep', 'Sleep', 'Sleep', 'Magic Missile'], false],
  ])('gives an evoker one more slot of each level, for evocation: %j fits: %s', (spells, fits) => {
    const preparing = () => prepare(novice({ specialty: 'evocation' }), spells);
    if (fits) expect(preparing().memorized).toEqual(spells);
    else expect(refusalOf(preparing)).toBe('too-many-spells');
  });

  it.each([{ class: 'bard', specialty: 'illusion' }, { specialty: 'universal' }])('refuses the sheet %j', (sheet) => {
    expect(refusalOf(() => pools(caster(sheet)))).toBe('invalid-request');
  });
});

describe("a sorcerer's cast", () => {
  const cast = (slotsUsed) =>
    act('cast', caster({ class: 'sorcerer', known: ['Magic Missile'], slotsUsed }), { spell: 'Magic Missile' });

  it.each([
    [{ 1: 5 }, { 1: 6 }],
    [{ 1: 6 }, { 1: 6, 2: 1 }],
    [
      { 1: 6, 2: 5 },
      { 1: 6, 2: 5, 3: 1 },
    ],
  ])('takes the lowest free slot of its level or above: %j becomes %j', (before, after) => {
    expect(cast(before).sheet.slotsUsed).toEqual(after);
  });

  it('never takes a lower slot', () => expect(refusalOf(() => cast({ 1: 6, 2: 5, 3: 3 }))).toBe('not-available'));
});

describe('from writing', () => {
  const levelOf = (className, spell, from = 'scroll') =>
    preview('cast', caster({ class: className, spellcraft: { evocation: 9, necromancy: 9, conjuration: 9 } }), {
      spell,
      from,
    }).spell.level;

  it.each([
    ['bard', 'Fireball', 3],
    ['bard', 'Fear', 3],
    ['wizard', 'Cure Light Wounds', 1],
  ])('a %s casts %s, an arcane spell, at level %i', (className, spell, level) => {
    expect(levelOf(className, spell)).toBe(level);
  });

  it('nobody casts a divine spell, and from memory the class list holds', () => {
    expect(refusalOf(() => levelOf('wizard', 'Flame Strike'))).toBe('not-on-class-list');
    expect(refusalOf(() => levelOf('bard', 'Fireball', 'memory'))).toBe('not-on-class-list');
  });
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
  ])("returns the caster's level in vitality for each whole hour: %j leaves %i spent", (time, spent) =>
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
  ])('%j clears slots and lets the caster prepare: %s', (time, slept) => {
    const { slotsUsed, rested } = passing(time);
    expect([slotsUsed, rested]).toEqual([slept ? {} : { 1: 2 }, slept]);
  });
});
