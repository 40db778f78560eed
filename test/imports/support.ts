import { readFileSync } from 'node:fs';
import type { FieldError } from '../../schemas/problem.js';
import type { Table } from '../../schemas/table.js';
import { readSpellFile, readTableFile } from '../../src/imports/index.js';
import { isRefusal } from '../../src/rules/problems.js';

export const sample = (name: string) => readFileSync(new URL(`../fixtures/imports/${name}`, import.meta.url), 'utf8');

/** A table in one line: "1d6: 1-3 a | 4-6 b". */
export const outline = ({ dice, rows }: Table) =>
  `${dice}: ${rows.map(({ from, to, text }) => `${from}-${to} ${text}`).join(' | ')}`;

export async function refusalOf(
  read: Promise<unknown>,
): Promise<{ code: string; detail: string; errors: FieldError[] }> {
  try {
    await read;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { code: error.code, detail: error.message, errors: error.extensions.errors ?? [] };
  }
  throw new Error('The file was accepted.');
}

/** Text is sent as CSV and anything else as JSON, unless `as` says otherwise. */
function fileOf(content, as?: string, charset?: string) {
  const isData = typeof content !== 'string' && !(content instanceof Uint8Array);
  const bytes = Buffer.from(isData ? JSON.stringify(content) : content);
  return { bytes, mediaType: as ?? (isData ? 'application/json' : 'text/csv'), charset };
}

export const readTable = (content, { as, charset, ...options }: Record<string, string | boolean | undefined> = {}) =>
  readTableFile({
    file: fileOf(content, as as string, charset as string),
    tableId: 'surge',
    tableIds: ['mishap', 'wild-magic'],
    ...options,
  });

export const tableFrom = async (content, options?) => (await readTable(content, options)).table;

export const readSpells = (content, as?: string, sheet?: string) => readSpellFile({ file: fileOf(content, as), sheet });

export async function spellsFrom(content, as?: string) {
  const { spells, unread } = await readSpells(content, as);
  return { spells: spells.map(({ spell }) => spell), unread };
}
