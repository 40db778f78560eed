// Which of a table's columns holds its ranges.
import { refuseFile } from '../faults.js';
import { type GridRow, headerKey, widthOf } from '../files/grid.js';
import { columnNames, columnOf, columnQuery, isEmptyCell, isMostly } from './columns.js';
import { DETAIL, diceIn, FROM, isDice, RANGE, TO, WEIGHT } from './headers.js';
import { isRangeLike, readSpan } from './range-cells.js';

export interface Ranges {
  /** The column of ranges, or of their lower ends, or of weights. */
  from: number;
  to?: number;
  weighted: boolean;
  /** The ranges of other tables that share these rows, if the user chose `from` among them. */
  rivals?: number[];
}

/** Two unnamed columns are the ends of one range if each row starts just after another one ends. */
function areEnds(body: GridRow[], from: number, to: number): boolean {
  if (to !== from + 1) return false;
  const isNumber = (cell: string) => /^[-+−]?\d+(?:[.,]0)?$/.test(cell);
  if (!isMostly(body, from, isNumber) || !isMostly(body, to, isNumber)) return false;
  const rises = body.filter(({ cells }) => (readSpan(cells[to] ?? '')?.to || Infinity) >= Number(cells[from]));
  return rises.length * 2 > body.length;
}

/** Where tables share their rows, each has a dash beside the rows that it lacks, and those may be most of them. */
function hasDashedRanges(body: GridRow[], column: number): boolean {
  const cells = columnOf(body, column);
  const ranges = cells.filter((cell) => !isEmptyCell(cell));
  return ranges.length < cells.length && ranges.every(isRangeLike) && ranges.some((cell) => readSpan(cell)?.from === 1);
}

function numericColumns(body: GridRow[], keys: string[]): number[] {
  const columns = Array.from({ length: widthOf(body) }, (_, column) => column);
  const dashed = columns.map((at) => !DETAIL.test(keys[at] ?? '') && hasDashedRanges(body, at));
  const full = columns.map((at) => isMostly(body, at, isRangeLike) && !columnOf(body, at).some(isDice));
  return columns.filter(
    (at) => full[at] || (dashed[at] && [at - 1, at + 1].some((next) => full[next] || dashed[next])),
  );
}

function refuseShared(labels: string[], shared: number[], chosen: number[]): never {
  const example = columnQuery(labels, [...shared.slice(0, 1), ...chosen.filter((at) => !shared.includes(at))]);
  return refuseFile(
    'invalid-table',
    `The ranges could be in ${columnNames(labels, shared)}. Choose one, as in ${example}, and rows with a dash or nothing there are skipped. ` +
      'If they are the two ends of one range, head them "From" and "To".',
  );
}

/** `chosen` are the columns that the user named: one of several ranges side by side, or a text with ranges on its left. */
export function rangeColumns(body: GridRow[], labels: string[], chosen: number[]): Ranges {
  const keys = labels.map(headerKey);
  const low = keys.findIndex((key) => FROM.test(key));
  const high = keys.findIndex((key) => TO.test(key));
  if (
    low >= 0 &&
    high >= 0 &&
    low === keys.findLastIndex((key) => FROM.test(key)) &&
    isMostly(body, low, isRangeLike)
  ) {
    return { from: low, to: high, weighted: false };
  }

  const numeric = numericColumns(body, keys);
  const weights = numeric.filter((column) => WEIGHT.test(keys[column] ?? ''));
  const named = numeric.filter((column) => RANGE.test(keys[column] ?? '') || diceIn(labels[column] ?? '').length);
  const candidates = [named, weights, numeric].find((columns) => columns.length) ?? [];
  const [from, second, third] = candidates;
  if (from === undefined) return refuseFile('invalid-table', 'No column holds ranges, such as 1-5, in most rows.');
  const only = (column: number) => ({ from: column, weighted: weights.includes(column) });

  const shared = candidates.filter(
    (column, at) => candidates[at - 1] === column - 1 || candidates[at + 1] === column + 1,
  );
  const [picked, another] = shared.filter((column) => chosen.includes(column));
  if (another !== undefined) refuseShared(labels, shared, chosen);
  if (picked !== undefined) return { ...only(picked), rivals: shared.filter((column) => column !== picked) };

  const next = from + 1;
  const mayEnd = second === undefined ? !keys[next] || next === high : second === next && third === undefined;
  if (mayEnd && areEnds(body, from, next)) return { from, to: next, weighted: false };
  if (second === undefined) return only(from);
  const nearest = candidates.findLast((column) => column < (chosen[0] ?? 0));
  if (shared.includes(nearest ?? from)) refuseShared(labels, shared, chosen);
  if (nearest !== undefined) return only(nearest);
  return refuseFile(
    'invalid-table',
    `Columns ${from + 1} and ${second + 1} could both be the ranges. Head the ranges "Roll", or "From" and "To". ` +
      'If two tables stand side by side, name the text of one with ?column=.',
  );
}
