// Gives a column of ranges to rows that have none: from the numbers that start their lines, or else a face for each.
import { quoted, refuseFile } from '../faults.js';
import { filled, type Grid, type GridRow, headerKey, repeats } from '../files/grid.js';
import { chosenColumns, isMostly } from './columns.js';
import { DETAIL, diceIn, isDice, isForTheGm, isHeader, isRangeLabel, isTextHeader, ODDS } from './headers.js';
import { linesFrom, numberedRows } from './numbered-lines.js';
import { isRangeLike, unreadableRange } from './range-cells.js';
import { requireRowCount, type TableOptions } from './rows.js';
import { endsSentence, startsInLowerCase } from './sentences.js';
import { requireOneTable, titlesOf } from './titles.js';

/** Rows that give their own odds, in a form that cannot be read, must not get a face each. */
function requireNoRanges({ cells: labels }: GridRow, body: GridRow[]): void {
  const odds = labels.find((label) => ODDS.test(headerKey(label)));
  if (odds) {
    const fix = 'head it "Weight" and fill it with whole numbers, such as 25';
    refuseFile('invalid-table', `To go by the column ${quoted(odds)}, ${fix}.`);
  }
  const isMeantAsRange = (cell = '') => /^\P{L}*\d/u.test(cell) && !diceIn(cell).length;
  const column = labels.findIndex(
    (label, at) =>
      (isDice(label.replace(/^'|'$/g, '')) || (isRangeLabel(label) && !DETAIL.test(headerKey(label)))) &&
      isMostly(body, at, isMeantAsRange),
  );
  const first = body.find(({ cells }) => isMeantAsRange(cells[column]));
  if (first) refuseFile('invalid-table', `Row ${first.row} ${unreadableRange(first.cells[column] ?? '')}`, first.row);
}

function withFaces(titles: GridRow[], header: GridRow, body: GridRow[]) {
  // The faces go after the header's last column, so that the others keep their numbers.
  const withFace = (cells: string[], face: string) => [
    ...header.cells.map((_, at) => cells[at] ?? ''),
    face,
    ...cells.slice(header.cells.length),
  ];
  if (body.length) requireRowCount(body.length);
  const rows = body.map(({ row, cells }, index) => ({ row, cells: withFace(cells, `${index + 1}`) }));
  const [first] = body;
  if (!first) refuseFile('invalid-table', 'The file has a header, but no rows.');
  const note = `The rows have no numbers, so each takes one face of the die, from row ${first.row} on.`;
  return { rows: [...titles, { ...header, cells: withFace(header.cells, 'Roll') }, ...rows], notes: [note] };
}

/** "GM notes" heads a column, but "hidden by magic" is the rest of a sentence. */
const headsColumn = (cell: string) =>
  isTextHeader(cell) ||
  (isForTheGm(cell) && cell.split(' ').length <= 3 && !startsInLowerCase(cell) && !endsSentence(cell));

export function withRanges(
  { rows, delimiter, itemized }: Grid,
  { column, dice }: TableOptions,
): { rows: GridRow[]; notes: string[] } {
  const lines = linesFrom(rows, delimiter);
  const numbered = numberedRows(lines, itemized);
  if (numbered) return numbered;
  if (lines.filter(({ whole }) => isRangeLike(whole)).length * 2 > lines.length) {
    refuseFile('invalid-table', 'The rows have numbers, but no text beside them.');
  }

  const wide = rows.filter((row) => filled(row).length > 1);
  const top = rows.slice(0, 10);
  // Under a header, a column that few rows fill is a column all the same.
  const isHeaded = top.find((row) => row === wide[0])?.cells.some(headsColumn);
  const isList =
    (wide.length * 2 < rows.length && !isHeaded) ||
    top.some((row) => filled(row).length === 1 && isTextHeader(filled(row).join('')));
  const header = isList ? undefined : (top.find(isHeader) ?? (column === undefined ? undefined : wide[0]));
  if (header) {
    const below = rows.slice(rows.indexOf(header) + 1);
    requireNoRanges(header, below);
    requireOneTable(below, header);
    const chosen = column === undefined ? undefined : chosenColumns(column, header.cells);
    const body = rows.filter(
      (row) => row.row > header.row && !repeats(header, row) && (chosen?.some((at) => row.cells[at]) ?? true),
    );
    return withFaces(rows.slice(0, rows.indexOf(header)), header, body);
  }
  if (!isList) {
    const fix = 'Add a column of ranges, or head the text "Effect", or name its column with ?column=.';
    refuseFile('invalid-table', `No row has a range, such as 1-5, and the rows have several columns. ${fix}`);
  }
  const plain = lines.map(({ row, whole }) => ({ row, cells: [whole] }));
  // Of items, none is a title but the header that their reader puts at row 0.
  const { count, notes } = itemized ? { count: Number(rows[0]?.row === 0), notes: [] } : titlesOf(lines, dice);
  const titles = plain.slice(0, count);
  const label = itemized ? undefined : titles.find(({ cells: [text = ''] }) => isTextHeader(text));
  const body = plain.slice(count).filter((row) => !repeats(label, row));
  const faced = withFaces(titles, { row: 0, cells: ['Text'] }, body);
  return { rows: faced.rows, notes: [...faced.notes, ...notes] };
}
