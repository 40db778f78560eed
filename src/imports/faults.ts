// What the readers share when they say no.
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

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
