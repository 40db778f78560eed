// How the bonus and bad tables are rolled: a row that comes up again in one cast moves up a step.

import type { Aftermath } from '../../engine/aftermath.js';
import type { Dice } from '../../engine/dice.js';
import type { Sheet } from './sheet.js';

export interface Row<Cast> {
  steps: number;
  /** Left out, the row applies to every cast. */
  fits?(cast: Cast): boolean;
  /** Carries out the step reached, with the earlier ones that it adds to, and says what happens. */
  apply(step: number, cast: Cast): string;
}

interface EscalatingTable<Id, Cast> {
  id: Id;
  die: Dice;
  rows: Row<Cast>[];
}

/** "Roll again" ends: in both tables, the rows that fit every cast have more steps than a cast has results. */
export function rollResults<Id extends string, Cast extends { aftermath: Aftermath<Sheet, NoInfer<Id>> }>(
  { id, die, rows }: EscalatingTable<Id, Cast>,
  results: number,
  cast: Cast,
): void {
  const reached = new Map<Row<Cast>, number>();
  let left = results;
  while (left > 0) {
    const row = rows[cast.aftermath.dice.roll(id, die) - 1];
    if (!row || row.fits?.(cast) === false || reached.get(row) === row.steps) continue;
    reached.set(row, (reached.get(row) ?? 0) + 1);
    left--;
  }
  for (const [row, step] of reached)
    cast.aftermath.effect(`${id}-${rows.indexOf(row) + 1}`, row.apply(step, cast), step);
}
