import { describe, expect, it } from 'vitest';
import { effectOf, problemOf, refusalOf, rollOf, termsOf } from '../../../support/calculator.js';
import { act, DAY, HOUR, later, MINUTE, magus, spell, steps, terms, withMargin } from './support.js';

const times = (count, face) => Array(count).fill(face);
const everything = spell({
  damage: { each: '1d4+1', count: { base: 2 }, bonus: { base: 3 } },
  duration: { base: 3, unit: 'rounds' },
  save: true,
  affectsCreatures: true,
});

const bonus = (rows, sheet = {}, dice = {}, glow = everything) =>
  withMargin(5 + 5 * rows.length, sheet, { spell: glow, dice: { bonus: rows, ...dice } });
const bad = (rows, sheet = {}, dice = {}, glow = spell()) =>
  withMargin(-6 - 5 * rows.length, sheet, { spell: glow, dice: { bad: rows, ...dice } });
const facesOf = ({ rolls }, id) => rolls.filter((roll) => roll.id === id).flatMap(({ faces }) => faces);

describe('rolling on a table', () => {
  it('gives one effect for each row, whose value is the step reached', () => {
    expect(steps(bonus([6, 3, 6]))).toEqual({ 'bonus-6': 2, 'bonus-3': 1 });
  });

  it('rolls again for a row with no step left, and uses supplied faces in order', () => {
    const result = withMargin(-21, {}, { dice: { bad: [2, 2, 2, 2, 6, 7] } });
    expect([steps(result), facesOf(result, 'bad')]).toEqual([{ 'bad-2': 2, 'bad-6': 1 }, [2, 2, 2, 2, 6]]);
  });

  it('rolls again for a row that does not apply, and ends when only two do', () => {
    const result = withMargin(20, {}, { dice: { bonus: [2, 3, 4, 6, 5, 5, 5] } });
    expect(steps(result)).toEqual({ 'bonus-5': 2, 'bonus-1': 1 });
  });

  it('ends after the longest run of useless faces that can be sent', () => {
    const result = withMargin(20, {}, { dice: { bonus: times(1000, 2) } });
    expect(steps(result)['bonus-1'] + steps(result)['bonus-5']).toBe(3);
  });

  it('asks for one more die when it may not roll', () => {
    const input = { spell: spell(), area: 10, rollMissing: false, dice: { check: [10], bonus: [2] } };
    expect(problemOf(() => act('cast', magus(), input)).extensions.roll).toEqual({ id: 'bonus', notation: '1d6' });
  });

  it.each([{ bonus: [7] }, { bad: [9] }, { attribute: [4] }, { 'recovery-days': [5] }])('refuses %j', (dice) => {
    expect(refusalOf(() => act('cast', magus(), { spell: spell(), dice }))).toBe('bad-face');
  });
});

describe('the bonus table', () => {
  it('1: p d6 temporary hit points, and 1d6 for a cantrip', () => {
    expect(bonus([1], {}, { vigor: [1, 2, 4] }).sheet).toMatchObject({ hp: { temporary: 7 }, vigorRounds: 0 });
    expect(rollOf(bonus([1], {}, {}, spell({ level: 0 })), 'vigor').notation).toBe('1d6');
  });

  it('1, step 2: adds 1d6 in each of the next p rounds', () => {
    const { sheet } = bonus([1, 1], {}, { vigor: [1, 2, 4] });
    const temporary = (rounds) => later(sheet, { rounds, dice: { vigor: [6, 5, 3, 2] } }).hp.temporary;
    expect([sheet.hp.temporary, ...[1, 3, 4].map(temporary)]).toEqual([7, 13, 21, 21]);
  });

  it.each([
    [1, 13],
    [2, 26],
  ])('2, step %i: 2d4+5 deals %i, unrolled', (step, total) => {
    const result = bonus(times(step, 2));
    expect([result.spell.damage.total, rollOf(result, 'damage')]).toEqual([total, undefined]);
  });

  it.each([
    [1, 6],
    [2, 12],
  ])('3, step %i: 3 rounds last %i', (step, rounds) => {
    const result = bonus(times(step, 3));
    expect([result.spell.duration.value, result.sheet.active[0].secondsLeft]).toEqual([rounds, 60 * rounds]);
  });

  it.each([
    [1, {}, -5],
    [2, {}, -10],
    [1, { evocation: 2 }, -7],
    [1, { abjuration: 5 }, undefined],
  ])('4, step %i: with schools %j the save is at %s', (step, schools, value) => {
    expect(effectOf(bonus(times(step, 4), { schools }), 'save-modifier')?.value).toBe(value);
  });

  it.each([
    [1, 3],
    [2, 1],
  ])('5, step %i: only the next round recovers faster, so two rounds take 6 fatigue to %i', (step, fatigue) => {
    expect(later(bonus(times(step, 5)).sheet, { rounds: 2 })).toMatchObject({ fatigue, nextRecovery: 1 });
  });

  it('5: of two multipliers the greater holds', () => {
    expect(bonus([5], { nextRecovery: 4 }).sheet.nextRecovery).toBe(4);
  });

  it('6: twice the creatures, and then also twice the level', () => {
    expect(effectOf(bonus([6]), 'bonus-6').text).toMatch(/twice the creatures or hit dice\.$/);
    expect(effectOf(bonus([6, 6]), 'bonus-6').text).toMatch(/twice the creatures.*twice the usual level/);
  });
});

describe('the bad table', () => {
  it.each([
    [1, []],
    [2, ['burning']],
  ])('1, step %i: p d6 damage once, and the conditions %j', (step, conditions) => {
    const { sheet } = bad(times(step, 1), { hp: { max: 40, temporary: 2 } }, { backfire: [3, 4, 5, 6, 6, 6] });
    expect([sheet.hp.current, sheet.hp.temporary, sheet.conditions.map(({ id }) => id)]).toEqual([30, 0, conditions]);
  });

  it.each([
    [1, 10],
    [2, 11],
  ])('2, step %i: twice the fatigue, as a term of the cost, and %i left after two rounds', (step, fatigue) => {
    const { costs, sheet } = bad(times(step, 2));
    expect([termsOf(costs.fatigue), sheet.fatigue]).toEqual([{ base: 6, 'bad-2': 6 }, 12]);
    expect(later(sheet, { rounds: 2 }).fatigue).toBe(fatigue);
  });

  it('2: no recovery beats a multiplier, whichever came first', () => {
    expect(bad([2, 2], bonus([5]).sheet).sheet.nextRecovery).toBe(0);
    expect(bonus([5], bad([2, 2]).sheet).sheet.nextRecovery).toBe(0);
  });

  it.each([
    [3, 'ethereal', [MINUTE, HOUR, DAY]],
    [4, 'polymorphed', [HOUR, DAY, 30 * DAY]],
    [5, 'storm', [MINUTE, HOUR, DAY]],
    [6, 'deaf', [HOUR, DAY, 30 * DAY]],
    [7, 'coma', [HOUR, DAY, 30 * DAY]],
  ])('%i: %s for p times a longer unit at each step', (row, id, units) => {
    for (const [index, unit] of units.entries()) {
      expect(bad(times(index + 1, row)).sheet.conditions).toMatchObject([{ id, secondsLeft: 3 * unit }]);
    }
    expect(bad([row], {}, {}, spell({ level: 0 })).sheet.conditions[0].secondsLeft).toBe(units[0]);
  });

  it('4, step 3: race and sex change each dawn', () => {
    expect(bad([4, 4, 4]).sheet.conditions[0].label).toMatch(/race and sex.*each dawn/);
  });

  it('keeps a longer condition that the caster already has', () => {
    const conditions = [{ id: 'deaf', secondsLeft: DAY }];
    expect(bad([6], { conditions }).sheet.conditions).toEqual(conditions);
  });

  it.each([
    [1, /off hand/],
    [2, /main hand/],
    [3, /Both/],
  ])("8, step %i: a broken hand, which costs the caster's gestures until it is healed", (step, label) => {
    const sheet = later(bad(times(step, 8)).sheet, { weeks: 1 });
    expect(sheet.conditions).toEqual([{ id: 'broken-hand', label: expect.stringMatching(label), severity: step }]);
    expect(terms(sheet).components).toBe(-5);
    expect(terms(act('adjust', sheet, { removeConditions: ['broken-hand'] }).sheet).components).toBeUndefined();
  });

  it.each([
    ['in any words', { label: 'Beide Hände', severity: 3 }],
    ['on a sheet of rules version 1', { label: 'Both his hands are broken, so he can hold no weapon' }],
  ])('8: a worse break holds %s', (_, worse) => {
    const conditions = [{ id: 'broken-hand', ...worse }];
    expect(bad([8, 8], { conditions }).sheet.conditions).toEqual(conditions);
  });

  it('8: of two casts, the worse break holds', () => {
    expect(bad([8], bad([8, 8, 8]).sheet).sheet.conditions[0].label).toMatch(/Both/);
    expect(bad([8, 8], bad([8]).sheet).sheet.conditions[0].label).toMatch(/main hand/);
  });
});

describe('what the tables leave on the sheet', () => {
  const left = (result) => result.changes.filter(({ path }) => !/^\/(fatigue|powerUsed|thisRound)/.test(path));

  it.each([1, 3, 4, 5, 6, 7, 8])('bad row %i changes more than the costs', (row) => {
    expect(left(bad([row]))).not.toEqual([]);
  });

  it('a polymorphed caster casts as the new race, until it ends or is removed', () => {
    const { sheet, summary } = bad([4], {}, { race: [1] });
    expect(summary).toContain('The caster is a dwarf for 3 hours.');
    const cured = act('adjust', sheet, { removeConditions: ['polymorphed'] }).sheet;
    expect([sheet, later(sheet, { hours: 3 }), cured].map((each) => terms(each).race)).toEqual([
      -4,
      undefined,
      undefined,
    ]);
  });

  it('the worst polymorph rolls a race at each dawn', () => {
    const { sheet } = bad([4, 4, 4], {}, { race: [1] });
    expect(terms(later(sheet, { days: 1, dice: { race: [5] } })).race).toBe(2);
  });

  it('sacrificed attributes show as pools', () => {
    const attributeLosses = ['strength', 'strength', 'comeliness'].map((attribute) => ({ attribute, secondsLeft: 9 }));
    const { pools } = act('adjust', magus({ strength: 12, attributeLosses }));
    expect([pools.strength.current, pools.comeliness, pools.constitution]).toEqual([10, undefined, undefined]);
  });
});
