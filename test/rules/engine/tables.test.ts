import { describe, expect, it } from 'vitest';
import { requireWholeTable, tableOf } from '../../../src/rules/engine/tables.js';
import { problemOf, refusalOf } from '../../support/calculator.js';
import { castWith, noRolls } from './toy.js';

const table = (dice, ...spans) => ({ dice, rows: spans.map(([from, to]) => ({ from, to, text: `From ${from}.` })) });
const leadingTo = (roll) => tableOf([{ text: `On to ${roll}.`, roll }, 'Nothing.']);
const backfire = (dice, inputs) => castWith({ ...inputs, dice: { check: [1], ...dice } }, {}, noRolls);

describe('a table roll', () => {
  it.each([
    [1, 0, 'Smoke.'],
    [4, 0, 'Ruin.'],
    [2, 1, 'Fire.'],
    [4, 1, 'Ruin.'],
    [1, -1, 'Smoke.'],
    [4, -99, 'Smoke.'],
  ])('of %i, modified by %i, reads "%s"', (face, tableModifier, text) => {
    const { effects, rolls } = backfire({ backfire: [face] }, { tableModifier });
    expect(effects).toEqual([{ id: 'backfire', text, value: face + tableModifier }]);
    expect(rolls[1].id).toBe('backfire');
  });

  it("uses the request's table, with its own dice and its rows in any order", () => {
    const tables = { backfire: table('2d6', [8, 12], [2, 7]) };
    expect(backfire({ backfire: [6, 1] }, { tables }).effects[0].text).toBe('From 2.');
    expect(backfire({ backfire: [6, 2] }, { tables }).effects[0].text).toBe('From 8.');
  });

  describe('whose row leads on', () => {
    const tables = { backfire: leadingTo('worse'), worse: leadingTo('worst'), worst: table('d%', [1, 100]) };

    it('rolls each further table under its own id, without the modifier', () => {
      expect(backfire({ backfire: [2], worse: [1], worst: [77] }, { tables, tableModifier: -1 }).effects).toEqual([
        { id: 'backfire', text: 'On to worse.', value: 1 },
        { id: 'worse', text: 'On to worst.', value: 1 },
        { id: 'worst', text: 'From 1.', value: 77 },
      ]);
    });

    it('stops at a row that names no table', () => {
      expect(backfire({ backfire: [2], worse: [1] }, { tables }).effects).toHaveLength(1);
    });

    it('has the faces of those tables checked before any roll', () => {
      expect(refusalOf(() => castWith({ tables, dice: { worst: [101] } }, {}, noRolls))).toBe('bad-face');
    });
  });
});

describe('rows cover every total exactly once', () => {
  it.each([
    [table('2d6', [3, 12]), 'Row 1 (3 to 12) follows a gap: no row covers 2.'],
    [table('1d6', [1, 2], [5, 6]), 'Row 2 (5 to 6) follows a gap: no row covers 3 to 4.'],
    [table('1d6', [1, 5]), 'Row 1 (1 to 5) leaves a gap after it: no row covers 6.'],
    [table('1d6', [3, 6], [1, 3]), 'Row 1 (3 to 6) overlaps row 2 at 3.'],
    [table('1d6', [1, 6], [2, 2]), 'Row 2 (2) overlaps row 1 at 2.'],
    [table('1d6', [0, 6]), 'Row 1 (0 to 6) is outside 1d6, which rolls 1 to 6.'],
    [table('2dF', [-2, 3]), 'Row 1 (-2 to 3) is outside 2dF, which rolls -2 to 2.'],
    [table('1d6', [6, 1]), 'Row 1 (6 to 1) runs backwards.'],
  ])('case %#', (faulty, message) => {
    expect(problemOf(() => requireWholeTable(faulty))).toMatchObject({ code: 'invalid-table', message });
  });

  it('every fault is listed, by its row in the file', () => {
    const { errors } = problemOf(() => requireWholeTable(table('1d9', [2, 4], [4, 8]), [10, 20])).extensions;
    expect(errors.map(({ pointer, row }) => `${pointer} ${row}`)).toEqual(['/rows/0 10', '/rows/1 20', '/rows/1 20']);
  });
});

it.each([
  ['a gap', { backfire: table('1d6', [1, 5]) }, 'invalid-table'],
  ['too many dice', { backfire: table('1001d6', [1001, 6006]) }, 'too-many-dice'],
  ['a table that leads to itself', { backfire: leadingTo('backfire') }, 'table-loop'],
  ['a longer loop', { backfire: leadingTo('a'), a: leadingTo('b'), b: leadingTo('a') }, 'table-loop'],
  ['a row that leads nowhere', { backfire: leadingTo('worse') }, 'invalid-table'],
  ['a table that nothing rolls on', { backfir: table('1d6', [1, 6]) }, 'invalid-request'],
  [
    'a table with the id of another roll',
    { backfire: leadingTo('check'), check: table('d4', [1, 4]) },
    'invalid-table',
  ],
])('a request with %s is refused before any roll', (_, tables, code) => {
  expect(refusalOf(() => castWith({ tables }, {}, noRolls))).toBe(code);
});

it('two rows may lead to the same table', () => {
  const fork = tableOf([
    { text: 'Left.', roll: 'a' },
    { text: 'Right.', roll: 'b' },
  ]);
  const tables = { backfire: fork, a: leadingTo('b'), b: table('1d1', [1, 1]) };
  expect(backfire({ backfire: [1], a: [1], b: [1] }, { tables }).effects).toHaveLength(3);
});
