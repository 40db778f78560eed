// A table from JSON or YAML: Foundry's export, a list of texts or of rows, or a text under each range.
import { isRecord } from '../../rules/validation/children.js';
import { quoted, refuseFile } from '../faults.js';
import { chosenPart, filledRows, type GridRow } from '../files/grid.js';
import { type RollTable, tableFromFoundry } from './from-foundry.js';
import { tableFromGrid } from './from-grid.js';
import { isHeader } from './headers.js';
import { isRangeLike } from './range-cells.js';
import { requireRowCount, type TableOptions, type TableReading } from './rows.js';

const MAX_FIELDS = 50;

const isRollTable = (value: unknown): value is RollTable => isRecord(value) && Array.isArray(value.results);

const isTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === 'string');

/** What data that is not a table seems to be. */
function otherKind(data: unknown): string {
  const list = isRecord(data) ? (data.spells ?? data.items) : data;
  const first = Array.isArray(list) ? list[0] : undefined;
  if (isRecord(data) && typeof data.type === 'string' && ('system' in data || 'data' in data)) {
    return `This is a Foundry ${'items' in data ? 'actor' : 'item'}, of the type ${quoted(data.type)}, and not a RollTable. Export the table from Foundry's Rollable Tables tab.`;
  }
  if (isRecord(data) && 'pages' in data) return 'This is a Foundry journal entry, and not a RollTable.';
  if (isRecord(data) && 'dice' in data && 'rows' in data)
    return 'This table is already in our own shape. Send it with PUT, without /import.';
  if (isRecord(first) && Object.keys(first).some((key) => /level$/i.test(key)))
    return 'This is a spell list. Send it to …/spells/import.';
  return 'This is not the export of a Foundry RollTable: it has no list of "results". Nor is it a list of texts or rows.';
}

function tableFromTexts(texts: string[], formula: unknown, options: TableOptions): TableReading {
  requireRowCount(texts.length);
  if (texts.every((text) => /^[A-Za-z\d]{16}$/.test(text))) {
    const fix = 'In Foundry, right-click the table, choose Export Data, and send that file.';
    refuseFile(
      'invalid-table',
      `This is the source of a compendium, which has only the ids of the table's rows. ${fix}`,
    );
  }
  const rows = [{ row: 0, cells: ['Text'] }, ...filledRows(texts.map((text) => [text]))];
  return tableFromGrid({ rows, itemized: true, name: typeof formula === 'string' ? formula : undefined }, options);
}

const isFlat = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) && Object.values(value).every((field) => typeof field !== 'object' || field === null);

/** `{"1-3": "Smoke"}`, or `[{"roll": "1-3", "effect": "Smoke"}]`, as the rows of a spreadsheet. */
function rowsIn(data: unknown): GridRow[] | undefined {
  const under = (header: string[], records: unknown[][]) => [
    { row: 0, cells: header },
    ...filledRows(records.map((cells) => cells.map((cell) => String(cell ?? '')))),
  ];
  if (isFlat(data) && Object.keys(data).some(isRangeLike)) {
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

export function tableFromData(data: unknown, options: TableOptions, sheet?: string): TableReading {
  if (isTexts(data)) return tableFromTexts(data, undefined, options);
  const rows = rowsIn(data);
  if (rows) return tableFromGrid({ rows }, options);
  const tables = (Array.isArray(data) ? data : [data]).filter(isRollTable);
  if (!tables.length) refuseFile('invalid-table', otherKind(data));
  const parts = tables.map((table) => ({ table, name: typeof table.name === 'string' ? table.name : undefined }));
  const { table } = chosenPart(parts, 'invalid-table', sheet).part;
  return isTexts(table.results)
    ? tableFromTexts(table.results, table.formula, options)
    : tableFromFoundry(table, options);
}
