import { describe, expect, it } from 'vitest';
import { Roller } from '../../../src/rules/engine/roller.js';
import { Scene } from '../../../src/rules/engine/scene.js';
import { requireWholeTable } from '../../../src/rules/engine/table-checks.js';
import { drawRows, tableOf } from '../../../src/rules/engine/tables.js';
import { problemOf, refusalOf } from '../../support/calculator.js';
import { castWith, noRolls } from './toy.js';

const table = (dice, ...spans) => ({ dice, rows: spans.map(([from, to]) => ({ from, to, text: `From ${from}.` })) });
const leadingTo = (roll) => tableOf([{ text: `On to ${roll}.`, roll }, 'Nothing.']);
const always = (roll) => tableOf([{ text: `On to ${roll}.`, roll }]);
const irregular = (dice, ...spans) => ({ ...table(dice, ...spans), irregular: true });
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
  ['a table that always leads to itself', { backfire: always('backfire') }, 'table-loop'],
  ['a longer loop', { backfire: leadingTo('a'), a: always('b'), b: always('a') }, 'table-loop'],
  [
    'a way out that the dice cannot roll',
    { backfire: { ...leadingTo('backfire'), dice: '1d1', irregular: true } },
    'table-loop',
  ],
  ['no row that can be rolled', { backfire: irregular('1d6', [7, 8]) }, 'invalid-table'],
  ['rows that are almost never rolled', { backfire: irregular('20d6', [120, 120]) }, 'invalid-table'],
  ['101 rows on one total', { backfire: irregular('1d1', ...Array(101).fill([1, 1])) }, 'invalid-table'],
  ['a d66 with no row for 41', { backfire: table('d66', [11, 36], [42, 66]) }, 'invalid-table'],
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

/** Draws from one table with the server's dice, and gives what a log entry would keep. */
function draw(from, source, modifier = 0, supplied?) {
  const scene = new Scene({}, { options: {}, tables: new Map([['t', from]]), findSpell: undefined as never }, 6);
  const roller = new Roller(supplied && { t: supplied }, source);
  const texts = Array.from(drawRows(scene, roller, 't', modifier), ({ row }) => row.text);
  return { texts, rolls: roller.rolls, used: scene.used.tables?.t };
}
const faces =
  (...list) =>
  () =>
    list.shift();

describe('an irregular table plays as in Foundry', () => {
  const sparse = irregular('1d100', [1, 1], [2, 3], [50, 50], [101, 101]);

  it('rolls again on a gap, and records the supplied misses and the roll that counts', () => {
    const { texts, rolls } = draw(sparse, faces(99, 4, 50), 0, [7]);
    expect(texts).toEqual(['From 50.']);
    expect(rolls.map(({ total }) => total)).toEqual([7, 50]);
  });

  it('asks for more dice after a supplied gap', () => {
    const tables = { backfire: sparse };
    expect(refusalOf(() => backfire({ backfire: [7] }, { tables, rollMissing: false }))).toBe('dice-needed');
  });

  it('draws every row that has the total', () => {
    const both = irregular('1d3', [2, 3], [1, 2]);
    expect([1, 2, 3].map((face) => draw(both, faces(face)).texts.join(' '))).toEqual([
      'From 1.',
      'From 1. From 2.',
      'From 2.',
    ]);
  });

  it.each([
    [3, 1, 'From 50.'],
    [50, -1, 'From 2.'],
    [50, 51, 'From 50.'],
    [2, -9, 'From 1.'],
  ])('moves %i by %i to "%s", and replays from the rows that it read', (face, modifier, text) => {
    const { texts, used } = draw(sparse, faces(20, face), modifier);
    expect(texts).toEqual([text]);
    expect(draw(used, faces(face), modifier).texts).toEqual([text]);
  });

  it('may have one row on a d10000, and ends even if the dice never find it', () => {
    const needle = irregular('1d10000', [1, 1]);
    requireWholeTable(needle);
    expect(draw(needle, () => 2)).toMatchObject({ texts: [], rolls: [] });
  });
});

describe('a row that rolls again', () => {
  const again = (times) => ({
    dice: '1d2',
    rows: [
      { from: 1, to: 1, text: 'Again.', roll: 'backfire', times },
      { from: 2, to: 2, text: 'End.' },
    ],
  });
  const texts = (times, rolled) =>
    backfire({ backfire: rolled }, { tables: { backfire: again(times) } }).effects.map(({ text }) => text);

  it('is rolled once, or as many times as it says', () => {
    expect(texts(1, [1, 2, 2])).toEqual(['Again.', 'End.']);
    expect(texts(2, [1, 2, 2])).toEqual(['Again.', 'End.', 'End.']);
  });

  it('stops at 100 rows', () => {
    expect(texts(2, Array(1000).fill(1))).toHaveLength(100);
  });
});

describe('larger dice', () => {
  it('d66 is two d6 read as digits', () => {
    const tables = { backfire: table('d66', [11, 36], [41, 66]) };
    const { effects, rolls } = backfire({ backfire: [4, 1] }, { tables });
    expect(effects).toMatchObject([{ text: 'From 41.', value: 41 }]);
    expect(rolls[1]).toMatchObject({ notation: 'd66', faces: [4, 1], total: 41 });
    expect(refusalOf(() => backfire({ backfire: [41] }, { tables }))).toBe('bad-face');
  });

  it('d66 with rows from 1 has 66 sides, in a replay too', () => {
    const { texts, used } = draw(table('d66', [1, 19], [20, 66]), faces(20));
    expect([texts, draw(used, faces(20)).texts]).toEqual([['From 20.'], ['From 20.']]);
  });

  it('a d10000 may have 10,000 rows', () => {
    const tables = { backfire: tableOf(Array.from({ length: 10_000 }, (_, index) => `Row ${index + 1}.`)) };
    expect(backfire({ backfire: [9999] }, { tables }).effects[0].text).toBe('Row 9999.');
  });
});
