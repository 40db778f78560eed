// Gives a column of ranges to rows that have none: from the numbers that start their lines, or else a face for each.
import { quoted, refuseFile, rowsNote } from '../faults.js';
import { filled, type Grid, type GridRow, headerKey, repeats } from '../files/grid.js';
import { chosenColumns } from './columns.js';
import { diceIn, isHeader, NAME, TEXT } from './headers.js';
import { isRangeLike, readSpan } from './range-cells.js';
import { requireRowCount } from './rows.js';

const NUMBERED =
  /^[[(#]?(\d{1,6}(?: ?(?:[\p{Pd}−~]|to) ?\d{1,6}(?![\p{L}\d])|\+| or (?:less|more|higher|lower))?)(?:([.):\]]{1,2}(?!\d)| ?[\p{Pd}|=:] )\s*|\s+)(\S.*)$/su;
const BULLET = /^[-*•·–] +/;

interface Line {
  row: number;
  whole: string;
  numbered?: { range: string; from: number; to: number; marked: boolean; text: string };
}

function lineOf(row: GridRow, delimiter = ''): Line {
  const whole = filled(row).join(`${delimiter} `).replace(BULLET, '');
  const [, range = '', mark, text = ''] = NUMBERED.exec(whole) ?? [];
  const span = readSpan(range);
  const numbered = span && { range, ...span, marked: Boolean(mark), text: text.replace(/^[\p{Pd}|:] +/u, '') };
  return { row: row.row, whole, numbered };
}

/** "2 frogs appear" starts with a number too, so numbers must carry a mark, as "2." does, or follow each other. */
function numberedRows(lines: Line[]): { rows: GridRow[]; notes: string[] } | undefined {
  const numbers = lines.flatMap(({ numbered }) => numbered ?? []);
  const marked = numbers.filter((number) => number.marked).length;
  const following = numbers.filter(({ from }, index) => from === (numbers[index - 1]?.to ?? 0) + 1).length;
  const byMark = marked >= Math.min(2, lines.length) && marked * 2 > numbers.length;
  const inTurn = following > 1 && following * 2 >= numbers.length && (numbers[0]?.from ?? 0) <= 11;
  if (!byMark && !inTurn) return undefined;

  const rows: GridRow[] = [];
  const joined: { row: number }[] = [];
  const pageNumbers: { row: number }[] = [];
  for (const [index, { row, whole, numbered }] of lines.entries()) {
    const above = rows.at(-1)?.cells ?? [];
    const isNext = numbered?.from === (readSpan(above[0] ?? '')?.to ?? 0) + 1;
    if (numbered && (numbered.marked || !byMark || isNext)) rows.push({ row, cells: [numbered.range, numbered.text] });
    else if (/^\d+$/.test(whole)) pageNumbers.push({ row });
    else if (above.length > 1 && lines[index - 1]?.row === row - 1) {
      above[1] += ` ${whole}`;
      joined.push({ row });
    } else rows.push({ row, cells: [whole] });
  }
  return {
    rows,
    notes: [
      ...rowsNote('Read as the rest of the line above', joined),
      ...rowsNote('Skipped as a page number', pageNumbers),
    ],
  };
}

const isTextHeader = (cell: string) => [TEXT, NAME].some((header) => header.test(headerKey(cell)));

/** "1d4 frogs fall" is a row, but "d20 Mishaps" and "Mishaps (1d20)" are titles. */
const isTitle = (line: string) =>
  isTextHeader(line) || /^#+ |:$|^sep=|^d\d+\b|\(\d*d\d+\)$/i.test(line) || diceIn(line)[0] === line;

/** How many lines stand above the rows: those that read as titles, or that an empty line sets apart from all the rest. */
function titleCount(lines: Line[]): number {
  const breaks = lines.flatMap(({ row }, index) => (index > 0 && lines[index - 1]?.row !== row - 1 ? index : []));
  const last = breaks.at(-1) ?? 0;
  let count = last <= 2 && lines.length - last > 2 ? last : 0;
  const header = lines.slice(0, 10).findIndex(({ whole }) => isTextHeader(whole));
  if (header >= 0) return header + 1;
  while (count < lines.length - 1 && isTitle(lines[count]?.whole ?? '')) count++;
  return count;
}

/** Without ranges to clash, a second table below the first would only make it longer. Its heading follows an empty row. */
export function requireOneTable(rows: GridRow[], header: GridRow | undefined): void {
  const isHeading = (row: GridRow) =>
    repeats(header, row) || (filled(row).length === 1 && isTitle(filled(row).join('')));
  const second = rows.find((row, index) => index > 0 && rows[index - 1]?.row !== row.row - 1 && isHeading(row));
  if (!second) return;
  const detail = `Row ${second.row}, ${quoted(filled(second).join(' '))}, seems to start a second table. Send one table at a time, or delete that row.`;
  refuseFile('invalid-table', detail, second.row);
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

export function withRanges(
  { rows, delimiter }: Grid,
  column: string | undefined,
): { rows: GridRow[]; notes: string[] } {
  const lines = rows.map((row) => lineOf(row, delimiter));
  const numbered = numberedRows(lines);
  if (numbered) return numbered;

  const wide = rows.filter((row) => filled(row).length > 1);
  const top = rows.slice(0, 10);
  const isList =
    wide.length * 2 < rows.length || top.some((row) => filled(row).length === 1 && isTextHeader(filled(row).join('')));
  const header = isList ? undefined : (top.find(isHeader) ?? (column === undefined ? undefined : wide[0]));
  if (header) {
    const odds = header.cells.find((label) => /^(?:chance|odds|probability|%)$/.test(headerKey(label)));
    if (odds)
      refuseFile(
        'invalid-table',
        `To go by the column ${quoted(odds)}, head it "Weight" and fill it with whole numbers, such as 25.`,
      );
    requireOneTable(rows.slice(rows.indexOf(header) + 1), header);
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
  if (lines.filter(({ whole }) => isRangeLike(whole)).length * 2 > lines.length) {
    refuseFile('invalid-table', 'The rows have numbers, but no text beside them.');
  }
  const plain = lines.map(({ row, whole }) => ({ row, cells: [whole] }));
  const count = titleCount(lines);
  requireOneTable(plain.slice(count), undefined);
  const body = plain.slice(count).filter(({ cells: [text = ''] }) => !isTextHeader(text));
  return withFaces(plain.slice(0, count), { row: 0, cells: ['Text'] }, body);
}
