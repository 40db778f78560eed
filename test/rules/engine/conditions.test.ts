import { describe, expect, it } from 'vitest';
import { problemOf, refusalOf } from '../../support/calculator.js';
import { act, castWith } from './toy.js';

const adjust = (sheet, inputs) => act('adjust', sheet, inputs).sheet;
const at = (current, temporary = 0) => ({ hp: { max: 20, current, temporary } });

describe('incapacitated', () => {
  const withCondition = (id) => ({ conditions: [{ id }] });

  it.each([...['coma', 'stunned', 'feebleminded', 'dead', 'Stunned'].map(withCondition), at(0), at(-10), at(0, 5)])(
    '%j refuses every action but pass-time and adjust',
    (sheet) => {
      expect(refusalOf(() => castWith({}, sheet))).toBe('incapacitated');
      expect(act('pass-time', sheet, { rounds: 1 }).success).toBe(true);
      expect(act('adjust', sheet).success).toBe(true);
    },
  );

  it.each([withCondition('dazzled'), at(1)])('%j does not', (sheet) => {
    expect(castWith({ dice: { check: [20] } }, sheet).success).toBe(true);
  });
});

describe('adjusting conditions', () => {
  it.each([
    [60, 61, 61],
    [61, 60, 61],
    [undefined, 60, undefined],
    [60, undefined, undefined],
  ])('one of %s seconds, gained again for %s, lasts %s', (had, gained, secondsLeft) => {
    const sheet = { conditions: [{ id: 'blind', secondsLeft: had }] };
    const { conditions } = adjust(sheet, { addConditions: [{ id: 'blind', secondsLeft: gained }] });
    expect(conditions).toEqual([{ id: 'blind', secondsLeft }]);
  });

  it('removes before it adds, and passes over an id that is not there', () => {
    const inputs = { removeConditions: ['blind', 'prone'], addConditions: [{ id: 'blind', secondsLeft: 6 }] };
    expect(adjust({ conditions: [{ id: 'blind' }, { id: 'deaf' }] }, inputs).conditions).toEqual([
      { id: 'deaf' },
      { id: 'blind', secondsLeft: 6 },
    ]);
  });

  it('refuses sheet-full only for a condition that would not fit', () => {
    const full = { conditions: Array.from({ length: 200 }, (_, index) => ({ id: `ill-${index}` })) };
    const addConditions = [{ id: 'new' }];
    expect(refusalOf(() => adjust(full, { addConditions }))).toBe('sheet-full');
    expect(adjust(full, { addConditions: [{ id: 'ill-0' }] }).conditions).toHaveLength(200);
    expect(adjust(full, { addConditions, removeConditions: ['ill-0'] }).conditions).toHaveLength(200);
  });
});

describe('hit points', () => {
  it.each([
    ['damage lowers them', at(20), { damage: 29 }, at(-9)],
    ['damage stops at −10', at(20), { damage: 31 }, at(-10)],
    ['temporary ones go first', at(20, 5), { damage: 3 }, at(20, 2)],
    ['then the real ones', at(20, 5), { damage: 7 }, at(18)],
    ['healing raises them', at(-3), { healing: 5 }, at(2)],
    ['healing stops at max', at(18), { healing: 5 }, at(20)],
    ['damage comes before healing', at(20), { damage: 100, healing: 15 }, at(5)],
  ])('%s', (_, before, inputs, after) => {
    expect(adjust(before, inputs).hp).toEqual(after.hp);
  });

  it.each([
    [[{ id: 'dead' }], {}, -10],
    [[], { addConditions: [{ id: 'dead' }] }, -10],
    [[{ id: 'dead' }], { removeConditions: ['dead'] }, -5],
  ])('nothing heals the dead: %j with %j ends at %i', (conditions, inputs, current) => {
    expect(adjust({ ...at(-10), conditions }, { healing: 5, ...inputs }).hp.current).toBe(current);
  });

  it('do not come back with time', () => {
    expect(act('pass-time', at(3), { weeks: 4, resting: true }).sheet.hp.current).toBe(3);
  });

  it('start full, and cannot be over max', () => {
    expect(adjust({ hp: { max: 7 } }).hp.current).toBe(7);
    expect(problemOf(() => adjust(at(21))).extensions.errors[0].pointer).toBe('/sheet/hp/current');
  });
});
