// Cells without a header: the rest of a sentence that was typed without quotes, or else a second table's text.
import { refuseFile, rowsNote } from '../faults.js';
import { type GridRow, widthOf } from '../files/grid.js';
import type { Roles } from './columns.js';
import { isRangeLike } from './range-cells.js';
import { endsSentence, startsInLowerCase } from './sentences.js';

/** The columns of a row that become one text: those past the header, and the one that they continue. */
function joinedColumns({ cells }: GridRow, labels: string[]): number[] {
  const texts = cells.flatMap((cell, at) => (cell && !isRangeLike(cell) ? at : []));
  const lastHeaded = texts.findLast((at) => at < labels.length) ?? 0;
  return texts.filter((at) => at >= lastHeaded);
}

/** Two columns that each hold a whole sentence, if most rows have such a pair. */
function twoTexts(rows: GridRow[], labels: string[]): number[] | undefined {
  const isSentence = (cell = '') => endsSentence(cell) && !startsInLowerCase(cell);
  const pairs = rows
    .map((row) => joinedColumns(row, labels).filter((at) => isSentence(row.cells[at])))
    .filter((columns) => columns.length > 1);
  return pairs.length * 2 > rows.length ? pairs[0] : undefined;
}

/** Empty labels for the columns that have none, so that `?column=` can name them by number. */
export function withEveryColumn(labels: string[], rows: GridRow[]): string[] {
  if (labels.length && !twoTexts(rows, labels)) return labels;
  return Array.from({ length: Math.max(labels.length, widthOf(rows)) }, (_, at) => labels[at] ?? '');
}

export function requireOneText(body: GridRow[], labels: string[]): void {
  const [first, second] = twoTexts(body, labels)?.map((at) => at + 1) ?? [];
  if (!second) return;
  const fix = `Choose one with ?column=${first}, or join them with ?column=${first},${second}.`;
  refuseFile('invalid-table', `Columns ${first} and ${second} could each be the table's text. ${fix}`);
}

/** A comma that was typed without quotes would push the rest of a text into a column that is left out. */
export function requireWholeTexts(body: GridRow[], labels: string[], { texts, dropped }: Roles): void {
  const spills = ({ cells }: GridRow) =>
    cells.slice(labels.length).some(Boolean) &&
    texts.some(
      (at) => dropped.includes(at + 1) && !endsSentence(cells[at] ?? '') && startsInLowerCase(cells[at + 1] ?? ''),
    );
  const row = body.find(spills)?.row;
  if (row) refuseFile('invalid-table', `Row ${row} has more cells than the header. Put quotes around its text.`, row);
}

export const joinedCellsNote = (body: GridRow[], labels: string[]): string[] =>
  rowsNote(
    'Cells without a header were joined into one text',
    body.filter((row) => joinedColumns(row, labels).length > 1),
  );
