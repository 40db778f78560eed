import type { FieldError } from '../../../schemas/problem.js';
import type { Table, TableRow } from '../../../schemas/table.js';
import { firstOf, refuse } from '../problems.js';
import { type Dice, parseDice, rangeOf } from './dice.js';
import type { Rolling } from './roller.js';

export type Tables = ReadonlyMap<string, Table>;

/** A table with one row for each face of a die, from 1 up. */
export const tableOf = (rows: readonly (string | { text: string; roll: string })[]): Table => ({
  dice: `1d${rows.length}`,
  rows: rows.map((row, index) => ({
    from: index + 1,
    to: index + 1,
    ...(typeof row === 'string' ? { text: row } : row),
  })),
});

/** A total that falls off either end reads the row at that end. */
export function rowAt(table: Table, total: number, dice: Dice = parseDice(table.dice)): TableRow {
  const { min, max } = rangeOf(dice);
  const read = Math.min(max, Math.max(min, total));
  const row = table.rows.find(({ from, to }) => from <= read && read <= to);
  if (!row) throw new RangeError(`The table has no row for ${read}.`);
  return row;
}

export interface DrawnRow {
  tableId: string;
  row: TableRow;
  total: number;
}

interface RowReader {
  rows(id: string, pick: (table: Table) => TableRow[]): TableRow[];
}

/** Rolls on a table, and on any that its row names. A linked table is rolled only once the row before has been taken. */
export function* drawRows(reader: RowReader, rolling: Rolling, tableId: string, modifier = 0): Generator<DrawnRow> {
  let total = modifier;
  const rows = reader.rows(tableId, (table) => {
    const dice = parseDice(table.dice);
    total += rolling.roll(tableId, dice);
    return [rowAt(table, total, dice)];
  });
  for (const row of rows) {
    yield { tableId, row, total };
    if (row.roll) yield* drawRows(reader, rolling, row.roll);
  }
}

const span = (from: number, to: number) => (from === to ? `${from}` : `${from} to ${to}`);

/**
 * Refuses a table whose rows do not cover each total of its dice once, with every gap and overlap.
 * `rowNumbers` are the rows' places in the file that they came from.
 */
export function requireWholeTable(table: Table, rowNumbers: readonly number[] = [], pointer = ''): void {
  const { min, max } = rangeOf(parseDice(table.dice));
  const rows = table.rows.map((row, index) => ({ ...row, index, row: rowNumbers[index] ?? index + 1 }));
  const errors: FieldError[] = [];
  const fault = ({ index, row, from, to }: (typeof rows)[number], what: string) =>
    errors.push({ pointer: `${pointer}/rows/${index}`, row, detail: `Row ${row} (${span(from, to)}) ${what}.` });

  let highest: (typeof rows)[number] | undefined;
  for (const row of rows.sort((a, b) => a.from - b.from)) {
    const next = highest ? highest.to + 1 : min;
    if (row.from > row.to) {
      fault(row, 'runs backwards');
      continue;
    }
    if (row.from < min || row.to > max) fault(row, `is outside ${table.dice}, which rolls ${span(min, max)}`);
    else if (row.from > next) fault(row, `follows a gap: no row covers ${span(next, row.from - 1)}`);
    else if (highest && row.from < next) {
      fault(row, `overlaps row ${highest.row} at ${span(row.from, Math.min(row.to, highest.to))}`);
    }
    if (!highest || row.to > highest.to) highest = row;
  }
  if (highest && highest.to < max) fault(highest, `leaves a gap after it: no row covers ${span(highest.to + 1, max)}`);
  if (errors.length) refuse('invalid-table', firstOf(errors), { errors });
}

const linksOf = (table: Table | undefined) => new Set(table?.rows.flatMap((row) => row.roll ?? []));

/** These tables, and all that their rows lead to. */
export function reachableTables(tables: Tables, from: Iterable<string>): Set<string> {
  const reached = new Set(from);
  for (const id of reached) for (const link of linksOf(tables.get(id))) reached.add(link);
  return reached;
}

/** Refuses a row that names a table which is not there, and tables that lead back to themselves. */
export function requireSoundLinks(tables: Tables): void {
  const sound = new Set<string>();
  const follow = (id: string, trail: string[]): void => {
    if (sound.has(id)) return;
    if (trail.includes(id))
      refuse('table-loop', `These tables roll on each other for ever: ${[...trail, id].join(' → ')}.`);
    if (!tables.has(id)) {
      const known = [...tables.keys()].join(', ');
      refuse('invalid-table', `A row of "${trail.at(-1)}" rolls on "${id}", but the tables are ${known}.`);
    }
    for (const link of linksOf(tables.get(id))) follow(link, [...trail, id]);
    sound.add(id);
  };
  for (const id of tables.keys()) follow(id, []);
}
