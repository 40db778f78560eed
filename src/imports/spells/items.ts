// Finds the spells of a list: the rows of a grid, or the items of JSON or YAML.
import { SCHOOLS } from '../../../schemas/spell.js';
import { pointerTo } from '../../rules/problems.js';
import { excerpt, isRecord, listed, quoted, refuseFile, rowsNote, withoutControls } from '../faults.js';
import {
  type FileKind,
  filled,
  type Grid,
  type GridRow,
  isTotal,
  MAX_COLUMNS,
  MAX_ROWS,
  repeats,
} from '../files/grid.js';
import { isHeader } from '../tables/headers.js';
import { plain, UNREAD } from './cell-text.js';
import { type Columns, cellOf, columnsOf, hasLevels } from './columns.js';
import { readLevel } from './level-cells.js';
import { type Item, type SpellReading, spellList } from './list.js';
import { readSchool } from './word-cells.js';

/** How far down the header may be. */
const MAX_TITLE_ROWS = 50;
const MAX_HEADING = 40;
const A_TABLE = 'This is a random table. Send it to …/tables/{tableId}/import.';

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

function unusedNote(labels: readonly string[], { fields, classes, misspelt }: Columns): string[] {
  const used = new Set([
    ...Array.from(fields.values(), ({ index }) => index),
    ...classes.values(),
    ...misspelt.values(),
  ]);
  const unused = labels.filter((label, index) => label && !used.has(index));
  return unused.length ? [`Columns left out: ${listed(unused.map(quoted))}.`] : [];
}

export function spellsFromGrid(grid: Grid): SpellReading {
  const { header, columns } = findHeader(grid.rows) ?? refuseHeaderless(grid);
  if (columns.repeated) {
    refuseFile('invalid-spells', `Row ${header.row} has two columns headed ${quoted(columns.repeated)}.`, header.row);
  }
  const below = grid.rows.filter((line) => line.row > header.row && !repeats(header, line) && !isHeading(line));
  const addsUp = (line: GridRow) => isTotal(cellOf({ columns, cells: line.cells }, 'name') || (filled(line)[0] ?? ''));
  const width = header.cells.length;
  const items = below
    .filter((line) => !addsUp(line))
    .map(({ row, cells }, index): Item => {
      const place = { row, pointer: `/spells/${index}` };
      // An unquoted "V, S" would move each later cell into the wrong column.
      if (!cells.slice(width).some(Boolean)) return { ...place, sheet: { columns, cells } };
      const fix = grid.delimiter ? ` Put quotes around a cell that holds "${grid.delimiter}".` : '';
      return { ...place, fault: `has ${cells.length} cells, but the header has ${width}.${fix}` };
    });
  return spellList(items, [
    ...rowsNote('Skipped as a total', below.filter(addsUp)),
    ...unusedNote(header.cells, columns),
  ]);
}

const NESTED_FIELDS = ['classLevels', 'castingTime', 'range', 'duration', 'damage', 'savingThrow'];
const TEXT_FIELDS = ['name', 'area', 'description'];

const isLooseSchool = (text: string) =>
  text.length <= 200 && !SCHOOLS.some((school) => school === text) && readSchool(plain(text)) !== UNREAD;

/** An item is a sheet's row if it has text where our shape has none, and none of our nested fields. */
function isSheetRow(item: Record<string, unknown>, keys: string[], columns: Columns): boolean {
  if (NESTED_FIELDS.some((field) => isRecord(item[field]))) return false;
  if ((!('level' in item) && hasLevels(columns)) || columns.fields.has('verbal')) return true;
  return [...columns.fields.values()].some(({ index }) => {
    const key = keys[index] ?? '';
    const value = item[key];
    return typeof value === 'string' && !TEXT_FIELDS.includes(key) && (key !== 'school' || isLooseSchool(value));
  });
}

function cellText(value: unknown): string {
  if (Array.isArray(value)) return value.map((part) => (typeof part === 'object' ? '{…}' : String(part))).join(', ');
  return isRecord(value) ? '{…}' : withoutControls(String(value ?? '')).trim();
}

const isNamed = (value: unknown) =>
  isRecord(value) && Object.keys(value).some((key) => /^(?:spell.?)?name$/i.test(key));

/** The list itself, the one list in an object, or an object with a spell under each name. */
function listIn(value: unknown): { list: unknown[]; pointerOf(index: number): string } {
  if (Array.isArray(value)) return { list: value, pointerOf: (index) => `/${index}` };
  const entries = isRecord(value) ? Object.entries(value) : [];
  const has = (key: string) => entries.some(([name]) => name === key);
  if (has('results') && has('formula')) refuseFile('invalid-spells', A_TABLE);
  if (has('type') && has('system')) {
    refuseFile(
      'invalid-spells',
      'This is a Foundry actor or item, whose spells are in a form that cannot be read here. Send them as a spreadsheet.',
    );
  }
  const lists = entries.filter(([, list]) => Array.isArray(list));
  const [only, second] = lists.filter(([, list]) => isRecord((list as unknown[])[0]));
  const [key, list] =
    lists.find(([name]) => name === 'spells' || name === 'items') ?? (second ? undefined : only) ?? [];
  if (key !== undefined)
    return { list: list as unknown[], pointerOf: (index) => `${pointerTo('', excerpt(key, 100))}/${index}` };
  if (!entries.length || !entries.every(([, spell]) => isRecord(spell) && hasLevels(columnsOf(Object.keys(spell))))) {
    refuseFile('invalid-spells', 'Send a list of spells, or an object with one under "spells" or "items".');
  }
  return {
    list: entries.map(([name, spell]) => (isNamed(spell) ? spell : { name, ...(spell as object) })),
    pointerOf: (index) => pointerTo('', excerpt(entries[index]?.[0] ?? '', 100)),
  };
}

/** A database's dump wraps each record, as in `{pk: 1, fields: {name, level}}`. */
function unwrapped(item: unknown): unknown {
  if (!isRecord(item) || isNamed(item)) return item;
  const [inner, second] = Object.values(item).filter(isNamed);
  return inner && !second ? inner : item;
}

export function spellsFromData(data: unknown): SpellReading {
  const { list, pointerOf } = listIn(data);
  if (list.length > MAX_ROWS) refuseFile('invalid-spells', `The list has more than ${MAX_ROWS} items.`);
  // Items nearly always share their keys.
  let last = { keys: [] as string[], columns: columnsOf([]) };
  const items = list.map(unwrapped).map((value, index): Item => {
    const place = { row: index + 1, pointer: pointerOf(index) };
    if (!isRecord(value)) return { ...place, value };
    const keys = Object.keys(value);
    if (keys.length > MAX_COLUMNS) return { ...place, fault: `has more than ${MAX_COLUMNS} fields.` };
    if (keys.length !== last.keys.length || keys.some((key, at) => key !== last.keys[at])) {
      last = { keys, columns: columnsOf(keys) };
    }
    const { columns } = last;
    if (!isSheetRow(value, keys, columns)) return { ...place, value };
    return { ...place, sheet: { columns, cells: Object.values(value).map(cellText) } };
  });
  return spellList(items, items.some((item) => 'sheet' in item) ? unusedNote(last.keys, last.columns) : []);
}
