import { describe, expect, it } from 'vitest';
import { effectOf, problemOf, refusalOf, termsOf } from '../../../support/calculator.js';
import { BLACK_BOOK, caster, ofLevel, preview, rolling } from './support.js';

const cast = rolling('cast', {}, { spell: 'Fireball' });
const bonusOf = (sheet, input) => termsOf(cast(10, sheet, input).check.bonus);

describe('the check', () => {
  it("is against 15 + the spell's level, or the house's base", () => {
    expect([cast(8).outcome, cast(9).outcome]).toEqual(['failure', 'success']);
    expect(cast(9, {}, { options: { baseDc: 10 } }).check.target.total).toBe(13);
    expect(preview('cast', caster(), { spell: 'Fireball' }).odds.success.fraction).toBe('3/5');
  });

  it('makes nothing of a 1 or a 20', () => {
    expect(cast(1, { spellcraft: { evocation: 17 } }).success).toBe(true);
    expect(cast(20, { spellcraft: { evocation: -3 } }).success).toBe(false);
  });

  it("adds the caster's skill in the spell's school, 3 for study, and modifiers", () => {
    const sheet = { studied: ['fireball'], modifiers: [{ label: 'Ring', value: 1, spell: 'Fireball' }] };
    expect(bonusOf(sheet, { modifiers: [{ label: 'Storm', value: -2 }] })).toEqual({
      skill: 9,
      studied: 3,
      modifier: -1,
    });
  });

  it.each([
    [{ evocation: 9, necromancy: 15 }, 15],
    [{ illusion: -2, evocation: -4 }, -2],
  ])('takes the best of %j for a universal spell', (spellcraft, skill) =>
    expect(bonusOf({ spellcraft }, { spell: 'Prestidigitation' })).toEqual({ skill }),
  );

  it('refuses an untrained school, but not one with a modifier of 0', () => {
    expect(refusalOf(() => cast(20, {}, { spell: 'Web' }))).toBe('untrained-school');
    expect(refusalOf(() => cast(20, { spellcraft: {} }, { spell: 'Prestidigitation' }))).toBe('untrained-school');
    expect(cast(20, { spellcraft: { conjuration: 0 } }, { spell: 'Web' }).success).toBe(true);
  });

  it('never guesses a school', () => {
    const problem = problemOf(() => cast(20, {}, { spell: { name: 'Probe', level: 1 } }));
    expect([problem.code, problem.extensions.field]).toEqual(['spell-incomplete', 'school']);
  });

  it("reads the caster's class's list, at its levels", () => {
    const bard = { class: 'bard', spellcraft: { enchantment: 5, evocation: 5 } };
    expect(cast(10, bard, { spell: 'Hold Person' })).toMatchObject({
      spell: { level: 2 },
      check: { target: { total: 17 } },
    });
    expect(refusalOf(() => cast(10, bard))).toBe('not-on-class-list');
  });

  it('needs the components', () => expect(refusalOf(() => cast(10, {}, { lacking: ['M'] }))).toBe('missing-component'));
});

describe('the safe level', () => {
  it.each([
    [1, 1],
    [2, 1],
    [5, 3],
    [6, 3],
    [7, 4],
  ])('at level %i is %i, and a spell above it needs writing', (level, safe) => {
    expect(bonusOf({ level }, { spell: ofLevel(safe) })).toEqual({ skill: 9 });
    expect(refusalOf(() => cast(20, { level }, { spell: ofLevel(safe + 1) }))).toBe('needs-writing');
    expect(bonusOf({ level }, { spell: ofLevel(safe + 1), from: 'scroll' })['over-level']).toBe(-3);
  });

  it.each([
    [{}, -12],
    [{ overLevelPenalty: 5 }, -20],
  ])('with the options %j, four levels over cost %i', (options, penalty) => {
    expect(bonusOf({}, { spell: 'Control Undead', from: 'scroll', options })).toEqual({
      skill: 15,
      'over-level': penalty,
    });
  });
});

describe('writing', () => {
  it("may be the caster's own book, if it holds the spell", () => {
    expect(cast(9, { book: ['Web', 'FIREBALL'] }, { from: 'book' })).toMatchObject({ success: true, effects: [] });
    expect(refusalOf(() => cast(9, { book: ['Web'] }, { from: 'book' }))).toBe('needs-writing');
  });

  it("may be another's book, if the caster has deciphered it", () => {
    const input = { from: 'book', source: 'black book' };
    expect(cast(9, { deciphered: [BLACK_BOOK] }, input)).toMatchObject({ success: true, effects: [] });
    expect(refusalOf(() => cast(9, { book: ['Fireball'] }, input))).toBe('not-deciphered');
  });

  it('may be any scroll, which only a success uses up', () => {
    const consumed = (natural) =>
      effectOf(cast(natural, {}, { from: 'scroll', source: 'Loot' }), 'scroll-consumed') !== undefined;
    expect([consumed(8), consumed(9)]).toEqual([false, true]);
  });

  it.each([{ memorized: ['Fireball'] }, { memorized: [] }, { class: 'sorcerer', known: [] }])(
    'costs vitality and leaves %j alone',
    (sheet) => expect(cast(9, sheet, { from: 'scroll' }).changes).toEqual([{ path: '/vitalitySpent', from: 0, to: 3 }]),
  );
});

describe('what a cast spends', () => {
  const sorcerer = (sheet) => ({ class: 'sorcerer', known: ['Fireball'], ...sheet });

  it("vitality, as much as the spell's level", () => {
    expect(cast(9, { vitalitySpent: 17 })).toMatchObject({
      costs: { vitality: { total: 3 } },
      pools: { vitality: { current: 0 } },
    });
    expect(refusalOf(() => cast(9, { vitalitySpent: 18 }))).toBe('not-enough-vitality');
    expect(cast(9, { vitalitySpent: 20 }, { spell: 'Light' }).costs.vitality.total).toBe(0);
  });

  it("one copy of a tracked wizard's", () => {
    expect(cast(9, { memorized: ['fireball', 'Web', 'Fireball'] }).sheet.memorized).toEqual(['Web', 'Fireball']);
    expect(refusalOf(() => cast(9, { memorized: ['Web'] }))).toBe('not-available');
  });

  it("one slot of a tracked sorcerer's", () => {
    expect(cast(9, sorcerer({ slotsUsed: { 1: 1, 3: 2 } })).sheet.slotsUsed).toEqual({ 1: 1, 3: 3 });
    expect(cast(9, sorcerer({ slotsUsed: { 3: 3 }, charisma: 16 })).pools.slots3.current).toBe(0);
  });

  it.each([{ known: ['Web'] }, { slotsUsed: { 3: 3 } }, { level: 5 }])('a sorcerer with %j is refused', (sheet) => {
    expect(refusalOf(() => cast(9, sorcerer(sheet)))).toBe('not-available');
  });

  it('no slot when `known` is left out', () => {
    expect(cast(9, { class: 'sorcerer', slotsUsed: { 3: 9 } }).sheet.slotsUsed).toEqual({ 3: 9 });
  });

  it.each([
    [true, [], { 3: 1 }],
    [false, ['Fireball'], {}],
  ])('on a failure with failureSpendsSpell %s, vitality and no mishap', (failureSpendsSpell, memorized, slotsUsed) => {
    const input = { options: { failureSpendsSpell } };
    const result = cast(1, { memorized: ['Fireball'] }, input);
    expect(result).toMatchObject({ effects: [], rolls: [{ id: 'check' }], sheet: { memorized, vitalitySpent: 3 } });
    expect(cast(1, sorcerer(), input).sheet.slotsUsed).toEqual(slotsUsed);
    expect(cast(9, { memorized: ['Fireball'] }, input).sheet.memorized).toEqual([]);
  });
});

describe('the caster level', () => {
  it.each([
    [9, 6, 6],
    [10, 6, 6],
    [11, 7, 7],
    [16, 9, 9],
    [20, 11, 10],
  ])('on a %i is %i, for %id6', (natural, casterLevel, count) => {
    expect(cast(natural).spell).toMatchObject({
      casterLevel,
      range: { value: 400 + 40 * casterLevel },
      damage: { count },
    });
  });

  it('has its damage dice checked at the highest that the caster could reach', () => {
    const spell = { ...ofLevel(3), damage: { each: '1d6', count: { plus: 100 } } };
    expect(refusalOf(() => cast(9, {}, { spell }))).toBe('too-many-dice');
    expect(cast(9, {}, { spell, take10: true }).spell.damage.count).toBe(600);
  });
});

describe('taking 10', () => {
  it('rolls no check and counts as a 10', () => {
    const result = cast(1, { spellcraft: { evocation: 12 } }, { take10: true });
    expect(result).toMatchObject({
      check: { natural: 10, total: 22 },
      spell: { casterLevel: 8 },
      rolls: [{ id: 'damage' }],
    });
  });

  it.each([
    [7, '0/1'],
    [8, '1/1'],
  ])('with a skill of %i has the odds %s', (evocation, fraction) => {
    const { odds } = preview('cast', caster({ spellcraft: { evocation } }), { spell: 'Fireball', take10: true });
    expect(odds.success.fraction).toBe(fraction);
  });

  it.each([
    [
      { value: 1, unit: 'actions' },
      { value: 3, unit: 'rounds' },
    ],
    [
      { value: 10, unit: 'minutes' },
      { value: 30, unit: 'minutes' },
    ],
    [undefined, undefined],
  ])('turns a casting time of %j into %j', (castingTime, tripled) => {
    expect(cast(1, {}, { spell: { ...ofLevel(1), castingTime }, take10: true }).spell.castingTime).toEqual(tripled);
  });

  it('is refused when the caster is threatened, though a roll is not', () => {
    expect(refusalOf(() => cast(9, {}, { take10: true, threatened: true }))).toBe('cannot-take-10');
    expect(cast(9, {}, { threatened: true }).success).toBe(true);
  });
});
