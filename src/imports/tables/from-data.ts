// A table from JSON or YAML: Foundry's export, or rows that stand alone or under a name.
import { isRecord } from '../../rules/validation/children.js';
import { quoted, refuseFile } from '../faults.js';
import { chosenPart, filledRows, type GridRow, headerKey } from '../files/grid.js';
import { type RollTable, tableFromFoundry } from './from-foundry.js';
import { tableFromGrid } from './from-grid.js';
import { isHeader, isRangeLabel, ODDS, WEIGHT } from './headers.js';
import { isRangeLike } from './range-cells.js';
import { requireRowCount, type TableOptions, type TableReading } from './rows.js';

const MAX_FIELDS = 50;
const ROWS_KEY = /^(?:rows|entries|results|items|table|options|outcomes|effects)$/;
const DICE_KEY = /^(?:dice|die|formula|roll)$/;
const ABOUT_KEY = /^(?:name|title|description|source|tags|keywords|authors?)$/;

const A_SPELL_LIST = 'This is a spell list. Send it to …/spells/import.';
const ROW_FORMS = 'a list of texts, or of rows such as {"roll": "1-3", "text": "Smoke."}';

const isRollTable = (value: unknown): value is RollTable => isRecord(value) && Array.isArray(value.results);

const isTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === 'string');

const hasLevel = (value: unknown) => isRecord(value) && Object.keys(value).some((key) => /level$/i.test(key));

const isOwnRow = (row: unknown) => isRecord(row) && typeof row.from === 'number' && typeof row.to === 'number';

/** These hold lists too, which must not be taken for rows. */
function requireNoOtherKind(data: Record<string, unknown>): void {
  const refuse = (detail: string) => refuseFile('invalid-table', detail);
  if (typeof data.type === 'string' && isRecord(data.system ?? data.data)) {
    refuse(
      `This is a Foundry ${'items' in data ? 'actor' : 'item'}, of the type ${quoted(data.type)}, and not a RollTable. Export the table from Foundry's Rollable Tables tab.`,
    );
  }
  if (Array.isArray(data.pages)) refuse('This is a Foundry journal entry, and not a RollTable.');
  if ('dice' in data && Array.isArray(data.rows) && data.rows.every(isOwnRow))
    refuse('This table is already in our own shape. Send it with PUT, without /import.');
}

function tableFromTexts(texts: string[], name: string | undefined, options: TableOptions): TableReading {
  requireRowCount(texts.length);
  if (texts.every((text) => /^[A-Za-z\d]{16}$/.test(text))) {
    const fix = 'In Foundry, right-click the table, choose Export Data, and send that file.';
    refuseFile(
      'invalid-table',
      `This is the source of a compendium, which has only the ids of the table's rows. ${fix}`,
    );
  }
  const rows = [{ row: 0, cells: ['Text'] }, ...filledRows(texts.map((text) => [text]))];
  return tableFromGrid({ rows, itemized: true, name }, options);
}

const isFlat = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) && Object.values(value).every((field) => typeof field !== 'object' || field === null);

const isRangeMap = (value: unknown): value is Record<string, unknown> =>
  isFlat(value) && Object.keys(value).some(isRangeLike);

/** `{"1-3": "Smoke"}`, or `[{"roll": "1-3", "effect": "Smoke"}]`, as the rows of a spreadsheet. */
function rowsIn(data: unknown): GridRow[] | undefined {
  const under = (header: string[], records: unknown[][]) => [
    { row: 0, cells: header },
    ...filledRows(records.map((cells) => cells.map((cell) => String(cell ?? '')))),
  ];
  if (isRangeMap(data)) {
    requireRowCount(Object.keys(data).length);
    return under(['Roll', 'Text'], Object.entries(data));
  }
  if (!Array.isArray(data) || !data.every(isFlat)) return undefined;
  const keys = [...new Set(data.flatMap(Object.keys))];
  if (keys.length > MAX_FIELDS || !isHeader({ row: 0, cells: keys })) return undefined;
  requireRowCount(data.length);
  return under(
    keys,
    data.map((item) => keys.map((key) => (Object.hasOwn(item, key) ? item[key] : ''))),
  );
}

const asText = (value: unknown) => (typeof value === 'string' && value.trim()) || undefined;

/** `name` may name the dice, as a title does. */
function tableFromRows(list: unknown, name: string | undefined, options: TableOptions): TableReading | undefined {
  if (isTexts(list)) return tableFromTexts(list, name, options);
  const rows = rowsIn(list);
  return rows && tableFromGrid({ rows, name }, options);
}

/** `die: 6` is a d6. */
function diceBeside(wrapper: Record<string, unknown>): string | undefined {
  const values = Object.entries(wrapper).flatMap(([key, value]) => (DICE_KEY.test(headerKey(key)) ? [value] : []));
  return values.map((value) => (typeof value === 'number' ? `1d${value}` : asText(value))).find(Boolean);
}

/** The request's dice come before the file's. */
const withDiceOf = (wrapper: Record<string, unknown>, options: TableOptions): TableOptions => ({
  ...options,
  dice: options.dice ?? diceBeside(wrapper),
});

const nameIn = (wrapper: Record<string, unknown>) => asText(wrapper.name ?? wrapper.title);

/** `{"name": "Mishaps", "1-3": "Smoke."}`. Any other key is meant as a range, so that a mistyped one is refused. */
function tableFromRangeKeys(data: Record<string, unknown>, options: TableOptions): TableReading | undefined {
  const rows = Object.entries(data).filter(
    ([key]) => ![ABOUT_KEY, DICE_KEY].some((other) => other.test(headerKey(key))),
  );
  if (!rows.some(([key, text]) => isRangeLike(key) && asText(text))) return undefined;
  const [nested] = rows.find(([, text]) => typeof text === 'object' && text !== null) ?? [];
  if (nested !== undefined)
    refuseFile('invalid-table', `Each range must have one text, but ${quoted(nested)} holds a list or an object.`);
  return tableFromRows(Object.fromEntries(rows), nameIn(data), withDiceOf(data, options));
}

/** `{"name": "Mishaps", "dice": "1d6", "rows": […]}`, whatever its list is called. */
function tableFromWrapper(wrapper: Record<string, unknown>, options: TableOptions, sheet?: string) {
  const lists = Object.entries(wrapper)
    .filter(([name]) => !ABOUT_KEY.test(headerKey(name)))
    .filter(([, list]) => (Array.isArray(list) && list.length > 0) || isRangeMap(list))
    .map(([name, list]) => ({ name, list }));
  const holdsRows = ({ name }: { name: string }) => ROWS_KEY.test(headerKey(name));
  const isNamed = lists.some(holdsRows);
  // The only list of a single spell is its components or its classes.
  if (!lists.length || (hasLevel(wrapper) && !isNamed)) return undefined;
  const { part, notes } = chosenPart(lists, 'invalid-table', sheet, (list) => !isNamed || holdsRows(list));
  const { name, list } = part;
  const read = tableFromRows(list, nameIn(wrapper), withDiceOf(wrapper, options));
  if (!read) {
    const isSpells = Array.isArray(list) && hasLevel(list[0]);
    refuseFile('invalid-table', isSpells ? A_SPELL_LIST : `To be a table, ${quoted(name)} must be ${ROW_FORMS}.`);
  }
  if (!notes.length && !holdsRows(part)) notes.push(`The rows were read from ${quoted(name)}.`);
  return { ...read, notes: [...notes, ...read.notes] };
}

/** Foundry has a `weight`, and a `range` of two numbers. Its reader would pass over odds in any other form. */
function isOtherOdds([key, value]: [string, unknown]): boolean {
  if (ODDS.test(headerKey(key))) return true;
  if (!isRangeLabel(key) || WEIGHT.test(key)) return false;
  return typeof value === 'object' ? key !== 'range' && value !== null : isRangeLike(`${value}`);
}

function tableFromResults(table: RollTable, options: TableOptions): TableReading {
  const { results } = table;
  if (isTexts(results)) return tableFromTexts(results, diceBeside(table), options);
  if (!results.some((row) => isRecord(row) && Object.entries(row).some(isOtherOdds)))
    return tableFromFoundry(table, options);
  const read = tableFromRows(results, asText(table.name), withDiceOf(table, options));
  return read ?? refuseFile('invalid-table', `To be a table, "results" must be ${ROW_FORMS}.`);
}

export function tableFromData(data: unknown, options: TableOptions, sheet?: string): TableReading {
  const tables = (Array.isArray(data) ? data : [data]).filter(isRollTable);
  if (tables.length) {
    const parts = tables.map((table) => ({ table, name: asText(table.name) }));
    return tableFromResults(chosenPart(parts, 'invalid-table', sheet).part.table, options);
  }
  if (isRecord(data)) requireNoOtherKind(data);
  const read =
    (isRecord(data) ? tableFromRangeKeys(data, options) : undefined) ??
    tableFromRows(data, undefined, options) ??
    (isRecord(data) && tableFromWrapper(data, options, sheet));
  if (read) return read;
  if (Array.isArray(data) && hasLevel(data[0])) refuseFile('invalid-table', A_SPELL_LIST);
  const neither = `This is not the export of a Foundry RollTable: it has no list of "results". Nor is it ${ROW_FORMS}.`;
  return refuseFile('invalid-table', neither);
}
