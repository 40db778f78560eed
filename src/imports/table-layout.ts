// Finds the header of a table's CSV, and what each column is for.
import { MAX_SIDES } from '../rules/engine/dice.js';
import { type CsvRow, headerKey, repeats } from './csv.js';
import { refuseFile } from './faults.js';
import { isRangeLike, readSpan } from './range-cells.js';

export interface Layout {
  header?: CsvRow;
  body: CsvRow[];
  /** The column of ranges, or of their lower ends, or of weights. */
  from: number;
  to?: number;
  weighted: boolean;
  /** The columns of text; without a header, none is named and every other cell is text. */
  texts: number[];
  link?: number;
  /** The dice that the header or the title names. */
  dice?: string;
}

const RANGE = /^(?:(?:dice|die)?(?:roll|range)(?:s|ed|result)?|dice|die|total|score|%|percent(?:ile)?)$/;
const FROM = /^(?:roll|range)?(?:from|min|minimum|low|lower|lo|start)(?:roll|range)?$/;
const TO = /^(?:roll|range)?(?:to|max|maximum|high|upper|hi|end)(?:roll|range)?$/;
const WEIGHT = /^weights?$/;
const NAME = /^(?:name|title)$/;
const TEXT = /^(?:text|(?:result|effect|outcome|mishap|event)s?(?:text)?|entry|description|desc)$/;
const LINK = /^(?:roll|thenroll|rollon|thenrollon|nexttable|subtable)$/;
const DICE = /(?<![\p{L}\d])\d{0,4}d(?:\d{1,4}|%|f)(?: ?[-+−] ?(?:\d{0,4}d)?\d{1,4})*(?![\p{L}\d])/giu;
/** Enough rows to tell a column of ranges from a column of text. */
const SAMPLE_ROWS = 200;

const filled = ({ cells }: CsvRow) => cells.filter(Boolean);

const diceIn = (cell: string): string[] => cell.slice(0, 200).replace(/d00\b/i, 'd100').match(DICE) ?? [];

const isDice = (cell: string) => diceIn(cell)[0] === cell;

/** A range with something beside it. */
const isTableRow = (row: CsvRow): boolean => filled(row).length > 1 && row.cells.some(isRangeLike);

/** A row that starts with its range counts twice, as numbers also follow the commas of a sentence. */
export const tableLikeness = (rows: CsvRow[]): number =>
  rows.filter(isTableRow).reduce((sum, row) => sum + (isRangeLike(filled(row)[0] ?? '') ? 2 : 1), 0);

const columnOf = (rows: CsvRow[], column: number) =>
  rows.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => cells[column] || []);

function isMostly(rows: CsvRow[], column: number, test: (cell: string) => boolean): boolean {
  const cells = columnOf(rows, column);
  return cells.length > 0 && cells.filter(test).length * 2 >= cells.length;
}

/** Two unnamed columns are the ends of one range if each row starts just after another one ends. */
function areEnds(body: CsvRow[], from: number, to: number): boolean {
  if (to !== from + 1) return false;
  const isNumber = (cell: string) => /^[-+−]?\d+(?:[.,]0)?$/.test(cell);
  if (!isMostly(body, from, isNumber) || !isMostly(body, to, isNumber)) return false;
  const rises = body.filter(({ cells }) => (readSpan(cells[to] ?? '')?.to || Infinity) >= Number(cells[from]));
  return rises.length * 2 > body.length;
}

function rangeColumns(body: CsvRow[], labels: string[]): Pick<Layout, 'from' | 'to' | 'weighted'> {
  const keys = labels.map(headerKey);
  const low = keys.findIndex((key) => FROM.test(key));
  const high = keys.findIndex((key) => TO.test(key));
  if (low >= 0 && high >= 0 && low === keys.findLastIndex((key) => FROM.test(key))) {
    return { from: low, to: high, weighted: false };
  }

  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const numeric = Array.from({ length: width }, (_, column) => column).filter(
    (column) => isMostly(body, column, isRangeLike) && !columnOf(body, column).some(isDice),
  );
  const weights = numeric.filter((column) => WEIGHT.test(keys[column] ?? ''));
  const named = numeric.filter((column) => RANGE.test(keys[column] ?? '') || diceIn(labels[column] ?? '').length);
  const [from, second, third] = [named, weights, numeric].find((columns) => columns.length) ?? [];
  if (from === undefined) return refuseFile('invalid-table', 'No column holds ranges, such as 1-5, in most rows.');
  const next = from + 1;
  const mayEnd = second === undefined ? !keys[next] || next === high : second === next && third === undefined;
  if (mayEnd && areEnds(body, from, next)) return { from, to: next, weighted: false };
  if (second === undefined) return { from, weighted: weights.includes(from) };
  return refuseFile(
    'invalid-table',
    `Columns ${from + 1} and ${second + 1} could both be the ranges. Keep one row of the table on each line, ` +
      'and head the ranges "Roll", or "From" and "To".',
  );
}

function namedDice(titles: CsvRow[], rangeLabels: string[]): string | undefined {
  const [inHeader] = rangeLabels.flatMap((label) => (/^(?:%|percentile)$/i.test(label) ? 'd100' : diceIn(label)));
  const inTitles = new Set(titles.flatMap(filled).flatMap(diceIn));
  return inHeader ?? (inTitles.size === 1 ? [...inTitles][0] : undefined);
}

/** A note between or below the rows. One that starts with a digit may be a row that lost its delimiter. */
const isNote = (row: CsvRow, from: number) =>
  filled(row).length === 1 && row.cells.slice(0, from + 1).some((cell) => /^\D/.test(cell) && !isRangeLike(cell));

function isHeader(row: CsvRow): boolean {
  return filled(row).length > 1 && filled(row).some((cell) => isRangeLabel(cell) || TEXT.test(headerKey(cell)));
}

const isRangeLabel = (cell: string) =>
  [RANGE, FROM, WEIGHT].some((label) => label.test(headerKey(cell))) || isDice(cell);

/** A year or a date in a title is not a total of the dice. */
const holdsTotal = ({ cells }: CsvRow) => cells.some((cell) => (readSpan(cell)?.from ?? Infinity) <= MAX_SIDES);

function headerOf(rows: CsvRow[], firstRange: number): CsvRow | undefined {
  const firstTotal = rows.findIndex((row) => isTableRow(row) && holdsTotal(row));
  const known = rows.slice(0, Math.max(firstRange, firstTotal)).findLast((row) => isHeader(row) && !isTableRow(row));
  // A header in words that we do not know is a row of several cells just above the first range.
  const above = rows[firstRange - 1];
  return known ?? (above && filled(above).length > 1 ? above : undefined);
}

export function layoutOf(rows: CsvRow[]): Layout {
  const first = rows.findIndex(isTableRow);
  if (first < 0) {
    refuseFile('invalid-table', 'No row has a range, such as 1-5, and text, with a comma, semicolon or tab between.');
  }
  const header = headerOf(rows, first);
  const start = header ? rows.indexOf(header) + 1 : first;
  const below = rows.slice(start).filter((row) => !repeats(header, row));
  const labels = header?.cells ?? [];
  const range = rangeColumns(below.filter(isTableRow), labels);
  const body = below.filter((row) => !isNote(row, range.from));

  const others = [...labels.keys()].filter((column) => column !== range.from && column !== range.to);
  const keyAt = (column: number) => headerKey(labels[column] ?? '');
  const link = others.find((column) => LINK.test(keyAt(column)) && !isMostly(body, column, isDice));
  const hasText = others.some((column) => TEXT.test(keyAt(column)));
  const texts = others.filter((column) =>
    hasText ? TEXT.test(keyAt(column)) || NAME.test(keyAt(column)) : column !== link,
  );
  const titles = rows.slice(0, header ? start - 1 : start);
  const rangeLabels = labels.filter((_, column) => !others.includes(column));
  return { header, body, ...range, texts, link, dice: namedDice(titles, rangeLabels) };
}
