import { describe, expect, it } from 'vitest';
import { problemOf, termsOf } from '../../../support/calculator.js';
import { caster, customClass, dcTerms, manaTerms, previewCast, spellOfLevel, wizard } from './support.js';

describe('base', () => {
  const archmage = caster({}, { classes: [customClass({ level: 20, maxSpellLevel: 15 })] });
  const costs = [0.5, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, 16, 17, 18, 20];

  it.each([...costs.entries()])('a level %i spell costs %d mana, at DC 5 + 2 a level', (level, base) => {
    expect(manaTerms(archmage, { spell: spellOfLevel(level) })).toEqual({ base });
    expect(dcTerms(archmage, { spell: spellOfLevel(level) })).toEqual({ base: 5 + 2 * level });
  });
});

describe('metamagic', () => {
  it.each([
    ['enlarge', 1],
    ['extend', 1],
    ['silent', 1],
    ['still', 1],
    ['empower', 2],
    ['maximize', 3],
    ['widen', 3],
    ['quicken', 4],
  ])('%s adds %i to the level, and nothing more with the feat', (feat, added) => {
    const { spell, check } = previewCast(wizard(17, { feats: [feat] }), { metamagic: [feat] });
    expect([spell.level, spell.effectiveLevel]).toEqual([1, 1 + added]);
    expect(termsOf(check.target)).toEqual({ base: 7 + 2 * added });
  });

  it.each([
    ['wizard', [], 12, 18],
    ['wizard', ['heighten'], 6, 9],
    ['wizard', ['heighten', 'silent'], 4, 6],
    ['cleric', [], 12, 18],
    ['sorcerer', [], 12, 12],
  ])('a %s with the feats %j pushes the rest for %i mana and %i DC', (name, feats, mana, dc) => {
    const sheet = caster({ [name]: 18 }, { feats });
    const inputs = { metamagic: ['silent', 'empower'], heighten: 3 };
    expect(manaTerms(sheet, inputs)).toEqual({ base: 9, pushed: mana });
    expect(dcTerms(sheet, inputs)).toEqual({ base: 19, pushed: dc });
  });
});

describe('over-level', () => {
  it.each([
    ["nothing at the caster's highest level", { wizard: 9 }, undefined, undefined],
    ['2 and 2 for each level over', { wizard: 5 }, 4, 4],
    ['half the mana for a spontaneous class', { sorcerer: 6 }, 2, 4],
    ['by the highest class of the tradition', { wizard: 1, sorcerer: 8 }, 2, 2],
    ['regardless of the other tradition', { wizard: 5, cleric: 9 }, 4, 4],
  ])('a 5th-level cast pays %s', (_, levels, mana, dc) => {
    const sheet = caster(levels, { feats: ['quicken'] });
    expect(manaTerms(sheet, { metamagic: ['quicken'] })['over-level']).toBe(mana);
    expect(dcTerms(sheet, { metamagic: ['quicken'] })['over-level']).toBe(dc);
  });
});

it.each([
  [1, 0, 1, 1],
  [0, 2, 2, 1],
  [1, 1, 2, 1],
  [2, 1, 3, 2],
])('%i extra dice and %i extra mana cost %i, and add %i to the DC', (extraDice, extraMana, mana, dc) => {
  const inputs = { spell: 'Fireball', extraDice, extraMana };
  expect([manaTerms(wizard(9), inputs).extra, dcTerms(wizard(9), inputs).extra]).toEqual([mana, dc]);
});

it('stabilizing trades mana for DC, point for point', () => {
  expect(manaTerms(wizard(9), { stabilize: 9 })).toEqual({ base: 1, stabilize: 9 });
  expect(previewCast(wizard(9), { stabilize: 9 }).check.target.total).toBe(-2);
});

it.each([
  ['a fifth of the percentage', 'wizard', {}, 6],
  ['the same for a divine caster', 'cleric', {}, 6],
  ['nothing without a somatic component', 'wizard', { spell: spellOfLevel(1, { components: ['V'] }) }, undefined],
  ['nothing for a stilled spell', 'wizard', { metamagic: ['still'] }, undefined],
])('spell failure adds %s', (_, name, inputs, dc) => {
  expect(dcTerms(caster({ [name]: 9 }, { spellFailure: 30 }), inputs)['spell-failure']).toBe(dc);
});

describe('distraction', () => {
  const added = (distractions, concentration = 0, inputs = {}) =>
    dcTerms(wizard(17, { concentration }), { spell: spellOfLevel(6), distractions, ...inputs }).distraction;

  it.each([
    [{ kind: 'damage', damage: 7 }, 17],
    [{ kind: 'continuous-damage', damage: 7 }, 13],
    [{ kind: 'spell', saveDc: 16 }, 16],
    [{ kind: 'vigorous-motion' }, 10],
    [{ kind: 'violent-motion' }, 15],
    [{ kind: 'extreme-motion' }, 20],
    [{ kind: 'entangled' }, 15],
    [{ kind: 'grappled' }, 20],
    [{ kind: 'rain' }, 5],
    [{ kind: 'hail' }, 10],
    [{ kind: 'defensive' }, 15],
  ])('%o has a Concentration DC of %i, and adds it with the level, less 10', (distraction, dc) => {
    expect(added([distraction])).toBe(dc + 6 - 10);
  });

  it('counts metamagic in the level', () => {
    expect(added([{ kind: 'hail' }], 0, { heighten: 2 })).toBe(8);
  });

  it("takes the caster's ranks from each, and never goes below 0", () => {
    expect(added([{ kind: 'grappled' }, { kind: 'entangled' }, { kind: 'rain' }], 5)).toBe(11 + 6);
    expect(added([{ kind: 'hail' }], 6)).toBeUndefined();
  });

  it.each([
    ['damage', 'damage'],
    ['continuous-damage', 'damage'],
    ['spell', 'saveDc'],
  ])('the kind %s needs %s', (kind, field) => {
    expect(problemOf(() => added([{ kind }])).extensions.errors[0].pointer).toBe(`/distractions/0/${field}`);
  });
});

it.each([
  [{ rating: 1 }, 5],
  [{ rating: 9 }, 5],
  [{ rating: 10 }, 6],
  [{ rating: 1, bid: 3 }, 8],
  [{ rating: 12, bid: 3 }, 11],
])('a counter of %o adds %i against rating 9', (counteredBy, dc) => {
  expect(dcTerms(wizard(10, { ratingLoss: { arcane: 1 } }), { counteredBy }).counter).toBe(dc);
});

describe('the bonus', () => {
  it.each([
    [4, 5, undefined, { spellcraft: 5 }],
    [5, 4, undefined, { will: 5 }],
    [5, 5, undefined, { will: 5 }],
    [-1, 9, 'will', { will: -1 }],
    [9, 2, 'spellcraft', { spellcraft: 2 }],
  ])('Will %i, Spellcraft %i, using %s: %o', (will, spellcraft, using, terms) => {
    expect(termsOf(previewCast(wizard(9, { will, spellcraft }), { using }).check.bonus)).toEqual(terms);
  });

  it("adds standing modifiers and the GM's", () => {
    const sheet = wizard(9, { will: 3, modifiers: [{ label: 'Ring', value: 2 }] });
    const { bonus } = previewCast(sheet, { modifiers: [{ label: 'Fog', value: -1 }] }).check;
    expect(bonus).toEqual({
      total: 4,
      terms: [
        { id: 'will', label: 'Will save', value: 3 },
        { id: 'modifier', label: 'Ring', value: 2 },
        { id: 'modifier', label: 'Fog', value: -1 },
      ],
    });
  });
});
