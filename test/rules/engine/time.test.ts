import { describe, expect, it } from 'vitest';
import { passageOf, secondsOf } from '../../../src/rules/engine/time.js';
import { problemOf } from '../../support/calculator.js';
import { act, attempt, castWith } from './toy.js';

function passage(time, roundSeconds = 60) {
  const { input } = attempt('pass-time', {}, time);
  return passageOf(secondsOf(input, roundSeconds), input.resting, roundSeconds).passage;
}

describe('a passage', () => {
  it.each([
    [{ rounds: 10 }, 6, 60, 10],
    [{ rounds: 10 }, 60, 600, 10],
    [{ turns: 1 }, 6, 600, 100],
    [{ rounds: 1, turns: 1, minutes: 1, hours: 1, days: 1, weeks: 1 }, 60, 695_520, 11_592],
  ])('%o, in rounds of %i seconds, is %i seconds or %i rounds', (time, roundSeconds, seconds, rounds) => {
    expect(passage(time, roundSeconds)).toMatchObject({ seconds, rounds });
  });

  it.each([
    [{ minutes: 479, resting: true }, 0, 0],
    [{ hours: 8, resting: true }, 1, 0],
    [{ hours: 23, minutes: 59 }, 0, 0],
    [{ hours: 24 }, 1, 0],
    [{ hours: 24, resting: true }, 1, 1],
    [{ hours: 47, resting: true }, 1, 1],
    [{ weeks: 1 }, 7, 0],
    [{ days: 3653, resting: true }, 3653, 3653],
  ])('%o holds %i nights of sleep and %i days of full rest', (time, nights, restDays) => {
    expect(passage(time)).toMatchObject({ nights, restDays });
  });

  it.each([{}, { hours: 0, resting: true }, { hours: -1 }, { hours: 1.5 }, { days: 3654 }, { days: 3653, rounds: 1 }])(
    'of %o is a 400',
    (time) => {
      expect(problemOf(() => act('pass-time', {}, time)).status).toBe(400);
    },
  );
});

describe('time that carries over', () => {
  const HOUR = 3600;
  /** Each piece is in hours, and negative when it is not rest. */
  function totalsOf(pieces) {
    let carried;
    const passages = pieces.map((hours) => {
      const { passage, elapsed } = passageOf(Math.abs(hours) * HOUR, hours > 0, 60, carried);
      carried = elapsed;
      return passage;
    });
    const sum = (key) => passages.reduce((total, each) => total + each[key], 0);
    return [sum('nights'), sum('restDays'), passages.at(-1).slept];
  }

  it.each([
    [[4, 4], 1, 0, true],
    [[4, -1, 4], 0, 0, false],
    [[8, 1], 1, 0, true],
    [[12, 12, 23], 1, 1, true],
    [[12, 12, 24], 2, 2, true],
    [[-12, 4, -12], 1, 0, true],
    [[-12, 8, -12], 1, 0, false],
  ])('%j hours are %i nights and %i days of full rest, and end refilled: %s', (pieces, ...totals) => {
    expect(totalsOf(pieces)).toEqual(totals);
  });
});

describe('conditions', () => {
  const sheet = {
    conditions: [
      { id: 'a', secondsLeft: 59 },
      { id: 'b', secondsLeft: 60 },
      { id: 'c', label: 'Cursed', secondsLeft: 61 },
      { id: 'd' },
    ],
  };

  it('count down, and go at 0; one without secondsLeft stays', () => {
    expect(act('pass-time', sheet, { minutes: 1 }).sheet.conditions).toEqual([
      { id: 'c', label: 'Cursed', secondsLeft: 1 },
      { id: 'd' },
    ]);
  });

  it('do not count down in other actions', () => {
    expect([castWith({}, sheet).changes, act('adjust', sheet).changes]).toEqual([[], []]);
  });
});
