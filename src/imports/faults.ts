// What the readers share when they say no.
import { stripVTControlCharacters } from 'node:util';
import type { FieldError } from '../../schemas/problem.js';
import { clipped } from '../rules/engine/words.js';
import { firstOf, refuse } from '../rules/problems.js';

export type ImportCode = 'invalid-table' | 'invalid-spells';

export function refuseRows(code: ImportCode, errors: FieldError[]): never {
  const inOrder = errors.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));
  return refuse(code, firstOf(inOrder), { errors: inOrder });
}

/** A fault of the file as a whole, or one that stops it from being read at `row`. */
export function refuseFile(code: ImportCode, detail: string, row?: number): never {
  return refuseRows(code, [{ pointer: '', detail, ...(row && { row }) }]);
}

/** `what` ends the sentence "Row 7 …". */
export const rowFault = (pointer: string, row: number, what: string): FieldError => ({
  pointer,
  row,
  detail: `Row ${row} ${what}`,
});

/** A user's text, made fit to send back and to store. */
export const excerpt = (text: string, length: number): string =>
  clipped(text, length).toWellFormed().replaceAll('\0', '\uFFFD');

export const quoted = (text: string): string => JSON.stringify(excerpt(text, 60));

const MAX_LISTED = 10;

/** "a, b and c", or the first ten and how many more. */
export function listed(items: readonly (string | number)[]): string {
  const more = items.length - MAX_LISTED;
  const shown = more > 0 ? [...items.slice(0, MAX_LISTED), `${more} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : `${shown[0]}`;
}

/** "Rolled again: rows 3 and 4.", or no note when there are no rows. */
export const rowsNote = (what: string, rows: readonly { row: number }[]): string[] =>
  rows.length ? [`${what}: ${rows.length > 1 ? 'rows' : 'row'} ${listed(rows.map(({ row }) => row))}.`] : [];

/** Text with "\n" as its only control character. U+0000 stays, to be refused: it marks a file that is not text. */
export function withoutControls(text: string): string {
  if (!/[\p{Cc}\u2028\u2029]/u.test(text)) return text;
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\0]/gu, (control) => (control === '\t' ? ' ' : ''));
}
