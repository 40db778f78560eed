// Which rows of a table each total of its dice reads.
import type { Table, TableRow } from '../../../schemas/table.js';
import { refuse } from '../problems.js';
import { type Dice, digitDice, parseDice, rangeOf, totalFrom } from './dice.js';
import { onceEach } from './remembering.js';

export const MAX_TABLE_SIDES = 100_000;
/** The most rows that one roll on a table brings, with all that it leads to. */
export const MAX_ROWS_DRAWN = 100;

/** Totals in a run that all read the same rows. */
export interface Stretch {
  from: number;
  to: number;
  rows: TableRow[];
}

/** `d66` is two d6 read as digits, unless a row needs one of the totals below 11 that only a 66-sided die has. */
export const diceOfTable = onceEach(({ dice, rows }: Table): Dice => {
  const digits = digitDice(dice);
  if (digits && rows.every(({ from }) => from >= rangeOf(digits).min)) return digits;
  return parseDice(dice, MAX_TABLE_SIDES);
});

function findStretches(table: Table): Stretch[] {
  const dice = diceOfTable(table);
  const { min, max } = rangeOf(dice);
  // A replay has only some of the rows, in another order, and must draw them in the same one.
  const waiting = table.rows.filter(({ from, to }) => from <= to).sort((a, b) => a.from - b.from || a.to - b.to);
  const stretches: Stretch[] = [];
  let rows: TableRow[] = [];
  let next = 0;
  for (let from = min; from <= max; ) {
    rows = rows.filter(({ to }) => to >= from);
    for (let row = waiting[next]; row && row.from <= from; row = waiting[++next]) if (row.to >= from) rows.push(row);
    if (rows.length > MAX_ROWS_DRAWN) {
      refuse('invalid-table', `${rows.length} rows cover a total of ${from}; the most is ${MAX_ROWS_DRAWN}.`);
    }
    const to = Math.min(max, (waiting[next]?.from ?? Infinity) - 1, ...rows.map((row) => row.to));
    if (rows.length) stretches.push({ from, to, rows });
    from = totalFrom(dice, to + 1);
  }
  return stretches;
}

/** In order, and only those that the dice can roll. */
export const stretchesOf = onceEach(findStretches);

/** The stretch that has a total. Failing that, the next one up (`way` 1) or down (−1), or else the one at that end. */
export function stretchAt(stretches: readonly Stretch[], total: number, way = 0): Stretch | undefined {
  let [low, high] = [0, stretches.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((stretches[middle]?.to ?? 0) < total) low = middle + 1;
    else high = middle;
  }
  const above = stretches[low];
  if (above && above.from <= total) return above;
  if (way === 0) return undefined;
  return way > 0 ? (above ?? stretches[low - 1]) : (stretches[low - 1] ?? above);
}

/** The rows that the dice can reach, in the table's order. */
export const rollableRows = onceEach((table: Table): TableRow[] => {
  const reached = new Set(stretchesOf(table).flatMap(({ rows }) => rows));
  return table.rows.filter((row) => reached.has(row));
});
