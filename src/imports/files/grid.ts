// Rows of cells: what every format but JSON and YAML becomes before it is read.
import { type ImportCode, listed, quoted, refuseFile, withoutControls } from '../faults.js';

export interface GridRow {
  /** As a spreadsheet or an editor counts: from 1, empty rows included. */
  row: number;
  cells: string[];
}

export interface Grid {
  /** The name of its sheet, or the heading above it. */
  name?: string;
  rows: GridRow[];
  /** What parted the cells, if it is something that a sentence can hold too. */
  delimiter?: string;
  /** The format marks each row as an item of a list, so none is a title. */
  itemized?: boolean;
}

/** What a file is expected to hold. */
export interface FileKind {
  code: ImportCode;
  /** How much some rows look like it; 0 if they do not. */
  likeness(rows: GridRow[]): number;
}

export const MAX_ROWS = 30_000;
export const MAX_COLUMNS = 1000;
const MAX_LINE = 100_000;

/** The rows that are not empty, from records that begin at row 1. */
export const filledRows = (records: readonly (readonly string[])[]): GridRow[] =>
  records.flatMap((record, index) =>
    record.some((cell) => cell.trim())
      ? { row: index + 1, cells: record.map((cell) => withoutControls(cell).trim()) }
      : [],
  );

export function requireGridSize({ rows }: Grid, code: ImportCode): void {
  if (!rows.length) refuseFile(code, 'The file is empty.');
  if (rows.length > MAX_ROWS) refuseFile(code, `The file has more than ${MAX_ROWS} rows.`);
  const wide = rows.find(({ cells }) => cells.length > MAX_COLUMNS);
  if (wide) refuseFile(code, `Row ${wide.row} has more than ${MAX_COLUMNS} columns.`, wide.row);
}

/** The place of what a user asks for by its name, in any case, or by its number from 1; −1 if it is not there. */
export function placeOf(wanted: string, names: readonly (string | undefined)[]): number {
  const key = (name = '') => name.normalize('NFKC').trim().toLowerCase();
  const byName = names.findIndex((name) => key(name) === key(wanted));
  return byName < 0 && /^\d+$/.test(wanted) && Number(wanted) <= names.length ? Number(wanted) - 1 : byName;
}

/** The part of a file that `?sheet=` names, or else the only one that is `likely`. Several are never joined. */
export function chosenPart<Part extends { name?: string }>(
  parts: readonly Part[],
  code: ImportCode,
  sheet: string | undefined,
  likely: (part: Part) => boolean = () => true,
): { part: Part; notes: string[] } {
  const names = parts.map(({ name }) => name);
  const labels = names.map((name, index) => (name ? `${index + 1} (${quoted(name)})` : `${index + 1}`));
  const choices = `The file has ${parts.length} sheets or tables: ${listed(labels)}. Choose one with ?sheet=, by its name or number.`;
  if (sheet !== undefined) {
    return {
      part: parts[placeOf(sheet, names)] ?? refuseFile(code, `There is no ${quoted(sheet)}. ${choices}`),
      notes: [],
    };
  }
  const [part, second] = parts.length > 1 ? parts.filter(likely) : parts;
  if (!part || second) refuseFile(code, parts.length ? choices : 'The file is empty.');
  return { part, notes: parts.length > 1 ? [`Only ${labels[parts.indexOf(part)]} was read. ${choices}`] : [] };
}

/** A header without its case, spacing, punctuation or a note in brackets: "Casting_Time (rds)" is `castingtime`. */
export const headerKey = (header: string): string =>
  header
    .slice(0, 100)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\([^()]*\)|[^\p{L}\d%#]/gu, '');

/** Long sheets repeat their header on each page. */
export const repeats = (header: GridRow | undefined, { cells }: GridRow): boolean =>
  header?.cells.every((cell, column) => cell.toLowerCase() === (cells[column] ?? '').toLowerCase()) ?? false;

export const filled = ({ cells }: GridRow): string[] => cells.filter(Boolean);

export const widthOf = (rows: GridRow[]): number => rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);

export function linesOf(text: string, code: ImportCode): string[] {
  const lines = text.trimEnd().split(/\r\n?|\n/, MAX_ROWS + 1);
  const long = lines.findIndex((line) => line.length > MAX_LINE) + 1;
  if (long) refuseFile(code, `Line ${long} has more than ${MAX_LINE} characters.`, long);
  return lines.length > MAX_ROWS ? refuseFile(code, `The file has more than ${MAX_ROWS} lines.`) : lines;
}

/** The label of a row that adds up the others. */
export const isTotal = (cell: string): boolean => /^(?:(?:grand |sub-? ?)?totals?(?: spells)?|sum):?$/i.test(cell);
