import { describe, expect, it } from 'vitest';
import { arduin } from '../../../../src/rules/rulesets/arduin/index.js';
import { problemOf, termsOf } from '../../../support/calculator.js';
import { caster, customClass, pools, wizard } from './support.js';

describe('the sheet', () => {
  it('needs only classes, and fills in the rest', () => {
    expect(arduin.readSheet({ classes: [{ class: 'wizard', level: 1 }] })).toEqual({
      classes: [{ class: 'wizard', level: 1 }],
      spellLists: {},
      active: [],
      alwaysAvailable: [],
      abilities: { intelligence: 10, wisdom: 10, charisma: 10, constitution: 10 },
      will: 0,
      spellcraft: 0,
      concentration: 0,
      feats: [],
      spellFailure: 0,
      manaSpent: 0,
      failures: 0,
      barred: [],
      constitutionDamage: 0,
      ratingLoss: { arcane: 0, divine: 0 },
      burnedOut: false,
      rested: true,
      preparedClasses: [],
      conditions: [],
      modifiers: [],
    });
  });

  const mage = { class: 'wizard', level: 1 };
  it.each([
    ['no class', { classes: [] }, '/classes'],
    ['a class twice', { classes: [mage, mage] }, '/classes/1/class'],
    ['a custom class twice', { classes: [customClass(), customClass({ name: 'HEXER' })] }, '/classes/1/class'],
    ['a custom class with no ability', { classes: [customClass({ ability: undefined })] }, '/classes/0/ability'],
    ['custom fields on a wizard', { classes: [{ ...mage, maxSpellLevel: 9 }] }, '/classes/0/maxSpellLevel'],
    ['a specialist bard', { classes: [{ ...mage, class: 'bard', specialty: 'illusion' }] }, '/classes/0/specialty'],
    ['a list for a misspelt class', { spellLists: { wizzard: [] } }, '/spellLists/wizzard'],
    ['spell failure that is no multiple of 5', { spellFailure: 12 }, '/spellFailure'],
    ['mana finer than halves', { manaSpent: 0.25 }, '/manaSpent'],
  ])('rejects %s', (_, fields, pointer) => {
    expect(problemOf(() => pools(wizard(1, fields))).extensions.errors[0].pointer).toBe(pointer);
  });

  it("has options with the author's numbers as their defaults", () => {
    expect(arduin.defaultOptions).toMatchObject({
      spontaneousDivisor: 2.5,
      bardRatingPerLevel: 0.5,
      natural20Succeeds: false,
      mishapStep: 10,
    });
  });
});

describe('ratings', () => {
  const ratings = (sheet, options) => {
    const { arcaneRating, divineRating } = pools(sheet, options);
    return [arcaneRating.current, divineRating.current];
  };

  it.each([
    ['wizard', 9, 0],
    ['sorcerer', 9, 0],
    ['bard', 4, 0],
    ['cleric', 0, 9],
    ['druid', 0, 9],
    ['paladin', 0, 4],
    ['ranger', 0, 4],
    ['monk', 4, 4],
    ['fighter', 2, 2],
    ['barbarian', 2, 2],
    ['rogue', 2, 2],
  ])('a %s 9 rates %i arcane and %i divine', (name, arcane, divine) => {
    expect(ratings(caster({ [name]: 9 }))).toEqual([arcane, divine]);
  });

  it.each([
    [{ bard: 1 }, [1, 0]],
    [{ paladin: 1 }, [0, 1]],
    [{ monk: 1 }, [0, 0]],
    [{ fighter: 3 }, [0, 0]],
  ])('is at least 1 only for a casting class: %o', (levels, expected) => {
    expect(ratings(caster(levels))).toEqual(expected);
  });

  it('rounds each class down before it sums them', () => {
    const { arcaneRating } = pools(caster({ wizard: 3, bard: 3, fighter: 7, rogue: 3, cleric: 5 }));
    expect(termsOf(arcaneRating.max)).toEqual({ wizard: 3, bard: 1, fighter: 1 });
  });

  it.each([
    [4, 1],
    [5, 0],
    [6, 0],
  ])('a loss of %i leaves a rating of 5 at %i, and its max whole', (arcane, current) => {
    const { arcaneRating, divineRating } = pools(caster({ wizard: 5, cleric: 2 }, { ratingLoss: { arcane } }));
    expect([arcaneRating.current, arcaneRating.max.total, divineRating.current]).toEqual([current, 5, 2]);
  });

  it('follows bardRatingPerLevel', () => {
    expect(ratings(caster({ bard: 7 }), { bardRatingPerLevel: 1 })).toEqual([7, 0]);
  });

  it.each([
    [0.75, 7, 5],
    [0.29, 100, 29],
    [1 / 3, 9, 3],
  ])('gives a custom class at %d a level and level %i a rating of %i', (ratingPerLevel, level, rating) => {
    const classes = [customClass({ ratingPerLevel, level, tradition: 'divine' })];
    expect(ratings({ classes })).toEqual([0, rating]);
  });
});

describe('mana', () => {
  const abilities = { intelligence: 17, wisdom: 15, charisma: 14 };
  const mana = (levels, fields, options) => pools(caster(levels, { abilities, ...fields }), options).mana;

  it.each([
    ['wizard', 26], // (17 + 5 − 1) / 4 × 5 = 26.25
    ['sorcerer', 36], // (14 + 5 − 1) / 2.5 × 5
    ['bard', 30], // (14 + 2 − 1) / 2.5 × 5
    ['cleric', 24], // (15 + 5 − 1) / 4 × 5 = 23.75
    ['druid', 24],
    ['paladin', 20], // (15 + 2 − 1) / 4 × 5
    ['ranger', 20],
    ['monk', 0],
  ])('a %s 5 has %i: arcane rounds down, divine up', (name, total) => {
    expect(mana({ [name]: 5 }).current).toBe(total);
  });

  it("is one pool with a term for each casting class, at that class's own rating", () => {
    const { max } = mana({ wizard: 5, cleric: 2, fighter: 8 });
    expect(termsOf(max)).toEqual({ wizard: 26, cleric: 8 });
    expect(max.total).toBe(34);
  });

  it.each([
    [2, 26],
    [3, 25], // (17 + 4 − 1) / 4 × 5
  ])("caps a class's rating by the character's: 7 less %i leaves %i mana", (arcane, total) => {
    expect(mana({ wizard: 5, fighter: 8 }, { ratingLoss: { arcane } }).current).toBe(total);
  });

  it.each([
    [9, 0],
    [10, 13],
  ])('with an ability of %i, a wizard 4 has %i', (intelligence, total) => {
    expect(mana({ wizard: 4 }, { abilities: { intelligence } }).current).toBe(total);
  });

  it('is nothing once burned out, in either tradition', () => {
    expect(mana({ wizard: 5, cleric: 5 }, { burnedOut: true })).toEqual({ current: 0, max: { total: 0, terms: [] } });
  });

  it.each([
    [0.5, 25.5],
    [26, 0],
    [40, 0],
  ])('with %d of 26 spent, has %d', (manaSpent, current) => {
    expect(mana({ wizard: 5 }, { manaSpent }).current).toBe(current);
  });

  it('follows spontaneousDivisor only for a spontaneous class', () => {
    const { max } = mana({ sorcerer: 5, wizard: 5 }, {}, { spontaneousDivisor: 2 });
    expect(termsOf(max)).toEqual({ sorcerer: 45, wizard: 26 });
  });

  it.each([
    [{}, 17], // (14 + 4 − 1) / 4 × 4
    [{ spontaneous: true }, 27], // 27.2
    [{ spontaneous: true, tradition: 'divine' }, 28],
    [{ ability: 'intelligence' }, 20],
  ])('gives a custom class %o %i', (fields, total) => {
    expect(termsOf(mana({}, { classes: [customClass(fields)] }).max)).toEqual({ Hexer: total });
  });
});
