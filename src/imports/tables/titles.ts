// Tells titles from rows that have no ranges. Without ranges to clash, a second table would only make the first longer.
import { listed, quoted, refuseFile, rowsNote } from '../faults.js';
import { filled, type GridRow, repeats } from '../files/grid.js';
import { diceIn, isDice, isTextHeader } from './headers.js';
import type { Line } from './numbered-lines.js';
import { endsSentence, startsInLowerCase } from './sentences.js';

const MAX_TITLE = 80;

/** "1d4 frogs fall" and "d4 frogs fall." are rows, but "d20 Mishaps!" and "Mishaps (1d20)" are titles. */
const isTitle = (line: string) =>
  isTextHeader(line) ||
  /^#+ |:$|^sep=|\(\d*d\d+\)$/i.test(line) ||
  (/^d\d+\b/i.test(line) && !/[^.]\.$/.test(line)) ||
  isDice(line);

/** Short, and neither a sentence nor the first half of one. */
const mayBeTitle = (text: string) => text.length <= MAX_TITLE && !endsSentence(text) && !/[,;]$/.test(text);

const endsInCount = (text: string) => /\(\d+d\d+\)$/i.test(text);

const hasFaces = (dice: string, count: number) => dice.replace(/^1?d/i, '') === `${count}`;

/** How far a row is below the one before: 1 if no empty row parts them. */
const stepTo = (rows: readonly { row: number }[], at: number) => (rows[at]?.row ?? 0) - (rows[at - 1]?.row ?? Infinity);

/** The rows with more space above them than the closest have. In a double-spaced list, one empty line sets none apart. */
function setApart<Row extends { row: number }>(rows: Row[]): Set<Row> {
  const least = rows.reduce((step, _, at) => (at ? Math.min(step, stepTo(rows, at)) : step), Infinity);
  return new Set(rows.filter((_, at) => stepTo(rows, at) > least));
}

function refuseSecond(row: number, text: string, fix?: string): never {
  const detail = `Row ${row}, ${quoted(text)}, seems to start a second table. Send one table at a time, or delete that row.`;
  return refuseFile('invalid-table', fix ? `${detail} If it is a row, ${fix}.` : detail, row);
}

/** For rows of several cells. The heading of a second table follows an empty row. */
export function requireOneTable(rows: GridRow[], header: GridRow | undefined): void {
  const apart = setApart(rows);
  const areWide = rows.filter((row) => filled(row).length > 1).length * 2 > rows.length;
  const isHeading = (row: GridRow, at: number) => {
    const [text = '', more] = filled(row);
    if (more) return repeats(header, row);
    return isTitle(text) || (areWide && apart.has(row) && at < rows.length - 1 && mayBeTitle(text));
  };
  const second = rows.find((row, at) => stepTo(rows, at) > 1 && isHeading(row, at));
  if (second) refuseSecond(second.row, filled(second).join(' '), 'delete the empty row above it');
}

/** A sentence above sentences is a row, unless it says how to use them. */
const isLikeRows = ({ whole, bulleted }: Line, rows: Line[]) =>
  bulleted ||
  (endsSentence(whole) &&
    !/\b(?:roll|table|d\d+)s?\b/i.test(whole) &&
    rows.filter((row) => endsSentence(row.whole)).length * 2 > rows.length);

/** How many lines stand above the rows, where a header or the dice in a title leave no doubt. */
function sureTitleCount(lines: Line[]): number {
  const header = lines.slice(0, 10).findIndex(({ whole }) => isTextHeader(whole));
  // Further down among rows of a word or two, "Event" is one of them.
  const [text = '', next = ''] = lines.slice(header, header + 2).map(({ whole }) => whole);
  const isRow = header > 1 && /^(?:event|mishap)$/i.test(text) && stepTo(lines, header) === 1 && !endsSentence(next);
  if (header >= 0 && !isRow) return header + 1;
  // "Wild surges 1d20" above twenty lines.
  return Number(diceIn(lines[0]?.whole ?? '').some((dice) => hasFaces(dice, lines.length - 1)));
}

/** How many lines read as titles, or are set apart from all the rest by an empty line. */
function plainTitleCount(lines: Line[]): number {
  const last = lines.findLastIndex((_, at) => stepTo(lines, at) > 1);
  const above = lines[last - 1];
  const introduces = last === 2 && stepTo(lines, 1) > 1 && mayBeTitle(lines[0]?.whole ?? '') && !above?.bulleted;
  const isApart =
    above && last <= 2 && lines.length - last > 2 && (introduces || !isLikeRows(above, lines.slice(last)));
  // Where several lines end as "Goblins (2d4)" does, their dice count something.
  const areCounted = lines.filter(({ whole }) => endsInCount(whole)).length > 1;
  const isRow = (text = '') => !isTitle(text) || (areCounted && endsInCount(text));
  let count = isApart ? last : 0;
  while (count < lines.length - 1 && !isRow(lines[count]?.whole)) count++;
  return count;
}

/** The lines that lack what most have, a bullet or else a full stop, and those of them that could head the next line. */
function oddLines(lines: Line[]): { odd: Line[]; headings: Set<Line>; mark?: string } {
  const marks = [
    { mark: 'a bullet', has: ({ bulleted }: Line) => bulleted },
    { mark: 'a full stop', has: ({ whole }: Line) => endsSentence(whole) },
  ];
  const usual = marks.find(({ has }) => lines.filter(has).length >= Math.max(2, lines.length / 2));
  if (!usual) return { odd: [], headings: new Set() };
  const heads = (line: Line, next: Line | undefined) =>
    next && usual.has(next) && (next.bulleted || (mayBeTitle(line.whole) && !startsInLowerCase(next.whole)));
  return {
    odd: lines.filter((line) => !usual.has(line)),
    headings: new Set(lines.filter((line, at) => !usual.has(line) && heads(line, lines[at + 1]))),
    mark: usual.mark,
  };
}

const wordsOf = (text: string): string[] =>
  text
    .slice(0, MAX_TITLE)
    .toLowerCase()
    .match(/\p{L}{4,}/gu) ?? [];

/** A row may lack its full stop or follow an empty line, so a second title needs two signs. `first` is the file's first line. */
function requireOneList(body: Line[], first: string, { headings, mark }: ReturnType<typeof oddLines>): void {
  const apart = setApart(body);
  const words = mayBeTitle(first) ? wordsOf(first) : [];
  const start = body[0] && headings.has(body[0]) ? 1 : 0;
  for (const [at, line] of body.entries()) {
    if (stepTo(body, at) > 1 && isTitle(line.whole)) refuseSecond(line.row, line.whole);
    if (at === 0 || at === body.length - 1 || line.bulleted) continue;
    const echoes = mayBeTitle(line.whole) && wordsOf(line.whole).some((word) => words.includes(word));
    // Two tables for the same die have as many rows each.
    const halves = mayBeTitle(first) && at - start > 1 && at - start === body.length - at - 1;
    const isSecond = headings.has(line) ? apart.has(line) || echoes || halves : apart.has(line) && echoes;
    if (!isSecond) continue;
    const fix = mark && headings.has(line) ? `give it ${mark} like the others` : 'delete the empty line above it';
    refuseSecond(line.row, line.whole, fix);
  }
}

/** How many of a list's lines are titles, with a note on each doubt. `dice` are those that the request names. */
export function titlesOf(lines: Line[], dice = ''): { count: number; notes: string[] } {
  const plain = sureTitleCount(lines) || plainTitleCount(lines);
  const rest = lines.slice(plain);
  const unlike = oddLines(rest);
  const { odd, headings, mark } = unlike;
  requireOneList(rest, lines[0]?.whole ?? '', unlike);

  // Where many rows lack the mark, it says nothing that the first does too.
  const isAlone = (odd.length - 1) * 4 < rest.length;
  const isHeaded = !plain && rest[0] && headings.has(rest[0]) && isAlone && !hasFaces(dice, rest.length);
  const count = isHeaded ? 1 : plain;
  const titles = lines.slice(0, count).filter(({ whole }) => !isTitle(whole));
  const skipped = `Skipped as a title: ${listed(titles.map(({ whole }) => quoted(whole)))}.`;
  return {
    count,
    notes: [
      ...(titles.length ? [isHeaded ? `${skipped} If it is a row, give it ${mark} like the others.` : skipped] : []),
      ...rowsNote(
        `Read as a row, though without ${mark} it could be a title or part of a row`,
        odd.slice(count - plain),
      ),
      ...rowsNote('Read as more of the same table, though it follows an empty line', [...setApart(lines.slice(count))]),
    ],
  };
}
