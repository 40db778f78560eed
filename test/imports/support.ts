import { readFileSync } from 'node:fs';
import type { FieldError } from '../../schemas/problem.js';
import type { Table } from '../../schemas/table.js';
import { isRefusal } from '../../src/rules/problems.js';

export const sample = (name: string) => readFileSync(new URL(`../fixtures/imports/${name}`, import.meta.url), 'utf8');

/** A table in one line: "1d6: 1-3 a | 4-6 b". */
export const outline = ({ dice, rows }: Table) =>
  `${dice}: ${rows.map(({ from, to, text }) => `${from}-${to} ${text}`).join(' | ')}`;

export function refusalOf(read: () => unknown): { code: string; detail: string; errors: FieldError[] } {
  try {
    read();
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { code: error.code, detail: error.message, errors: error.extensions.errors ?? [] };
  }
  throw new Error('The file was accepted.');
}
