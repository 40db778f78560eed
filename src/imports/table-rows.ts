// The last steps of every table import: choose the dice, check the rows, and put them in order.

import type { FieldError } from '../../schemas/problem.js';
import { MAX_ROW_TEXT, MAX_TABLE_ROWS, type Table, type TableRow } from '../../schemas/table.js';
import { type Dice, parseDice } from '../rules/engine/dice.js';
import { requireWholeTable } from '../rules/engine/table-checks.js';
import { isRefusal } from '../rules/problems.js';
import { formats } from '../rules/validation/formats.js';
import { quoted, refuseFile, refuseRows, rowFault } from './faults.js';

/** A row, and where the user will find it. */
export interface Placed {
  row: number;
  pointer: string;
}

export type ReadRow = TableRow & Placed;

const MAX_NOTATION = 100;
/** Nobody means 1d11+1 by a table from 2 to 12. Other spans, such as 2 to 20, have more than one usual reading. */
const BELL_CURVES = new Map([
  ['2 to 12', '2d6'],
  ['3 to 18', '3d6'],
]);

export function requireRowCount(count: number): void {
  if (count < 1 || count > MAX_TABLE_ROWS) {
    refuseFile('invalid-table', `A table has 1 to ${MAX_TABLE_ROWS} rows, not ${count}.`);
  }
}

export function tableDice(notation: string): Dice {
  if (notation.length > MAX_NOTATION || !formats.dice.test(notation)) {
    refuseFile('invalid-table', `The table's dice, ${quoted(notation)}, must be ${formats.dice.allowed}.`);
  }
  try {
    const dice = parseDice(notation);
    if (dice.notation.length <= MAX_NOTATION && formats.dice.test(dice.notation)) return dice;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    refuseFile('invalid-table', `The table needs ${quoted(notation)}. ${error.message}`);
  }
  return refuseFile('invalid-table', `The table's dice, ${quoted(notation)}, are too long a sum.`);
}

/** The dice of a table that names none. `remedy` tells the user how to name them. */
export function diceOfRows(rows: readonly ReadRow[], remedy: string): Dice {
  const lowest = rows.reduce((low, row) => (row.from < low.from ? row : low));
  const highest = rows.reduce((high, { from, to }) => Math.max(high, from, to), lowest.from);
  const span = `${lowest.from} to ${highest}`;
  const notation = lowest.from === 1 ? `1d${highest}` : BELL_CURVES.get(span);
  if (notation) return tableDice(notation);
  const gap = lowest.from > 1 ? `no row covers 1${lowest.from > 2 ? ` to ${lowest.from - 1}` : ''}, and ` : '';
  const what = `is the lowest of rows that run from ${span}: ${gap}the file names no dice. ${remedy}`;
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

/** `faults` are those found so far; they are reported together with the gaps and overlaps. */
export function finishTable(dice: Dice, drafts: readonly ReadRow[], faults: readonly FieldError[]): Table {
  const rows = drafts.map(({ from, to, text, roll }) => ({ from, to, text, ...(roll && { roll }) }));
  const table = { dice: dice.notation, rows };
  const errors = [...faults, ...coverageFaults(table, drafts)];
  if (errors.length) refuseRows('invalid-table', errors);
  rows.sort((a, b) => a.from - b.from);
  return table;
}
