// Finds the header of a table's grid, and its ranges.
import { MAX_SIDES } from '../../rules/engine/dice.js';
import { refuseFile, rowsNote } from '../faults.js';
import { type FileKind, filled, type Grid, type GridRow, headerKey, isTotal, repeats } from '../files/grid.js';
import { columnsOf, hasLevels } from '../spells/columns.js';
import { chosenColumns, columnNames, isEmptyCell, isMostly, type Roles, rolesOf } from './columns.js';
import { DETAIL, diceIn, isHeader, isRangeLabel } from './headers.js';
import { withRanges } from './lines.js';
import { isRangeLike, readSpan } from './range-cells.js';
import { type Ranges, rangeColumns } from './range-columns.js';
import type { TableOptions } from './rows.js';
import { requireOneTable } from './titles.js';
import { joinedCellsNote, requireOneText, requireWholeTexts, withEveryColumn } from './unheaded-cells.js';

export interface Layout extends Ranges, Roles {
  /** The header's cells; none if there is no header. */
  labels: string[];
  body: GridRow[];
  /** The dice that the header or the title names. */
  dice?: string;
  notes: string[];
}

/** A range with something beside it. */
const isTableRow = (row: GridRow): boolean => filled(row).length > 1 && row.cells.some(isRangeLike);

const startsWithRange = (row: GridRow) => isTableRow(row) && isRangeLike(filled(row)[0] ?? '');

export const TABLE_FILE: FileKind = {
  code: 'invalid-table',
  // A row that starts with its range counts twice, as numbers also follow the commas of a sentence.
  likeness: (rows) =>
    rows.filter(isTableRow).length + rows.filter(startsWithRange).length + Number(rows.some(isHeader)),
};

function diceNamed(titles: string[], rangeLabels: string[]): string | undefined {
  const [inHeader] = rangeLabels.flatMap((label) => (/^(?:%|percentile)$/i.test(label) ? 'd100' : diceIn(label)));
  const inTitles = new Set(titles.flatMap(diceIn));
  return inHeader ?? (inTitles.size === 1 ? [...inTitles][0] : undefined);
}

/** A note between or below the rows. One that starts with a digit may be a row that lost its delimiter. */
const isNote = (row: GridRow, from: number) =>
  filled(row).length === 1 && row.cells.slice(0, from + 1).some((cell) => /^\D/.test(cell) && !isRangeLike(cell));

/** A year or a date in a title is not a total of the dice. */
const holdsTotal = ({ cells }: GridRow) => cells.some((cell) => (readSpan(cell)?.from ?? Infinity) <= MAX_SIDES);

function headerOf(rows: GridRow[], firstRange: number): GridRow | undefined {
  const firstTotal = rows.findIndex((row) => isTableRow(row) && holdsTotal(row));
  const known = rows.slice(0, Math.max(firstRange, firstTotal)).findLast((row) => isHeader(row) && !isTableRow(row));
  // A header in words that we do not know is a row of several cells just above the first range.
  const above = rows[firstRange - 1];
  return known ?? (above && filled(above).length > 1 ? above : undefined);
}

/** Books print a long table as two or more halves side by side, under the same header. */
function stacked(labels: string[], rows: GridRow[]): { labels: string[]; rows: GridRow[] } {
  const start = labels.findIndex(Boolean);
  const width = labels.indexOf(labels[start] ?? '', start + 1) - start;
  const halves = width > 1 && labels.slice(start + width).every((label, at) => label === labels[start + at]);
  if (!halves) return { labels, rows };
  const cut: GridRow[] = [];
  for (const { row, cells } of rows) {
    for (let at = start; at < cells.length; at += width) cut.push({ row, cells: cells.slice(at, at + width) });
  }
  return { labels: labels.slice(start, start + width), rows: cut.filter((row) => filled(row).length) };
}

function requireNoSpellList(rows: GridRow[]): void {
  const isSpellHeader = ({ cells }: GridRow) => {
    const columns = columnsOf(cells);
    const hasRanges = cells.some((cell) => headerKey(cell) !== 'range' && (isRangeLabel(cell) || diceIn(cell).length));
    return columns.fields.has('name') && hasLevels(columns) && !hasRanges;
  };
  if (rows.slice(0, 10).some(isSpellHeader)) {
    refuseFile(
      'invalid-table',
      'This is a spell list: it has names and levels, and no column of rolls. Send it to …/spells/import.',
    );
  }
}

/** A column of plain numbers beside the text, such as a DC, is not one of ranges. */
function hasRanges(rows: GridRow[]): boolean {
  const ranged = rows.filter(isTableRow);
  const header = rows.slice(0, 10).find((row) => isHeader(row) && !isTableRow(row));
  if (!ranged.length || ranged.some(startsWithRange) || header?.cells.some(isRangeLabel)) return ranged.length > 0;
  const counts = (cell: string) => readSpan(cell)?.from === 1;
  const isOwn = (column: number) => !DETAIL.test(headerKey(header?.cells[column] ?? ''));
  return (
    ranged.length * 2 >= rows.length && ranged.some(({ cells }) => cells.some((cell, at) => counts(cell) && isOwn(at)))
  );
}

export function layoutOf(grid: Grid, options: TableOptions): Layout {
  const { column } = options;
  requireNoSpellList(grid.rows);
  const { rows, notes } = hasRanges(grid.rows) ? { rows: grid.rows, notes: [] as string[] } : withRanges(grid, options);
  const first = rows.findIndex(isTableRow);
  const header = headerOf(rows, first);
  const start = header ? rows.indexOf(header) + 1 : first;
  const { labels: headed, rows: below } = stacked(
    header?.cells ?? [],
    rows.slice(start).filter((row) => !repeats(header, row)),
  );
  const labels = column === undefined ? headed : withEveryColumn(headed, below.filter(isTableRow));
  const named = column === undefined ? [] : chosenColumns(column, labels);
  const range = rangeColumns(below.filter(isTableRow), labels, named);
  const picked = range.rivals ? [range.from] : [];
  const texts = named.filter((at) => !picked.includes(at));
  const chosen = texts.length ? texts : undefined;
  if (range.weighted) requireOneTable(rows.slice(start), header);
  // Of tables side by side, one may end before the other.
  const isOthers = ({ cells }: GridRow) => chosen && [range.from, ...chosen].every((at) => !cells[at]);
  // Beside a range, "Total" is what the row says. Beside a weight, it is their sum.
  const addsUp = (row: GridRow) => filled(row).some((cell, at) => (at === 0 || range.weighted) && isTotal(cell));
  const isSkipped = (row: GridRow) => isNote(row, range.from) || (row === below.at(-1) && addsUp(row));
  const isRivals = (row: GridRow) => range.rivals && !isSkipped(row) && isEmptyCell(row.cells[range.from] ?? '');
  const body = below.filter((row) => !isSkipped(row) && !isOthers(row) && !isRivals(row));

  if (!chosen) requireOneText(body, labels);

  const isRange = (at: number) => at === range.from || at === range.to;
  if (chosen?.some(isRange)) refuseFile('invalid-table', '?column= names the ranges. Name the column of text instead.');
  const isOtherRange = (at: number) =>
    range.rivals?.includes(at) || (chosen && isRangeLabel(labels[at] ?? '') && isMostly(body, at, isRangeLike));
  const roles = rolesOf(
    labels,
    body,
    [...labels.keys()].filter((at) => !isRange(at) && !isOtherRange(at)),
    chosen,
    picked,
  );
  requireWholeTexts(body, labels, roles);
  const titles = rows.slice(0, header ? start - 1 : start).flatMap(filled);
  const dice = diceNamed(
    [grid.name ?? '', ...titles],
    labels.filter((_, at) => isRange(at)),
  );
  notes.push(...rowsNote('Skipped as a heading, a note or a total', below.filter(isSkipped)));
  notes.push(...rowsNote(`Skipped, with no range in ${columnNames(labels, [range.from])}`, below.filter(isRivals)));
  notes.push(...joinedCellsNote(body, labels));
  const unknown = roles.details.filter((at) => !DETAIL.test(headerKey(labels[at] ?? '')));
  if (unknown.length) notes.push(`Added to the text of each row: ${columnNames(labels, unknown)}.`);
  if (roles.dropped.length) notes.push(`Columns left out: ${columnNames(labels, roles.dropped)}.`);
  return { labels, body, ...range, ...roles, dice, notes };
}
