import { describe, expect, it } from 'vitest';
import { effectOf, refusalOf, rollOf } from '../../../support/calculator.js';
import { caster, castRolling, previewCast, spellOfLevel, wizard } from './support.js';

const spellOf = (sheet, spell, inputs = {}) => previewCast(sheet, { spell, ...inputs }).spell;

describe('caster level', () => {
  it("is the current rating of the class's tradition", () => {
    const sheet = caster({ wizard: 5, fighter: 8, cleric: 9 }, { ratingLoss: { arcane: 1 } });
    expect(spellOf(sheet, 'Fireball')).toMatchObject({ casterLevel: 6, range: { value: 640, unit: 'feet' } });
  });

  it('scales a damage bonus', () => {
    expect(spellOf(caster({ cleric: 4 }), 'Cure Light Wounds').damage.notation).toBe('1d8+4');
  });
});

describe('damage dice that grow with level', () => {
  const bolt = (level) => spellOfLevel(level, { damage: { each: '1d6', count: { plus: 1 } } });

  it.each([
    ['wizard', 0, 1],
    ['wizard', 1, 1],
    ['wizard', 3, 5],
    ['sorcerer', 3, 5],
    ['bard', 3, 5],
    ['wizard', 9, 17],
  ])('a %s starts a level %i spell with %i', (name, level, count) => {
    expect(spellOf(caster({ [name]: 20 }), bolt(level)).damage.count).toBe(count);
  });

  it("start from the spell's own level, not its metamagic", () => {
    expect(spellOf(wizard(20), bolt(3), { heighten: 4 }).damage.count).toBe(5);
  });

  it.each([
    ['Fireball', 9, 4, '9d6'],
    ['Fireball', 20, 5, '10d6'],
    ['Magic Missile', 6, 2, '3d4+3'],
    ['Fireball', 5, 0, '5d6'],
  ])('%s at rating %i takes at most %i extra: %s', (spell, level, extraDice, notation) => {
    expect(spellOf(wizard(level), spell, { extraDice }).damage.notation).toBe(notation);
    expect(refusalOf(() => spellOf(wizard(level), spell, { extraDice: extraDice + 1 }))).toBe('too-many-dice');
  });

  it('always allows the base count, even above the rating', () => {
    expect(spellOf(wizard(5, { ratingLoss: { arcane: 3 } }), 'Fireball').damage.count).toBe(5);
  });

  it.each(['Web', 'Acid Arrow'])('%s has none, so it takes no extra dice', (spell) => {
    expect(refusalOf(() => spellOf(wizard(20), spell, { extraDice: 1 }))).toBe('too-many-dice');
  });
});

describe('what metamagic does', () => {
  it.each([
    [[], 190, 90],
    [['enlarge'], 380, 90],
    [['extend'], 190, 180],
  ])('%j: Web reaches %i feet for %i minutes', (metamagic, feet, minutes) => {
    const { range, duration } = spellOf(wizard(9), 'Web', { metamagic });
    expect([range.value, duration.value]).toEqual([feet, minutes]);
  });

  it.each([
    [[], 7, true],
    [['empower'], 10, true],
    [['maximize'], 10, false],
    [['maximize', 'empower'], 13, true],
  ])('%j turns 2d4+2 showing 7 into %i', (metamagic, total, rolls) => {
    const inputs = { spell: 'Magic Missile', extraDice: 1, metamagic, dice: { damage: [1, 4] } };
    const result = castRolling(20, wizard(17, { will: 30 }), inputs);
    expect(result.spell.damage.total).toBe(total);
    expect(rollOf(result, 'damage') !== undefined).toBe(rolls);
  });

  it.each(['widen', 'quicken'])('%s is reported as an effect', (feat) => {
    expect(effectOf(castRolling(20, wizard(17, { will: 30 }), { metamagic: [feat] }), feat)).toBeDefined();
  });
});

describe("the SRD's limits on metamagic", () => {
  it('enlarges only a range that grows with level', () => {
    expect(spellOf(wizard(9), 'Lightning Bolt', { metamagic: ['enlarge'] }).range.value).toBe(120);
  });

  it.each([['empower'], ['maximize'], ['empower', 'maximize']])('%s leaves Harm at 150', (...metamagic) => {
    const result = castRolling(20, caster({ cleric: 20 }, { will: 60 }), { spell: 'Harm', metamagic });
    expect(result.spell.damage.total).toBe(150);
  });

  it.each([
    ['wizard', 'Identify', 'quicken'],
    ['wizard', 'Contingency', 'quicken'],
    ['wizard', spellOfLevel(1, { castingTime: { value: 2, unit: 'rounds' } }), 'quicken'],
    ['bard', 'Sleep', 'silent'],
  ])("refuses a %s's %j with %s", (name, spell, feat) => {
    expect(refusalOf(() => spellOf(caster({ [name]: 20 }), spell, { metamagic: [feat] }))).toBe(
      'metamagic-not-allowed',
    );
  });

  it('quickens a spell of one round', () => {
    expect(spellOf(wizard(20), 'Sleep', { metamagic: ['quicken'] }).effectiveLevel).toBe(5);
  });
});

describe('an amount without dice', () => {
  it.each([
    [11, '110'],
    [15, '150'],
    [20, '150'],
  ])('follows the rating: Heal at %i is %s', (level, notation) => {
    expect(spellOf(caster({ cleric: level }), 'Heal').damage.notation).toBe(notation);
  });

  it('takes no extra dice', () => {
    expect(refusalOf(() => spellOf(caster({ cleric: 15 }), 'Heal', { extraDice: 1 }))).toBe('too-many-dice');
  });
});

it.each([
  ['Scorching Ray', 2, 10, 13],
  ['Magic Missile', 2, 3, 8],
  ['Disintegrate', 1, 10, 18],
])('each added die costs 1: %s with %i more is %i mana at DC %i', (spell, extraDice, mana, dc) => {
  const { costs, check } = previewCast(wizard(12), { spell, extraDice });
  expect([costs.mana.total, check.target.total]).toEqual([mana, dc]);
});

describe('a spell in alwaysAvailable', () => {
  const granted = (levels, spell) => spellOf(caster(levels, { alwaysAvailable: [spell] }), spell);

  it.each([
    ['Burning Hands', 1],
    ['Identify', 2],
    ['Holy Smite', 4],
    ['Fireball', 3],
  ])('that the class lacks has its domain level, or else its own: %s is %i', (spell, level) => {
    expect(granted({ cleric: 9 }, spell).level).toBe(level);
    expect(refusalOf(() => spellOf(caster({ cleric: 9 }), spell))).toBe('not-on-class-list');
  });

  it('has the lowest of several domain levels', () => {
    const spell = spellOfLevel(5, { classLevels: {}, domainLevels: { air: 4, sun: 3 } });
    expect(spellOf(caster({ cleric: 9 }, { alwaysAvailable: [spell.name] }), spell).level).toBe(3);
  });

  it.each([
    ['Cure Light Wounds', 7],
    ['Holy Smite', 7],
    ['Burning Hands', 9],
  ])('goes to the class that has it, or else a divine one: %s at rating %i', (spell, rating) => {
    expect(granted({ wizard: 9, cleric: 7 }, spell).casterLevel).toBe(rating);
  });
});
