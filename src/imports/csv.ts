// CSV text as rows of cells, whichever of the three delimiters it was saved with.
import { CsvError, type Options, parse } from 'csv-parse/sync';
import { type ImportCode, refuseFile } from './faults.js';

export interface CsvRow {
  /** As a spreadsheet counts: from 1, empty rows included. */
  row: number;
  cells: string[];
}

export interface Grid {
  rows: CsvRow[];
  delimiter: string;
}

export const MAX_CSV_ROWS = 30_000;
export const MAX_CSV_COLUMNS = 1000;

const DELIMITERS = ['\t', ';', ','];
const SAMPLE = { characters: 32_768, rows: 100 };
// Quotes are relaxed for the inch marks and speech that people type into unquoted cells.
const OPTIONS: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  bom: true,
  ignore_last_delimiters: MAX_CSV_COLUMNS + 1,
};
const QUOTE_LEFT_OPEN = /^"[^"\r\n]*[\r\n]/;

/** Quotes that the parser leaves: `="1-5"`, which keeps a cell from becoming a date, and `"V, S" ` with its space. */
const STILL_QUOTED = /^="([^"]*)"$|^"([^"]*)" +$/;

const cleaned = (cell: string) => cell.replace(STILL_QUOTED, '$1$2').replace(/\r\n?/g, '\n').trim();

const filledRows = (records: string[][]): CsvRow[] =>
  records
    .map((cells, index) => ({ row: index + 1, cells: cells.map(cleaned) }))
    .filter(({ cells }) => cells.some(Boolean));

/** A spreadsheet may save a million empty rows after the last full one. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ' \t\r\n,;'.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.slice(end).search(/[\r\n]/);
  return lineEnd < 0 ? text : text.slice(0, end + lineEnd);
}

function bestDelimiter(text: string, score: (rows: CsvRow[]) => number): string {
  const sample = text.slice(0, SAMPLE.characters);
  const scores = DELIMITERS.map((delimiter) =>
    score(filledRows(parse(sample, { ...OPTIONS, delimiter, to: SAMPLE.rows, skip_records_with_error: true }))),
  );
  return DELIMITERS[scores.lastIndexOf(Math.max(...scores))] ?? ',';
}

function recordsOf(text: string, code: ImportCode, options: Options): string[][] {
  try {
    return parse(text, { ...OPTIONS, ...options, to: MAX_CSV_ROWS + 1 });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + 1;
    return refuseFile(
      code,
      `Row ${row} has a quote (") that is not closed. Inside a quoted cell, write it twice.`,
      row,
    );
  }
}

/** The rows that are not empty. `score` rates a reading of the file's start, and so chooses the delimiter. */
export function readCsv(file: string, code: ImportCode, score: (rows: CsvRow[]) => number): Grid {
  const text = withoutEmptyEnd(file);
  if (text.slice(0, 4).includes('\0')) refuseFile(code, 'The file is not UTF-8 text. Save it as "CSV UTF-8".');
  const delimiter = bestDelimiter(text, score);
  const records = recordsOf(text, code, { delimiter });
  if (records.length > MAX_CSV_ROWS) refuseFile(code, `The file has more than ${MAX_CSV_ROWS} rows.`);
  const wide = records.findIndex((cells) => cells.length > MAX_CSV_COLUMNS) + 1;
  if (wide) refuseFile(code, `Row ${wide} has more than ${MAX_CSV_COLUMNS} columns.`, wide);
  // A quote left open swallows the rows up to the next one; a strict reading tells that from a quoted verse.
  if (records.some((cells) => cells.some((cell) => QUOTE_LEFT_OPEN.test(cell)))) {
    recordsOf(text, code, { delimiter, relax_quotes: false });
  }
  const rows = filledRows(records);
  if (!rows.length) refuseFile(code, 'The file is empty.');
  return { rows, delimiter };
}

/** A header without its case, spacing, punctuation or a note in brackets: "Casting_Time (rds)" is `castingtime`. */
export const headerKey = (header: string): string =>
  header
    .slice(0, 100)
    .toLowerCase()
    .replace(/\([^()]*\)|[^\p{L}\d%#]/gu, '');

/** Long sheets repeat their header on each page. */
export const repeats = (header: CsvRow | undefined, { cells }: CsvRow): boolean =>
  header?.cells.every((cell, column) => cell === (cells[column] ?? '')) ?? false;
