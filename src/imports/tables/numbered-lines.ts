// Lines of text that start with their number or range, as people type them or copy them from a page.
import { quoted, refuseFile, rowsNote } from '../faults.js';
import { filled, type GridRow } from '../files/grid.js';
import { readSpan, type Span } from './range-cells.js';

const NUMBERED =
  /^[[(#]?(\d{1,6}(?: ?(?:[\p{Pd}−~]|to) ?\d{1,6}(?![\p{L}\d])|\+| or (?:less|more|higher|lower))?)(?:([.):\]]{1,2}(?!\d)| ?[\p{Pd}|=:] )\s*|\s+)(\S.*)$/su;
const BULLET = /^[-*•·–] +/;
const FOOTNOTE = /^(?:notes?|sources?):/i;

export interface Line {
  row: number;
  whole: string;
  bulleted?: boolean;
  numbered?: { range: string; from: number; to: number; marked: boolean; text: string };
}

function lineOf(row: GridRow, delimiter = ''): Line {
  const written = filled(row).join(`${delimiter} `);
  const whole = written.replace(BULLET, '');
  const [, range = '', mark, text = ''] = NUMBERED.exec(whole) ?? [];
  const span = readSpan(range);
  const numbered = span && { range, ...span, marked: Boolean(mark), text: text.replace(/^[\p{Pd}|:] +/u, '') };
  return { row: row.row, whole, bulleted: whole !== written, numbered };
}

const countInTurn = (spans: Span[]) => spans.filter(({ from }, at) => from === (spans[at - 1]?.to ?? 0) + 1).length;

/** A table that was copied from a page may have each cell on a line of its own: a range, and its text under it. */
function withTextsBelow(lines: Line[]): Line[] {
  const spans = lines.map(({ whole }) => readSpan(whole));
  const alone = spans.filter((span) => span !== undefined);
  const startsRows = alone.length > lines.filter(({ numbered }) => numbered?.marked).length;
  if (!startsRows || countInTurn(alone) < 2 || spans.some((span, at) => span && spans[at + 1])) return lines;
  const joined: Line[] = [];
  for (const [at, { row, whole }] of lines.entries()) {
    const [span, above] = [spans[at], joined.at(-1)?.numbered];
    if (span) joined.push({ row, whole, numbered: { range: whole, ...span, marked: true, text: '' } });
    else if (above) above.text += above.text ? ` ${whole}` : whole;
    else joined.push({ row, whole });
  }
  return joined;
}

export const linesFrom = (rows: GridRow[], delimiter: string | undefined): Line[] =>
  rows.map((row) => lineOf(row, delimiter));

/** A page of two columns, or a list without line breaks, has its later rows inside the text of the first ones. */
function requireOneRowALine(lines: Line[], highest: number): void {
  const holding = (number: number) => {
    const start = new RegExp(String.raw`\s0*${number}(?:\p{Pd}\d+)?[.)] +\p{Lu}`, 'u');
    return lines.find(({ numbered }) => numbered && start.test(numbered.text));
  };
  const line = holding(highest + 1);
  if (!line || !holding(highest + 2)) return;
  const detail = `Row ${line.row}, ${quoted(line.whole)}, seems to hold several rows. Put each on a line of its own.`;
  refuseFile('invalid-table', detail, line.row);
}

/** "2 frogs appear" starts with a number too, so numbers must carry a mark, as "2." does, or follow each other. */
export function numberedRows(written: Line[], itemized = false): { rows: GridRow[]; notes: string[] } | undefined {
  const lines = withTextsBelow(written);
  const numbers = lines.flatMap(({ numbered }) => numbered ?? []);
  const marked = numbers.filter((number) => number.marked).length;
  const following = countInTurn(numbers);
  const byMark = marked >= Math.min(2, lines.length) && marked * 2 > numbers.length;
  const inTurn = following > 1 && following * 2 >= numbers.length && (numbers[0]?.from ?? 0) <= 11;
  // An item is whole, so one without a number is no rest of the item above.
  const areFew = itemized ? lines.some(({ row, numbered }) => row > 0 && !numbered) : numbers.length * 2 < lines.length;
  const areCounts = areFew && numbers.every(({ text }) => /^\p{Ll}/u.test(text));
  if (!byMark && (!inTurn || areCounts)) return undefined;
  const ends = numbers.map(({ to }) => to).filter(Number.isFinite);
  requireOneRowALine(lines, Math.max(0, ...ends));

  const rows: GridRow[] = [];
  const joined: { row: number }[] = [];
  const pageNumbers: { row: number }[] = [];
  for (const [index, { row, whole, numbered }] of lines.entries()) {
    const above = rows.at(-1)?.cells ?? [];
    const isNext = numbered?.from === (readSpan(above[0] ?? '')?.to ?? 0) + 1;
    if (numbered && (numbered.marked || !byMark || isNext)) rows.push({ row, cells: [numbered.range, numbered.text] });
    else if (/^\d+$/.test(whole)) pageNumbers.push({ row });
    else if (above.length > 1 && lines[index - 1]?.row === row - 1 && !FOOTNOTE.test(whole)) {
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
