// Finds the spells of a list in rows of cells.
import { listed, quoted, refuseFile, rowsNote } from '../faults.js';
import { type FileKind, filled, type Grid, type GridRow, isTotal, repeats } from '../files/grid.js';
import { isHeader } from '../tables/headers.js';
import { plain } from './cell-text.js';
import { type Columns, cellOf, columnsOf, hasLevels } from './columns.js';
import { readLevel } from './level-cells.js';
import { type Item, type SpellReading, spellList } from './list.js';

/** How far down the header may be. */
const MAX_TITLE_ROWS = 50;
const MAX_HEADING = 40;
export const A_TABLE = 'This is a random table. Send it to …/tables/{tableId}/import.';

function findHeader(rows: GridRow[]): { header: GridRow; columns: Columns } | undefined {
  for (const header of rows.slice(0, MAX_TITLE_ROWS)) {
    const columns = columnsOf(header.cells);
    if (columns.fields.has('name') && hasLevels(columns)) return { header, columns };
  }
  return undefined;
}

/** A row that only says "Level 3" or "Cantrips" above a group of spells. */
function isHeading({ cells }: GridRow): boolean {
  const [only = '', second] = cells.filter(Boolean);
  if (second || only.length > MAX_HEADING || /^\d+$/.test(only)) return false;
  return readLevel(plain(only).replace(/ spells$/, '')) !== undefined;
}

export const SPELL_FILE: FileKind = {
  code: 'invalid-spells',
  likeness: (rows) => findHeader(rows)?.columns.fields.size ?? 0,
};

function refuseHeaderless({ rows, delimiter = ' ' }: Grid): never {
  const isTableHeader = (row: GridRow) => isHeader(row) && /^\d*d\d|^roll$/i.test(filled(row)[0] ?? '');
  if (rows.slice(0, MAX_TITLE_ROWS).some(isTableHeader)) refuseFile('invalid-spells', A_TABLE);
  const begins = quoted(rows[0]?.cells.join(delimiter) ?? '');
  return refuseFile(
    'invalid-spells',
    `No header row has both a "Name" and a "Level" column. The file begins ${begins}.`,
  );
}

export function unusedNote(labels: readonly string[], { fields, classes, misspelt }: Columns): string[] {
  const used = new Set([
    ...Array.from(fields.values(), ({ index }) => index),
    ...classes.values(),
    ...misspelt.values(),
  ]);
  const unused = labels.filter((label, index) => label && !used.has(index));
  return unused.length ? [`Columns left out: ${listed(unused.map(quoted))}.`] : [];
}

/** An unquoted "V, S" moves each later cell one column on, even in a row that then has no cell too many. */
function requireWholeComponents(rows: GridRow[], { fields }: Columns): void {
  const at = fields.get('components')?.index;
  if (at === undefined || rows.some(({ cells }) => /^[VSMF],? ?[SMF]/i.test(cells[at] ?? ''))) return;
  const cut = rows.find(({ cells }) => /^[VSM],(?:[SMF]|DF|M\/DF)$/.test(`${cells[at]},${cells[at + 1]}`));
  if (!cut || fields.get('material')?.index === at + 1) return;
  const detail = `Row ${cut.row} has its components in several cells. Put quotes around them, as in "V, S".`;
  refuseFile('invalid-spells', detail, cut.row);
}

export function spellsFromGrid(grid: Grid): SpellReading {
  const { header, columns } = findHeader(grid.rows) ?? refuseHeaderless(grid);
  if (columns.repeated) {
    refuseFile('invalid-spells', `Row ${header.row} has two columns headed ${quoted(columns.repeated)}.`, header.row);
  }
  const below = grid.rows.filter((line) => line.row > header.row && !repeats(header, line) && !isHeading(line));
  const addsUp = (line: GridRow) => isTotal(cellOf({ columns, cells: line.cells }, 'name') || (filled(line)[0] ?? ''));
  const width = header.cells.length;
  const fits = (cells: string[]) => !cells.slice(width).some(Boolean);
  if (grid.delimiter === ',' && below.every(({ cells }) => fits(cells))) requireWholeComponents(below, columns);
  const items = below
    .filter((line) => !addsUp(line))
    .map(({ row, cells }, index): Item => {
      const place = { row, pointer: `/spells/${index}` };
      if (fits(cells)) return { ...place, sheet: { columns, cells } };
      const fix = grid.delimiter ? ` Put quotes around a cell that holds "${grid.delimiter}".` : '';
      return { ...place, fault: `has ${cells.length} cells, but the header has ${width}.${fix}` };
    });
  return spellList(items, [
    ...rowsNote('Skipped as a total', below.filter(addsUp)),
    ...unusedNote(header.cells, columns),
  ]);
}
