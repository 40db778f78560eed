// Delimited text as a grid, whichever delimiter it was saved with.
import { CsvError, type Options, parse } from 'csv-parse/sync';
import { type ImportCode, refuseFile } from '../faults.js';
import { type FileKind, filledRows, type Grid, MAX_COLUMNS, MAX_ROWS } from './grid.js';

/** Of two that read equally well, the later one is taken. */
const DELIMITERS = ['|', '\t', ';', ','];
const SAMPLE = { characters: 32_768, rows: 100 };
// Quotes are relaxed for the inch marks and speech that people type into unquoted cells.
const OPTIONS: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  ignore_last_delimiters: MAX_COLUMNS + 1,
};
const QUOTE_LEFT_OPEN = /^"[^"\r\n]*[\r\n]/;

/** Quotes that the parser leaves: `="1-5"`, which keeps a cell from becoming a date, and `"V, S" ` with its space. */
const STILL_QUOTED = /^="([^"]*)"$|^"([^"]*)" +$/;

const rowsOf = (records: string[][]) =>
  filledRows(records.map((cells) => cells.map((cell) => cell.replace(STILL_QUOTED, '$1$2'))));

/** A spreadsheet may save a million empty rows after the last full one. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ' \t\r\n,;'.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.slice(end).search(/[\r\n]/);
  return lineEnd < 0 ? text : text.slice(0, end + lineEnd);
}

/** The start of the text, read with the delimiter that makes it most like its kind of file. */
export function bestSample(text: string, { likeness }: FileKind) {
  const start = text.slice(0, SAMPLE.characters);
  const samples = DELIMITERS.map((delimiter) => {
    const rows = rowsOf(parse(start, { ...OPTIONS, delimiter, to: SAMPLE.rows, skip_records_with_error: true }));
    return { delimiter, rows, likeness: likeness(rows) };
  });
  return samples.reduce((best, sample) => (sample.likeness >= best.likeness ? sample : best));
}

function recordsOf(text: string, code: ImportCode, options: Options): string[][] {
  try {
    return parse(text, { ...OPTIONS, ...options, to: MAX_ROWS + 1 });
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

export function readCsv(file: string, code: ImportCode, delimiter: string): Grid {
  const text = withoutEmptyEnd(file);
  const records = recordsOf(text, code, { delimiter });
  if (records.length > MAX_ROWS) refuseFile(code, `The file has more than ${MAX_ROWS} rows.`);
  // A quote left open swallows the rows up to the next one; a strict reading tells that from a quoted verse.
  if (records.some((cells) => cells.some((cell) => QUOTE_LEFT_OPEN.test(cell)))) {
    recordsOf(text, code, { delimiter, relax_quotes: false });
  }
  return { rows: rowsOf(records), ...(delimiter !== '\t' && { delimiter }) };
}
