// What each column beside the ranges is for, and the text that they give a row.
import { listed, quoted, refuseFile } from '../faults.js';
import { type GridRow, headerKey, placeOf } from '../files/grid.js';
import { BOOKKEEPING, DETAIL, isDice, isForTheGm, LINK, NAME, TEXT } from './headers.js';
import { isRangeLike } from './range-cells.js';

export interface Roles {
  /** The columns of text. Without a header none is named, and every cell but the range is text. */
  texts: number[];
  /** These follow the text, each under its header. */
  details: number[];
  link?: number;
  dropped: number[];
}

/** Enough rows to tell a column of ranges from a column of text. */
const SAMPLE_ROWS = 200;

export const columnOf = (rows: GridRow[], column: number): string[] =>
  rows.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => cells[column] || []);

export function isMostly(rows: GridRow[], column: number, test: (cell: string) => boolean): boolean {
  const cells = columnOf(rows, column);
  return cells.length > 0 && cells.filter(test).length * 2 >= cells.length;
}

export const columnNames = (labels: string[], columns: number[]): string =>
  listed(columns.map((column) => (labels[column] ? quoted(labels[column]) : `column ${column + 1}`)));

/** What to send to choose these columns: "?column=Minor,Item". */
export function columnQuery(labels: string[], columns: number[]): string {
  const isPlain = (label = '') => /^\p{L}[\p{L}\d ()]{0,40}$/u.test(label);
  const names = columns.map((at) =>
    isPlain(labels[at]) && placeOf(labels[at] ?? '', labels) === at ? labels[at] : at + 1,
  );
  return `?column=${names.join(',')}`;
}

/** The columns that `?column=` names. A header may have a comma of its own. */
export function chosenColumns(wanted: string, labels: string[]): number[] {
  const names = placeOf(wanted, labels) < 0 ? wanted.split(',') : [wanted];
  const columns = names.map((name) => placeOf(name.trim(), labels));
  if (!columns.includes(-1)) return columns;
  const known = labels.some(Boolean)
    ? `The columns are ${columnNames(labels, [...labels.keys()])}.`
    : `The file has no header, so name a column by its number, from 1 to ${labels.length}.`;
  return refuseFile('invalid-table', `There is no column ${quoted(wanted)}. ${known}`);
}

/**
 * `others` are the columns that are not ranges. Two that could each be a table's text are never joined unasked.
 * `chosen` are the texts that the user named, and `picked` the ranges.
 */
export function rolesOf(
  labels: string[],
  body: GridRow[],
  others: number[],
  chosen?: number[],
  picked: number[] = [],
): Roles {
  const keys = labels.map(headerKey);
  const used = others.filter((column) => body.some(({ cells }) => cells[column]));
  const forGm = used.filter((column) => isForTheGm(labels[column] ?? ''));
  const open = used.filter((column) => !forGm.includes(column));
  const headed = (pattern: RegExp) => open.filter((column) => pattern.test(keys[column] ?? ''));
  const link = headed(LINK).find((column) => !isMostly(body, column, isDice));
  const [names, known, bookkeeping] = [headed(NAME), headed(TEXT), headed(BOOKKEEPING)];
  const rest = open.filter((column) => column !== link && !bookkeeping.includes(column) && !names.includes(column));
  const isFigure = (column: number) => isMostly(body, column, (cell) => isDice(cell) || isRangeLike(cell));
  const prose = rest.filter(
    (column) => known.includes(column) || !(DETAIL.test(keys[column] ?? '') || isFigure(column)),
  );

  const twins = known.filter((column) => known.some((other) => other !== column && keys[other] === keys[column]));
  const rivals = known.length ? twins : prose;
  if (!chosen && rivals.length > 1) {
    const example = columnQuery(labels, [...picked, ...rivals.slice(0, 1)]);
    const fix = `Choose one, as in ${example}, or name several, with commas between, to join them.`;
    refuseFile('invalid-table', `${columnNames(labels, rivals)} could each be the table's text. ${fix}`);
  }
  // "Hidden danger" may be the text, and "GM notes" must not be.
  if (!chosen && forGm.length && rest.length && !prose.length && !names.length) {
    const example = columnQuery(labels, [...picked, ...forGm.slice(0, 1)]);
    const doubt = `${columnNames(labels, forGm)} may be for the GM alone, but no other column is plainly the text`;
    refuseFile('invalid-table', `${doubt}. Choose the one that players should read, as in ${example}.`);
  }
  const likeliestFirst = [known, prose, names, rest.slice(0, 1), forGm.slice(0, 1), bookkeeping];
  const main = chosen ?? likeliestFirst.find((columns) => columns.length) ?? [];
  const texts = [...new Set([...(chosen ? [] : names), ...main])];
  const isPassedOver = (column: number) => chosen && (prose.includes(column) || !labels[column]);
  const details = rest.filter((column) => !texts.includes(column) && !isPassedOver(column));
  const dropped = used.filter((column) => column !== link && !texts.includes(column) && !details.includes(column));
  return { texts, details, link, dropped };
}

export const isEmptyCell = (cell: string): boolean => /^\p{Pd}*$/u.test(cell);

const sentence = (text: string) => (/[.!?…:]["'”’)]?$|^$/.test(text.slice(-2)) ? text : `${text}.`);

/** "It glows." with a Duration of "1 hour" is "It glows. Duration: 1 hour." */
export function withDetails(text: string, cells: string[], labels: string[], details: number[]): string {
  const told = details.flatMap((column) => {
    const [label, cell = ''] = [labels[column], cells[column]];
    return isEmptyCell(cell) ? [] : label ? `${label.replace(/:$/, '')}: ${cell}` : cell;
  });
  return told.length ? [text, ...told].map(sentence).join(' ').trim() : text;
}
