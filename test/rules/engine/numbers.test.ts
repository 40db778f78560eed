import Fraction from 'fraction.js';
import { describe, expect, it } from 'vitest';
import { approximate, breakdown, term } from '../../../src/rules/engine/breakdown.js';
import { d, d6, d20, d100, fateDice } from '../../../src/rules/engine/dice.js';
import { oddsOf } from '../../../src/rules/engine/odds.js';

describe('a breakdown', () => {
  const sumOf = (...values) => breakdown(values.map((value) => term('part', 'A part', value)));

  it('leaves out terms of 0, and rules that do not apply', () => {
    const zeros = [0, -0, new Fraction(0)].map((value) => term('none', 'Nothing', value));
    expect(breakdown([...zeros, false, term('base', 'Base', 3)])).toEqual({
      total: 3,
      terms: [{ id: 'base', label: 'Base', value: 3 }],
    });
  });

  it.each([
    [[2, -5], -3, undefined],
    [[2, 0.5], 2.5, '5/2'],
    [[new Fraction(1, 3), new Fraction(2, 3)], 1, undefined],
    [[new Fraction(1, 10), new Fraction(2, 10)], 0.3, '3/10'],
    [[1, new Fraction(-10, 3)], -7 / 3, '-7/3'],
  ])('adds up exactly, with a fraction only when it is not whole: case %#', (values, total, fraction) => {
    expect(sumOf(...values)).toEqual({ total, fraction, terms: expect.any(Array) });
  });

  it.each([
    [-2.5, 1, '-5/2'],
    [0.1, 1, '1/10'],
    [10, 3, '10/3'],
    [0.75, 2, '3/8'],
  ])('reads %d divided by %d as %s', (value, divisor, fraction) => {
    expect(term('part', 'A part', value, divisor).fraction).toBe(fraction);
  });

  it('has a value for a fraction whose parts are too large for a double', () => {
    expect(approximate(new Fraction(10n ** 400n + 1n, 4n * 10n ** 400n))).toBe(0.25);
  });
});

describe('odds', () => {
  const passing = (test) =>
    oddsOf(
      (dice) => (test(dice) ? { outcome: 'pass', success: true } : { outcome: 'fail', success: false }),
      ['pass', 'fail'],
    );

  it.each([
    ['a d20', (dice) => dice.roll('check', d20) >= 8, '13/20'],
    ['lowest terms', (dice) => dice.roll('check', d20) > 15, '1/4'],
    ['the totals of 3d6', (dice) => dice.roll('check', d(6, 3)) === 10, '1/8'],
    ['Fate dice', (dice) => dice.roll('check', fateDice(4)) === 0, '19/81'],
    ['a pass-or-fail roll', (dice) => dice.atMost('shock', d(6, 2, 1), 5), '1/6'],
    ['a roll that only some paths make', (dice) => dice.roll('a', d6) === 6 || dice.atMost('b', d100, 10), '1/4'],
    ['dice that an earlier roll chose', (dice) => dice.roll('b', d(2, dice.roll('a', d(2)))) === 2, '3/8'],
    ['a certainty', (dice) => dice.atMost('a', d100, 100), '1/1'],
    ['an impossibility', (dice) => dice.atMost('a', d100, 0), '0/1'],
  ])('are exact for %s', (_, test, fraction) => {
    expect(passing(test).success).toEqual({ fraction, probability: new Fraction(fraction).valueOf() });
  });

  it('list only the outcomes that can happen, in the order given', () => {
    expect(Object.keys(passing((dice) => dice.roll('check', d6) > 3).outcomes)).toEqual(['pass', 'fail']);
    expect(Object.keys(passing(() => false).outcomes)).toEqual(['fail']);
  });
});
