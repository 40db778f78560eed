// Rolling on tables.
import type { Table, TableRow } from '../../../schemas/table.js';
import { countDice } from './dice.js';
import type { Rolling } from './roller.js';
import { diceOfTable, MAX_ROWS_DRAWN, stretchAt, stretchesOf } from './table-index.js';

/** A table whose gaps take more dice than this to get past, on average, is refused. */
export const MAX_AVERAGE_THROWN = 10_000;
/** Fair dice miss for this long less than once in 10^17 draws. The draw then ends with no row, as in Foundry. */
const MAX_THROWN = 40 * MAX_AVERAGE_THROWN;

export type Tables = ReadonlyMap<string, Table>;

/** A table with one row for each face of a die, from 1 up. */
export const tableOf = (rows: readonly (string | Omit<TableRow, 'from' | 'to'>)[]): Table => ({
  dice: `1d${rows.length}`,
  rows: rows.map((row, index) => ({
    from: index + 1,
    to: index + 1,
    ...(typeof row === 'string' ? { text: row } : row),
  })),
});

export interface DrawnRow {
  tableId: string;
  row: TableRow;
  total: number;
  /** How many rows led to it. */
  depth: number;
}

interface RowReader {
  rows(id: string, pick: (table: Table) => TableRow[]): TableRow[];
}

/** One roll on a table. `passed` are the rows that a modifier moved it off, which a replay needs to tell it from a gap. */
function rollOnce(table: Table, rolling: Rolling, id: string, modifier: number) {
  const dice = diceOfTable(table);
  const stretches = stretchesOf(table);
  for (let thrown = 0; thrown < MAX_THROWN; thrown += countDice(dice) || MAX_THROWN) {
    const natural = rolling.roll(id, dice);
    const passed = table.irregular ? stretchAt(stretches, natural)?.rows : [];
    const total = natural + modifier;
    if (passed) return { total, passed, rows: stretchAt(stretches, total, Math.sign(modifier))?.rows ?? [] };
    rolling.forgetLast?.();
  }
  return undefined;
}

interface Draw {
  reader: RowReader;
  rolling: Rolling;
  rowsLeft: number;
}

function* rowsOf(draw: Draw, tableId: string, modifier: number, depth: number): Generator<DrawnRow> {
  let rolled: ReturnType<typeof rollOnce>;
  draw.reader.rows(tableId, (table) => {
    rolled = rollOnce(table, draw.rolling, tableId, modifier);
    return rolled ? [...rolled.passed, ...rolled.rows] : [];
  });
  if (!rolled) draw.rowsLeft = 0;
  const { rows = [], total = 0 } = rolled ?? {};
  for (const row of rows) {
    if (draw.rowsLeft === 0) return;
    draw.rowsLeft--;
    yield { tableId, row, total, depth };
    for (let made = 0; row.roll && made < (row.times ?? 1) && draw.rowsLeft > 0; made++)
      yield* rowsOf(draw, row.roll, 0, depth + 1);
  }
}

/**
 * Rolls on a table, and on any that its rows name, up to `MAX_ROWS_DRAWN` rows in all. A linked table is rolled only
 * once the row before has been taken. A modified total that has no row reads the next one that way, or else the last.
 */
export const drawRows = (reader: RowReader, rolling: Rolling, firstId: string, modifier = 0): Generator<DrawnRow> =>
  rowsOf({ reader, rolling, rowsLeft: MAX_ROWS_DRAWN }, firstId, modifier, 0);

export const linksOf = (table: Table | undefined) => new Set(table?.rows.flatMap((row) => row.roll ?? []));

/** These tables, and all that their rows lead to. */
export function reachableTables(tables: Tables, from: Iterable<string>): Set<string> {
  const reached = new Set(from);
  for (const id of reached) for (const link of linksOf(tables.get(id))) reached.add(link);
  return reached;
}
