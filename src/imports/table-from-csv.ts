// A random table from a spreadsheet.

import type { FieldError } from '../../schemas/problem.js';
import type { Table } from '../../schemas/table.js';
import { type Dice, rangeOf } from '../rules/engine/dice.js';
import { formats } from '../rules/validation/formats.js';
import { type CsvRow, readCsv } from './csv.js';
import { quoted, refuseRows, rowFault } from './faults.js';
import { isDate, readSpan, type Span } from './range-cells.js';
import { type Layout, layoutOf, tableLikeness } from './table-layout.js';
import { diceOfRows, finishTable, type ReadRow, requireRowCount, tableDice, textFaults } from './table-rows.js';

type Row = ReadRow & Span;

const NAME_THE_DICE = 'Name them in the header of the ranges, as in "2d6", or with ?dice=.';
const MAX_ID = 100;
/** A table that ends in "20+" or "100+" is for that die; "18+" could be for several. */
const OPEN_ENDED_DICE = [20, 100];

/** The row's range, or what is wrong with it. */
function spanOf({ cells }: CsvRow, layout: Layout): Span | string {
  const low = cells[layout.from] ?? '';
  const high = layout.to === undefined ? '' : (cells[layout.to] ?? '');
  const date = [low, high].find(isDate);
  if (date) {
    return `has the date ${quoted(date)} where its range should be. A spreadsheet turns a range such as 1-5 into a date: format the column as text, and type the range again.`;
  }
  if (!low) return 'has no range.';
  if (layout.weighted && !/^[1-9]\d{0,3}$/.test(low)) return `has ${quoted(low)} as its weight: write 1 or more.`;
  const [start, end] = [readSpan(low), readSpan(high || low)];
  if (!start || !end) return `has ${quoted(start ? high : low)} as its range: write it like 7, 1-5, 96-00 or 20+.`;
  if (high && start.from !== start.to) return `has two ranges, ${quoted(low)} and ${quoted(high)}.`;
  return { ...end, from: start.from };
}

/** Cells past the header's last are the rest of a sentence that was typed without quotes. */
function textOf({ cells }: CsvRow, { header, texts, from, to }: Layout, delimiter: string): string {
  const rest = cells.filter(
    (cell, column) => cell && column >= (header?.cells.length ?? 0) && column !== from && column !== to,
  );
  const named = texts.flatMap((column) => cells[column] || []).join(': ');
  const continues = !texts.length || texts.at(-1) === (header?.cells.length ?? 0) - 1;
  return [named, ...(continues ? rest : [])].filter(Boolean).join(delimiter === '\t' ? ' ' : `${delimiter} `);
}

function readRows(layout: Layout, delimiter: string, faults: FieldError[]): Row[] {
  const rows = layout.body.flatMap((line, index) => {
    const place = { row: line.row, pointer: `/rows/${index}` };
    const fault = (what: string) => faults.push(rowFault(place.pointer, place.row, what));
    const span = spanOf(line, layout);
    const text = textOf(line, layout, delimiter);
    const roll = (layout.link !== undefined && line.cells[layout.link]?.replace(/^\p{Pd}$/u, '')) || undefined;
    if (typeof span === 'string') fault(span);
    else if (!text && !roll) fault('has no text.');
    if (roll && (roll.length > MAX_ID || !formats.id.test(roll))) {
      fault(`rolls on ${quoted(roll)}, but a table's id is ${formats.id.allowed}, and at most ${MAX_ID} long.`);
    }
    faults.push(...textFaults(place, text));
    return typeof span === 'string' ? [] : { ...place, ...span, text, roll };
  });
  // A range that cannot be read would show as a gap too.
  return rows.length === layout.body.length ? rows : refuseRows('invalid-table', faults);
}

function layEndToEnd(rows: Row[]): void {
  let total = 0;
  for (const row of rows) {
    const weight = row.from;
    row.from = total + 1;
    total += weight;
    row.to = total;
  }
}

/** "00" is 100. So is "0", which a spreadsheet makes of it, where the table shows that; on a d10 it is 10. */
function readZeros(rows: Row[], dice: Dice | undefined): void {
  const { min, max } = dice ? rangeOf(dice) : { min: 1, max: rows.some(({ to }) => to === 99) ? 100 : 0 };
  if (min < 1) return;
  for (const row of rows) {
    if (!row.zeros || row.from < 0) continue;
    const written = row.zeros.length > 1 ? 10 ** Math.min(row.zeros.length, 3) : row.from > 10 ? 100 : 0;
    row.to = written || ([10, 100, 1000].includes(max) ? max : 0);
    row.from ||= row.to;
  }
}

function inferDice(rows: Row[], faults: FieldError[]): Dice {
  const open = rows.find(({ from, to }) => (to === Infinity ? !OPEN_ENDED_DICE.includes(from) : from === -Infinity));
  if (open) {
    const what = `has an open-ended range, so the dice cannot be told from the rows. ${NAME_THE_DICE}`;
    refuseRows('invalid-table', [...faults, rowFault(open.pointer, open.row, what)]);
  }
  const closed = rows.map((row) => (row.to === Infinity ? { ...row, to: row.from } : row));
  return diceOfRows(closed, NAME_THE_DICE);
}

function closeEnds(row: Row, { min, max }: { min: number; max: number }): ReadRow {
  const from = row.from === -Infinity ? Math.min(min, row.to) : row.from;
  return { ...row, from, to: row.to === Infinity ? Math.max(max, from) : row.to };
}

/** `notation` overrides the dice that the file names. */
export function tableFromCsv(text: string, notation?: string): Table {
  const sheet = readCsv(text, 'invalid-table', tableLikeness);
  const layout = layoutOf(sheet.rows);
  requireRowCount(layout.body.length);
  const named = notation ?? layout.dice;
  const namedDice = named === undefined ? undefined : tableDice(named);

  const faults: FieldError[] = [];
  const rows = readRows(layout, sheet.delimiter, faults);
  if (layout.weighted) layEndToEnd(rows);
  readZeros(rows, namedDice);
  const dice = namedDice ?? inferDice(rows, faults);
  const totals = rangeOf(dice);
  const drafts = rows.map((row) => closeEnds(row, totals));
  return finishTable(dice, drafts, faults);
}
