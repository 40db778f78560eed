// A random table from rows of cells, whatever format they came in.

import type { FieldError } from '../../../schemas/problem.js';
import { type Dice, rangeOf } from '../../rules/engine/dice.js';
import { formats } from '../../rules/validation/formats.js';
import { quoted, refuseFile, refuseRows, rowFault, rowsNote } from '../faults.js';
import type { Grid, GridRow } from '../files/grid.js';
import { isEmptyCell, withDetails } from './columns.js';
import { consequenceColumns, readConsequences } from './consequence-cells.js';
import { type Layout, layoutOf } from './layout.js';
import { missingTablesNote, readLink, withRoll20Link } from './links.js';
import { isDate, readSpan, type Span, unreadableRange } from './range-cells.js';
import {
  diceOfRows,
  finishTable,
  namedDice,
  type ReadRow,
  requireRowCount,
  type TableOptions,
  type TableReading,
  textFaults,
} from './rows.js';
import { endsSentence } from './sentences.js';

type Row = ReadRow & Span;

const NAME_THE_DICE = 'Name them in the header of the ranges, as in "2d6", or with ?dice=.';
const MAX_ID = 100;
/** A spreadsheet takes a text such as "-2 to hit" for a formula, and saves the error. */
const SHEET_ERROR = /^(?:#(?:NAME\?|REF!|VALUE!|ERROR!|DIV\/0!|N\/A)|Err:\d{3})$/;
/** A table that ends in "20+" or "100+" is for that die; "18+" could be for several. */
const OPEN_ENDED_DICE = [20, 100];

/** The row's range, or what is wrong with it. */
function spanOf({ cells }: GridRow, layout: Layout): Span | string {
  const low = cells[layout.from] ?? '';
  const high = layout.to === undefined ? '' : (cells[layout.to] ?? '');
  const date = [low, high].find(isDate);
  if (date) {
    return `has the date ${quoted(date)} where its range should be. A spreadsheet turns a range such as 1-5 into a date: format the column as text, and type the range again.`;
  }
  if (!low) return 'has no range.';
  if (layout.weighted && !/^\d{1,5}(?:[.,]0)?$/.test(low))
    return `has ${quoted(low)} as its weight: write a whole number.`;
  const [start, end] = [readSpan(low), readSpan(high || low)];
  if (!start || !end) return unreadableRange(start ? high : low);
  if (high && start.from !== start.to) return `has two ranges, ${quoted(low)} and ${quoted(high)}.`;
  return { ...end, from: start.from };
}

/** A sentence needs no colon after it. A comma stays, as the author may have typed it: "5 ft., then". */
const joined = (texts: string[], mark = ':') =>
  texts
    .map((text, at) => (at === texts.length - 1 || (mark === ':' && endsSentence(text)) ? text : text + mark))
    .join(' ');

/** Cells past the header's last are the rest of a sentence that was typed without quotes. */
function textAndCells(row: GridRow, { labels, texts, from, to }: Layout, delimiter?: string) {
  const rest = row.cells.filter((cell, column) => cell && column >= labels.length && column !== from && column !== to);
  const continued = (text = '') => joined([text, ...rest].filter(Boolean), delimiter);
  const last = labels.findLastIndex((_, column) => column !== from && column !== to);
  const cells = row.cells.map((cell, column) => (column === last ? continued(cell) : cell));
  const text = texts.length ? joined(texts.flatMap((column) => cells[column] || [])) : continued();
  return { text, cells };
}

function readRows(layout: Layout, { delimiter }: Grid, options: TableOptions) {
  const faults: FieldError[] = [];
  const missingTables: string[] = [];
  const unread: GridRow[] = [];
  const columns = consequenceColumns(layout.labels, layout.details);
  const rows = layout.body.flatMap((line, index): Row | [] => {
    const place = { row: line.row, pointer: `/rows/${index}` };
    const fault = (what: string) => faults.push(rowFault(place.pointer, place.row, what));
    const span = spanOf(line, layout);
    const { text: main, cells } = textAndCells(line, layout, delimiter);
    const { consequences, applied, unread: isUnread } = readConsequences(cells, columns, main);
    if (isUnread) unread.push(line);
    const details = layout.details.filter((column) => !main || !applied.includes(column));
    const written = withRoll20Link(withDetails(main, cells, layout.labels, details), options, missingTables);
    const linkCell = line.cells[layout.link ?? -1] ?? '';
    const said =
      isEmptyCell(linkCell) || /^(?:no|none|n\/a)$/i.test(linkCell)
        ? written
        : { text: written.text, ...readLink(linkCell, written.text, options) };
    const { text, roll } = said;
    if (typeof span === 'string') fault(span);
    else if (!text && !roll) fault('has no text.');
    if (SHEET_ERROR.test(main)) fault(`has the spreadsheet's error ${quoted(main)} where its text should be.`);
    if (roll && (roll.length > MAX_ID || !formats.id.test(roll))) {
      fault(`rolls on ${quoted(roll)}, but a table's id is ${formats.id.allowed}, and at most ${MAX_ID} long.`);
    }
    faults.push(...textFaults(place, text));
    return typeof span === 'string' ? [] : { ...place, ...span, ...said, ...(consequences.length && { consequences }) };
  });
  // A range that cannot be read would show as a gap too.
  if (rows.length < layout.body.length) refuseRows('invalid-table', faults);
  const notes = [
    ...rowsNote(
      "A condition, damage or modifier will be applied to the caster's sheet",
      rows.filter((row) => row.consequences),
    ),
    ...rowsNote('A condition, damage, modifier or its duration could not be read, and is only text', unread),
    ...missingTablesNote(missingTables),
  ];
  return { rows: layout.weighted ? layEndToEnd(rows) : rows, faults, notes };
}

/** A weight of 0 takes no face, so its row is dropped. */
function layEndToEnd(weighted: Row[]): Row[] {
  const rows = weighted.filter(({ from }) => from > 0);
  let total = 0;
  for (const row of rows) {
    const weight = row.from;
    row.from = total + 1;
    total += weight;
    row.to = total;
  }
  return rows.length ? rows : refuseFile('invalid-table', 'Every row has a weight of 0.');
}

/** "00" is 100. So is "0", which a spreadsheet makes of it, where the table shows that; on a d10 it is 10. */
function readZeros(rows: Row[], dice: Dice | undefined): void {
  const { min, max } = dice ? rangeOf(dice) : { min: 1, max: rows.some(({ to }) => to === 99) ? 100 : 0 };
  if (min < 1) return;
  for (const row of rows) {
    if (!row.zeros || row.from < 0) continue;
    const written = row.zeros.length > 1 ? 10 ** Math.min(row.zeros.length, 4) : row.from > 10 ? 100 : 0;
    row.to = written || ([10, 100, 1000, 10_000].includes(max) ? max : 0);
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

function closeEnds({ zeros: _zeros, ...row }: Row, { min, max }: { min: number; max: number }): ReadRow {
  const from = row.from === -Infinity ? Math.min(min, row.to) : row.from;
  return { ...row, from, to: row.to === Infinity ? Math.max(max, from) : row.to };
}

export function tableFromGrid(grid: Grid, options: TableOptions): TableReading {
  const layout = layoutOf(grid, options);
  requireRowCount(layout.body.length);
  const { rows, faults, notes } = readRows(layout, grid, options);
  const notation = options.dice ?? layout.dice;
  const named = notation === undefined ? undefined : namedDice(notation, rows);
  readZeros(rows, named);
  const dice = named ?? inferDice(rows, faults);
  const totals = rangeOf(dice);
  const drafts = rows.map((row) => closeEnds(row, totals));
  const read = finishTable(dice, drafts, faults, options.irregular);
  return { table: read.table, notes: [...layout.notes, ...notes, ...read.notes] };
}
