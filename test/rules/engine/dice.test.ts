import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { describe, expect, it } from 'vitest';
import { d, diceAfter, fateDice, parseDice, rangeOf, repeatDice } from '../../../src/rules/engine/dice.js';
import { facesFrom, Roller } from '../../../src/rules/engine/roller.js';
import { secureDice } from '../../../src/rules/secure-dice.js';
import { formats } from '../../../src/rules/validation/formats.js';
import { refusalOf } from '../../support/calculator.js';

it.each([1, 2, 3, 6, 20, 100_000, 2 ** 31])('draws a face of %i sides as pure-rand does, at the edges too', (sides) => {
  const draws = [-(2 ** 31), -1, 0, 12_345, 2 ** 31 - 1, 2 ** 31 - 5, 2 ** 31 - 17, 7];
  const facesBy = (faceFrom) => {
    let drawn = 0;
    const generator = { next: () => draws[drawn++ % draws.length] };
    return draws.map(() => faceFrom(generator));
  };
  expect(facesBy((generator) => facesFrom(generator)({ sides, lowest: -1 }, ''))).toEqual(
    facesBy((generator) => uniformInt(generator, -1, sides - 2)),
  );
});

describe('dice notation', () => {
  it.each([
    ['3d6', '3d6', 3, 18],
    ['d20', '1d20', 1, 20],
    ['D%', '1d100', 1, 100],
    ['2d%', '2d100', 2, 200],
    ['4df', '4dF', -4, 4],
    [' 2 D 4 + 1 ', '2d4+1', 3, 9],
    ['1d6−2', '1d6-2', -1, 4],
    ['1d8 - 1d4', '1d8-1d4', -3, 7],
    ['-d4+10', '-1d4+10', 6, 9],
    ['1+d6+2 + dF', '1d6+1dF+3', 3, 10],
    ['1d6+-1', '1d6-1', 0, 5],
    ['1d6 + − 1d4', '1d6-1d4', -3, 5],
    ['1d6 - -1', '1d6+1', 2, 7],
    ['1d6-+1', '1d6-1', 0, 5],
    ['+7', '7', 7, 7],
    ['0d6', '0', 0, 0],
    ['1000d1000', '1000d1000', 1000, 1_000_000],
  ])('reads "%s" as %s, from %i to %i', (text, notation, min, max) => {
    expect(formats.dice.test(text)).toBe(true);
    expect(parseDice(text).notation).toBe(notation);
    expect(rangeOf(parseDice(text))).toEqual({ min, max });
  });

  it.each(['', 'd', '2d', 'd0', '1d6+', '1d6 1d6', '1d6*2', '1.5d6', '1d6+-+1', '1d6kh1', '1000000'])(
    'rejects "%s"',
    (text) => {
      expect(formats.dice.test(text)).toBe(false);
    },
  );

  it.each(['1001d6', '1d1001', '500d6+501d4', '500d6-501dF', `${'9'.repeat(90)}d6`])('%s is too-many-dice', (text) => {
    expect(refusalOf(() => parseDice(text))).toBe('too-many-dice');
  });

  it.each([
    ['1d4+1', 3, 0, '3d4+3'],
    ['1d8', 2, 5, '2d8+5'],
    ['1d6+1d4', 2, 0, '1d6+1d4+1d6+1d4'],
    ['10', 4, 0, '40'],
    ['1d6+1', 0, 2, '2'],
    ['2d6', 500, 0, '1000d6'],
  ])('%s taken %i times, plus %i, is %s', (each, times, plus, notation) => {
    expect(repeatDice(parseDice(each), times, plus).notation).toBe(notation);
  });

  it('refuses a repeat past 1,000 dice without building it', () => {
    expect(refusalOf(() => repeatDice(parseDice('1d6+1d4'), 1e12))).toBe('too-many-dice');
  });

  it.each([
    [0, '2d6+2d4'],
    [1, '1d6+2d4'],
    [2, '2d4'],
    [3, '1d4'],
  ])('after %i dice of 2d6+2d4, %s is left', (thrown, notation) => {
    expect(diceAfter(parseDice('2d6+2d4'), thrown).notation).toBe(notation);
  });
});

describe('a roller', () => {
  it('subtracts a negative group, and reads Fate faces as they are', () => {
    const roller = new Roller({ mixed: [5, 3, -1, 0] }, undefined);
    expect(roller.roll('mixed', parseDice('1d8-1d4+2dF+10'))).toBe(11);
  });

  it('uses the faces of one id in order across its rolls, then the source', () => {
    const roller = new Roller({ bad: [3, 8, 2] }, () => 1);
    expect([1, 2, 3].map(() => roller.roll('bad', d(10, 2)))).toEqual([11, 3, 2]);
    expect(roller.rolls.map(({ supplied }) => supplied)).toEqual([true, true, false]);
  });

  it('records no roll for a plain number', () => {
    const roller = new Roller(undefined, undefined);
    expect([roller.roll('damage', parseDice('7')), roller.rolls]).toEqual([7, []]);
  });

  it('does not take a roll named like a method of every object for supplied', () => {
    const roller = new Roller({}, () => 4);
    roller.roll('constructor', d(6));
    expect(roller.rolls[0].supplied).toBe(false);
  });
});

describe('the secure dice', () => {
  const throws = 60_000;

  // The limit is over eight standard deviations: a fair die passes all but once in 10^14 runs.
  it.each([
    ['d1', d(1), [1]],
    ['d6', d(6), [1, 2, 3, 4, 5, 6]],
    ['dF', fateDice(1), [-1, 0, 1]],
  ])('show each face of a %s about equally, and no other', (_, { groups: [die] }, faces) => {
    const counts = new Map();
    for (let thrown = 0; thrown < throws; thrown++) {
      const face = secureDice(die, 'check');
      counts.set(face, (counts.get(face) ?? 0) + 1);
    }
    expect(new Set(counts.keys())).toEqual(new Set(faces));
    for (const count of counts.values()) expect(Math.abs(count - throws / faces.length)).toBeLessThan(1000);
  });
});
