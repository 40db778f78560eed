// A table from JSON or YAML: Foundry's export, or a plain list of texts.
import { isRecord, quoted, refuseFile } from '../faults.js';
import { chosenPart, filledRows } from '../files/grid.js';
import { type RollTable, tableFromFoundry } from './from-foundry.js';
import { tableFromGrid } from './from-grid.js';
import { requireRowCount, type TableOptions, type TableReading } from './rows.js';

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
  return 'This is not the export of a Foundry RollTable: it has no list of "results".';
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
  return tableFromGrid({ rows, name: typeof formula === 'string' ? formula : undefined }, options);
}

export function tableFromData(data: unknown, options: TableOptions, sheet?: string): TableReading {
  if (isTexts(data)) return tableFromTexts(data, undefined, options);
  const tables = (Array.isArray(data) ? data : [data]).filter(isRollTable);
  if (!tables.length) refuseFile('invalid-table', otherKind(data));
  const parts = tables.map((table) => ({ table, name: typeof table.name === 'string' ? table.name : undefined }));
  const { table } = chosenPart(parts, 'invalid-table', sheet).part;
  return isTexts(table.results)
    ? tableFromTexts(table.results, table.formula, options)
    : tableFromFoundry(table, options);
}
