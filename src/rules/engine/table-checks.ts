// What is asked of tables when they are saved or sent, so that no roll on them can fail.
import type { FieldError } from '../../../schemas/problem.js';
import type { Table } from '../../../schemas/table.js';
import { firstOf, refuse } from '../problems.js';
import { faultsOfRow } from './consequence-checks.js';
import { countDice, type Dice, eachDie, rangeOf, totalFrom } from './dice.js';
import { diceOfTable, type Stretch, stretchAt, stretchesOf } from './table-index.js';
import { linksOf, MAX_AVERAGE_THROWN, type Tables } from './tables.js';

/** The work of finding the chance of a gap is the number of dice times the number of totals. */
const MAX_CHANCE_WORK = 200_000;

export const span = (from: number, to: number): string => (from === to ? `${from}` : `${from} to ${to}`);

/** The runs of totals that the dice can roll and no row has. */
export function gapsOf(table: Table): { from: number; to: number }[] {
  const dice = diceOfTable(table);
  const { min, max } = rangeOf(dice);
  const stretches = stretchesOf(table);
  const starts = [min, ...stretches.map(({ to }) => totalFrom(dice, to + 1))];
  return starts
    .map((from, index) => ({ from, to: (stretches[index]?.from ?? max + 1) - 1 }))
    .filter(({ from, to }) => from <= to);
}

function chanceOfRow(dice: Dice, stretches: readonly Stretch[]): number {
  let chances = [1];
  for (const { sides } of eachDie(dice)) {
    const before = chances;
    let window = 0;
    chances = Array.from({ length: before.length + sides - 1 }, (_, total) => {
      window += (before[total] ?? 0) - (before[total - sides] ?? 0);
      return window / sides;
    });
  }
  const { min } = rangeOf(dice);
  return chances.reduce((sum, chance, index) => sum + (stretchAt(stretches, min + index) ? chance : 0), 0);
}

/** Why rolling again on each gap would take too long, if it would. */
function gapFault(table: Table): string | undefined {
  const dice = diceOfTable(table);
  const { min, max } = rangeOf(dice);
  const stretches = stretchesOf(table);
  if (!stretches.length) return `No row can be rolled on ${table.dice}, which rolls ${span(min, max)}.`;
  // Dice that are read as digits have too few totals to miss for long.
  if (dice.groups.some(({ weight }) => weight > 1) || !gapsOf(table).length) return undefined;
  const count = countDice(dice);
  if (count * (max - min) > MAX_CHANCE_WORK) return `${table.dice} is too large a roll for a table with gaps.`;
  if (Math.round(count / chanceOfRow(dice, stretches)) <= MAX_AVERAGE_THROWN) return undefined;
  return `${table.dice} would almost never roll one of the rows. Choose dice that fit them.`;
}

/**
 * Refuses a table whose rows do not cover each total of its dice once, or have a consequence that cannot be. Of an `irregular`
 * table it asks only that the dice soon find a row. `rowNumbers` are the rows' places in the file that they came from.
 */
export function requireWholeTable(table: Table, rowNumbers: readonly number[] = [], pointer = ''): void {
  const dice = diceOfTable(table);
  const { min, max } = rangeOf(dice);
  const rows = table.rows.map(({ from, to }, index) => ({ from, to, index, row: rowNumbers[index] ?? index + 1 }));
  const errors: FieldError[] = [];
  const fault = ({ index, row, from, to }: (typeof rows)[number], what: string, inRow = '') =>
    errors.push({
      pointer: `${pointer}/rows/${index}${inRow}`,
      row,
      detail: `Row ${row} (${span(from, to)}) ${what}.`,
    });

  for (const row of rows) {
    const { consequences, duration } = table.rows[row.index] ?? {};
    if (!consequences && !duration) continue;
    for (const each of faultsOfRow({ consequences, duration })) fault(row, each.what, each.pointer);
  }

  let highest: (typeof rows)[number] | undefined;
  for (const row of rows.sort((a, b) => a.from - b.from)) {
    if (row.from > row.to) fault(row, 'runs backwards');
    if (row.from > row.to || table.irregular) continue;
    const next = highest ? totalFrom(dice, highest.to + 1) : min;
    if (row.from < min || row.to > max) fault(row, `is outside ${table.dice}, which rolls ${span(min, max)}`);
    else if (row.from > next) fault(row, `follows a gap: no row covers ${span(next, row.from - 1)}`);
    else if (highest && row.from <= highest.to) {
      fault(row, `overlaps row ${highest.row} at ${span(row.from, Math.min(row.to, highest.to))}`);
    }
    if (!highest || row.to > highest.to) highest = row;
  }
  if (highest && highest.to < max) {
    fault(highest, `leaves a gap after it: no row covers ${span(totalFrom(dice, highest.to + 1), max)}`);
  }
  const detail = table.irregular && !errors.length && gapFault(table);
  if (detail) errors.push({ pointer: `${pointer}/dice`, detail });
  if (errors.length) refuse('invalid-table', firstOf(errors), { errors });
}

/** Each different set of tables that a single total leads to. */
function linkSetsOf(table: Table): string[][] {
  const sets = stretchesOf(table).map(({ rows }) => [...new Set(rows.flatMap(({ roll }) => roll ?? []))].sort());
  return [...new Map(sets.map((links) => [links.join(' '), links])).values()];
}

/** Refuses a row that names a table which is not there, and tables on which no run of dice ever stops. */
export function requireSoundLinks(tables: Tables): void {
  const endless = new Map<string, string[][]>();
  for (const [id, table] of tables) {
    const links = [...linksOf(table)];
    const missing = links.find((link) => !tables.has(link));
    if (missing) {
      const known = [...tables.keys()].join(', ');
      refuse('invalid-table', `A row of "${id}" rolls on "${missing}", but the tables are ${known}.`);
    }
    if (links.length && stretchesOf(table).length) endless.set(id, linkSetsOf(table));
  }
  // A table can end if one of its totals leads only to tables that can.
  for (let before = Infinity; endless.size < before; ) {
    before = endless.size;
    for (const [id, sets] of endless)
      if (sets.some((links) => !links.some((link) => endless.has(link)))) endless.delete(id);
  }
  if (endless.size) {
    const ids = [...endless.keys()].join(', ');
    refuse('table-loop', `Every roll on these tables leads to another, for ever: ${ids}. Give one a row that ends.`);
  }
}
