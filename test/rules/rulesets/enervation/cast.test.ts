import { describe, expect, it } from 'vitest';
import { effectOf, refusalOf, rollOf } from '../../../support/calculator.js';
import { act, castAt, ofLevel, preview } from './support.js';

describe('what the caster may cast', () => {
  it.each([
    [{ level: 1 }, 1],
    [{ level: 2 }, 1],
    [{ level: 3 }, 2],
    [{ level: 11 }, 5],
    [{ level: 12 }, 6],
    [{ level: 13 }, 6],
    [{ level: 14 }, 7],
    [{ level: 16 }, 8],
    [{ level: 17 }, 8],
    [{ level: 18 }, 9],
    [{ level: 30 }, 9],
    [{ level: 1, maxSpellLevel: 4 }, 4],
    [{ level: 20, maxSpellLevel: 0 }, 0],
  ])('%j reaches spell level %i', (sheet, highest) => {
    expect(castAt(0, sheet, { spell: ofLevel(highest) }).success).toBe(true);
    expect(refusalOf(() => castAt(0, sheet, { spell: ofLevel(highest + 1) }))).toBe('level-too-high');
  });

  it('needs the spell in a tracked memory', () => {
    expect(refusalOf(() => castAt(0, { memorized: ['Sleep'] }))).toBe('not-available');
  });

  it('does not track a memory that is left out', () => expect(castAt(0).sheet.memorized).toBeUndefined());

  it('needs the components that the spell has', () => {
    expect(refusalOf(() => castAt(0, {}, { lacking: ['M'] }))).toBe('missing-component');
    expect(castAt(0, {}, { lacking: ['F'] }).success).toBe(true);
  });

  it('checks the damage dice at the highest level that the caster could reach, before any roll', () => {
    const spell = { ...ofLevel(1), damage: { each: '1d6', count: { plus: 100 } } };
    expect(castAt(4, { level: 6 }, { spell }).spell.damage.count).toBe(1000);
    expect(refusalOf(() => castAt(0, { level: 7 }, { spell }))).toBe('too-many-dice');
  });

  it('stuns a caster whose conditions are full', () => {
    const conditions = Array.from({ length: 200 }, (_, index) => ({ id: `ailment ${index}` }));
    expect(castAt(2, { conditions }, { dice: { save: [1] } }).sheet.conditions.at(-1).id).toBe('stunned');
  });
});

describe('the shift', () => {
  it('is 4dF plus modifiers', () => {
    const sheet = { modifiers: [{ label: 'Ring', value: 1, school: 'evocation' }] };
    const result = castAt(-1, sheet, { modifiers: [{ label: 'Ley line', value: 2 }] });
    expect(result.check).toMatchObject({ kind: 'shift', natural: -1, total: 2, bonus: { total: 3 } });
    expect(result.spell.casterLevel).toBe(6);
    expect(rollOf(result, 'check').notation).toBe('4dF');
  });

  it('knows no face but −1, 0 and +1', () => {
    expect(refusalOf(() => castAt(0, {}, { dice: { check: [0, 0, 0, 2] } }))).toBe('bad-face');
  });

  it.each([
    [-4, 1, -2],
    [-3, 1, -1],
    [-1, 3, 1],
    [0, 4, 2],
    [4, 8, 6],
  ])('of %i casts Web at caster level %i, as a level %i spell', (shift, casterLevel, effectiveLevel) => {
    expect(castAt(shift).spell).toMatchObject({
      level: 2,
      casterLevel,
      effectiveLevel,
      range: { value: 5 * casterLevel },
      duration: { value: 2 * casterLevel },
    });
  });

  it.each([
    [-2, '1d4+1'],
    [0, '2d4+2'],
    [1, '3d4+3'],
  ])('of %i gives Magic Missile %s', (shift, notation) => {
    expect(rollOf(castAt(shift, {}, { spell: 'Magic Missile' }), 'damage').notation).toBe(notation);
  });

  it('uses as many dice as the house rules say', () => {
    const result = castAt(0, {}, { options: { fateDice: 6 }, dice: { check: [1, 1, 1, 1, 1, 1] } });
    expect(result.spell.casterLevel).toBe(10);
  });

  it.each([
    [0, 20, undefined],
    [0, 21, 1],
    [-1, 20, 5],
    [-1, 20.1, 5.1],
    [1, 25, undefined],
  ])('of %i, aimed at %d feet, leaves Web short by %s', (shift, distance, short) =>
    expect(effectOf(castAt(shift, {}, { distance }), 'falls-short')?.value).toBe(short),
  );

  it('never leaves a spell without a range short', () => {
    expect(castAt(0, {}, { spell: 'Shield', distance: 30 }).effects).toEqual([]);
  });
});

describe('outcomes, for a caster who reaches level 2 and saves on 12', () => {
  it.each([
    [2, 0, undefined, 'steady', false],
    [0, 0, undefined, 'steady', true],
    [2, -1, undefined, 'enervated', false],
    [2, -2, undefined, 'enervated-retained', true],
    [1, -4, undefined, 'enervated-retained', true],
    [1, 1, undefined, 'invigorated', false],
    [0, 1, undefined, 'invigorated', false],
    [1, 2, 12, 'overcharged', false],
    [1, 2, 11, 'stunned', true],
  ])('level %i, shift %i, save %s: %s (kept: %s)', (level, shift, save, outcome, kept) => {
    const spell = ofLevel(level);
    const result = castAt(shift, { memorized: [spell.name, spell.name] }, { spell, dice: { save: [save ?? 1] } });
    expect(result).toMatchObject({ outcome, success: true });
    expect(rollOf(result, 'save')?.total).toBe(save);
    expect(result.sheet.memorized).toHaveLength(kept ? 2 : 1);
    expect(effectOf(result, 'retained') !== undefined).toBe(kept);
  });

  it('a stun lasts shift rounds of a minute, and the spell takes effect all the same', () => {
    const { sheet, spell } = castAt(3, {}, { spell: 'Magic Missile', dice: { save: [1], damage: [1, 2, 3, 4] } });
    expect(spell.damage.total).toBe(14);
    expect(sheet.conditions).toEqual([{ id: 'stunned', secondsLeft: 180 }]);
    const passing = (rounds) => act('pass-time', sheet, { rounds }).sheet;
    expect(refusalOf(() => castAt(0, passing(2)))).toBe('incapacitated');
    expect(castAt(0, passing(3)).success).toBe(true);
  });

  it.each([
    [{ level: 5 }, 12],
    [{ level: 6 }, 10],
    [{ level: 10 }, 10],
    [{ level: 11 }, 8],
    [{ level: 15 }, 8],
    [{ level: 16 }, 6],
    [{ level: 20 }, 6],
    [{ level: 21 }, 4],
    [{ level: 30 }, 4],
    [{ level: 21, saveVsSpell: 15 }, 15],
  ])("%j saves on %i, by the caster's real level", (sheet, number) => {
    const outcome = (face) => castAt(4, { ...sheet, maxSpellLevel: 2 }, { dice: { save: [face] } }).outcome;
    expect([outcome(number - 1), outcome(number)]).toEqual(['stunned', 'overcharged']);
  });
});

describe('magic resistance', () => {
  it.each([
    [20, 4, 0, 55],
    [20, 4, 2, 45],
    [20, 2, -4, 70],
    [20, 11, 0, 20],
    [90, 4, 0, 100],
    [20, 20, 0, 0],
  ])('of %i against level %i at shift %i becomes %i', (magicResistance, level, shift, percent) => {
    const result = castAt(shift, { level }, { spell: 'Sleep', magicResistance });
    expect(effectOf(result, 'magic-resistance').value).toBe(percent);
  });

  it('is measured from the level that the house rules say', () => {
    const result = castAt(0, {}, { magicResistance: 20, options: { resistanceBaseLevel: 6 } });
    expect(effectOf(result, 'magic-resistance').value).toBe(30);
  });

  it('of 0 is not raised, and not rolled', () => {
    expect(castAt(0, {}, { magicResistance: 0 })).toMatchObject({ effects: [], rolls: [{ id: 'check' }] });
  });

  it.each([
    [55, false],
    [56, true],
  ])('at 55, a roll of %i gives success %s, and spends the spell', (roll, success) => {
    const input = { spell: 'Magic Missile', magicResistance: 20, dice: { resistance: [roll] } };
    const result = castAt(0, { memorized: ['Magic Missile'] }, input);
    expect(result).toMatchObject({
      outcome: 'steady',
      success,
      spell: { effectiveLevel: 1 },
      sheet: { memorized: [] },
    });
    expect(rollOf(result, 'damage') !== undefined).toBe(success);
    expect('total' in result.spell.damage).toBe(success);
  });
});

describe('odds', () => {
  it('count the Fate dice and the save', () => {
    expect(preview('cast', { level: 4 }, { spell: 'Web' })).toMatchObject({
      spell: { casterLevel: 4 },
      odds: {
        success: { fraction: '1/1' },
        outcomes: {
          steady: { fraction: '19/81' },
          enervated: { fraction: '16/81' },
          'enervated-retained': { fraction: '5/27' },
          overcharged: { fraction: '31/180' },
          stunned: { fraction: '341/1620' },
        },
      },
    });
  });

  it('count the resistance roll', () => {
    // Levels 1, 1 and 2 meet 70%, 70% and 65%.
    const { odds } = preview('cast', { level: 1 }, { spell: 'Sleep', magicResistance: 20, options: { fateDice: 1 } });
    expect(odds.success.fraction).toBe('19/60');
  });

  it('stay exact with the most dice allowed', () => {
    const { odds } = preview('cast', { level: 4 }, { spell: 'Web', magicResistance: 1, options: { fateDice: 20 } });
    // 377,379,369 of the 3²⁰ throws total 0.
    expect(odds.outcomes.steady.fraction).toBe('41931041/387420489');
  });
});

it('heals 1 hit point for each day of full rest, and none for a night', () => {
  const after = (time) => act('pass-time', { level: 4, hp: { max: 10, current: 2 } }, { ...time, resting: true });
  expect([{ hours: 8 }, { days: 3 }].map((time) => after(time).sheet.hp.current)).toEqual([2, 5]);
});

it('runs a spell for its shifted duration', () => {
  expect(castAt(-1).sheet.active).toEqual([{ name: 'Web', secondsLeft: 3600 }]);
});
