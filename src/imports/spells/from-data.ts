// Finds the spells of a list in JSON or YAML.
import { SCHOOLS } from '../../../schemas/spell.js';
import { pointerTo } from '../../rules/problems.js';
import { isRecord } from '../../rules/validation/children.js';
import { excerpt, refuseFile, withoutControls } from '../faults.js';
import { MAX_COLUMNS, MAX_ROWS } from '../files/grid.js';
import { plain, UNREAD } from './cell-text.js';
import { type Columns, columnsOf, hasLevels } from './columns.js';
import { A_TABLE, unusedNote } from './from-grid.js';
import { type Item, type SpellReading, spellList } from './list.js';
import { readSchool } from './word-cells.js';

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
