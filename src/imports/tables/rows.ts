// The last steps of every table import: choose the dice, check the rows, and put them in order.

import type { FieldError } from '../../../schemas/problem.js';
import { MAX_ROW_TEXT, MAX_TABLE_ROWS, type Table, type TableRow } from '../../../schemas/table.js';
import { type Dice, digitDice, parseDice } from '../../rules/engine/dice.js';
import { gapsOf, requireWholeTable, span } from '../../rules/engine/table-checks.js';
import { MAX_TABLE_SIDES, rollableRows, stretchesOf } from '../../rules/engine/table-index.js';
import { isRefusal } from '../../rules/problems.js';
import { formats } from '../../rules/validation/formats.js';
import { listed, quoted, refuseFile, refuseRows, rowFault, rowsNote } from '../faults.js';

export interface TableOptions {
  /** The id that the table is to have. */
  tableId: string;
  /** The tables that its rows may roll on. */
  tableIds: string[];
  /** In place of the dice that the file names. */
  dice?: string;
  /** The column of text to read, by its header or number; or several, with commas between. */
  column?: string;
  /** The gaps and overlaps of a spreadsheet or text are meant. */
  irregular?: boolean;
}

export interface TableReading {
  table: Table;
  /** What was dropped or assumed. */
  notes: string[];
}

/** A row, and where the user will find it. */
export interface Placed {
  row: number;
  pointer: string;
}

export type ReadRow = TableRow & Placed;

const MAX_NOTATION = 100;
/** Nobody means 1d11+1 by a table from 2 to 12. Other spans, such as 2 to 20, have more than one usual reading. */
const USUAL_DICE = new Map([
  ['2 to 12', '2d6'],
  ['3 to 18', '3d6'],
  ['11 to 66', 'd66'],
  ['111 to 666', 'd666'],
]);

export function requireRowCount(count: number): void {
  if (count < 1 || count > MAX_TABLE_ROWS) {
    refuseFile('invalid-table', `A table has 1 to ${MAX_TABLE_ROWS} rows, not ${count}.`);
  }
}

export function tableDice(notation: string): Dice {
  if (notation.length > MAX_NOTATION || !formats.dice.test(notation)) {
    const detail = `The table's dice, ${quoted(notation)}, must be ${formats.dice.allowed}. Name others with ?dice=.`;
    refuseFile('invalid-table', detail);
  }
  try {
    const dice = parseDice(notation, MAX_TABLE_SIDES);
    if (dice.notation.length <= MAX_NOTATION && formats.dice.test(dice.notation)) return dice;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    refuseFile('invalid-table', `The table needs ${quoted(notation)}. ${error.message}`);
  }
  return refuseFile('invalid-table', `The table's dice, ${quoted(notation)}, are too long a sum.`);
}

/** Dice that a person named, for whom "d66" over rows from 11 means two d6. */
export function namedDice(notation: string, rows: readonly { from: number }[]): Dice {
  const digits = digitDice(notation.replace(/^1(?=d)/i, ''));
  const lowest = digits?.groups.reduce((sum, { weight }) => sum + weight, 0) ?? 0;
  return digits && rows.every(({ from }) => from >= lowest) ? digits : tableDice(notation);
}

/** The dice of a table that names none. `remedy` tells the user how to name them. */
export function diceOfRows(rows: readonly ReadRow[], remedy: string): Dice {
  const lowest = rows.reduce((low, row) => (row.from < low.from ? row : low));
  const highest = rows.reduce((high, { from, to }) => Math.max(high, from, to), lowest.from);
  const totals = `${lowest.from} to ${highest}`;
  const notation = lowest.from === 1 ? `1d${highest}` : USUAL_DICE.get(totals);
  if (notation) return namedDice(notation, rows);
  const gap = lowest.from > 1 ? `no row covers ${span(1, lowest.from - 1)}, and ` : '';
  const what = `is the lowest of rows that run from ${totals}: ${gap}the file names no dice. ${remedy}`;
  return refuseRows('invalid-table', [rowFault(lowest.pointer, lowest.row, what)]);
}

export function textFaults({ row, pointer }: Placed, text: string): FieldError[] {
  if (text.length > MAX_ROW_TEXT) {
    return [rowFault(pointer, row, `has ${text.length} characters of text; the most is ${MAX_ROW_TEXT}.`)];
  }
  return formats.text.test(text) ? [] : [rowFault(pointer, row, `must hold ${formats.text.allowed}.`)];
}

function coverageFaults(table: Table, drafts: readonly ReadRow[]): FieldError[] {
  const rowNumbers = drafts.map(({ row }) => row);
  try {
    requireWholeTable(table, rowNumbers);
    return [];
  } catch (error) {
    if (!isRefusal(error) || !error.extensions.errors) throw error;
    const pointers = new Map<number | undefined, string>(drafts.map(({ row, pointer }) => [row, pointer]));
    return error.extensions.errors.map((fault) => ({ ...fault, pointer: pointers.get(fault.row) ?? '' }));
  }
}

function irregularNotes(table: Table, drafts: readonly ReadRow[]): string[] {
  const spans = (list: { from: number; to: number }[]) => listed(list.map(({ from, to }) => span(from, to)));
  const gaps = gapsOf(table);
  const overlaps = stretchesOf(table).filter(({ rows }) => rows.length > 1);
  const rollable = new Set<TableRow | undefined>(rollableRows(table));
  const unreached = drafts.filter((_, index) => !rollable.has(table.rows[index]));
  return [
    ...(gaps.length ? [`No row covers ${spans(gaps)}, so ${table.dice} is rolled again there.`] : []),
    ...(overlaps.length ? [`Several rows cover ${spans(overlaps)}, and all of them are drawn.`] : []),
    ...rowsNote(`Never rolled on ${table.dice}, unless ?dice= names larger dice`, unreached),
  ];
}

/** `faults` are those found so far; they are reported together with any gaps and overlaps that are not allowed. */
export function finishTable(
  dice: Dice,
  drafts: readonly ReadRow[],
  faults: readonly FieldError[],
  mayBeIrregular = false,
): TableReading {
  const inOrder = drafts.toSorted((a, b) => a.from - b.from);
  const regular = { dice: dice.notation, rows: inOrder.map(({ row: _row, pointer: _pointer, ...rest }) => rest) };
  const flaws = coverageFaults(regular, inOrder);
  const table: Table = flaws.length && mayBeIrregular ? { ...regular, irregular: true } : regular;
  const errors = [...faults, ...(table.irregular ? coverageFaults(table, inOrder) : flaws)];
  if (errors.length) refuseRows('invalid-table', errors);
  return { table, notes: table.irregular ? irregularNotes(table, inOrder) : [] };
}
