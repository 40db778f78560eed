// Keeps each list of a sheet within the bound that its schema gives, so that no rule has to.

import { keywordsOf, type TObject } from '../../../schemas/build.js';
import type { Costs } from '../../../schemas/result.js';
import type { CommonSheet } from '../../../schemas/sheet.js';
import { refuse } from '../problems.js';
import type { Decided } from './action.js';
import { Aftermath } from './aftermath.js';
import { marginOf } from './check.js';
import { answersOf } from './odds.js';
import type { Planned } from './play.js';
import { type FaceSource, Roller } from './roller.js';
import { counted } from './words.js';

/** A list or a dictionary of a sheet. */
export interface Bound {
  field: string;
  most: number;
}

type Fields = Record<string, object | undefined>;

export const boundsOf = (sheet: TObject): Bound[] =>
  Object.entries(keywordsOf(sheet).properties ?? {}).flatMap(([field, { maxItems, maxProperties, uniqueItems }]) => {
    const most = maxItems ?? maxProperties;
    return typeof most === 'number' && !uniqueItems ? [{ field, most }] : [];
  });

function sizeOf(sheet: object, field: string): number {
  const list = (sheet as Fields)[field];
  if (Array.isArray(list)) return list.length;
  return list ? Object.keys(list).length : 0;
}

function requireWithin(bounds: readonly Bound[], after: CommonSheet): void {
  for (const { field, most } of bounds) {
    const size = sizeOf(after, field);
    if (size > most)
      refuse('sheet-full', `"${field}" holds at most ${most} items, and would have ${size}; remove some first.`);
  }
}

/** More than one roll adds to a list. A sheet with this much room costs a cast nothing here. */
const AMPLE_ROOM = 32;
const TRIALS = 20;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Over all the trials, each die of up to 20 sides shows every face, in changing company. */
function trialDice(trial: number): FaceSource {
  let thrown = 0;
  return ({ lowest, sides }) =>
    lowest + Math.floor((((trial + 0.5) / TRIALS + (thrown++) ** 2 * GOLDEN_RATIO) % 1) * sides);
}

/** It reads no table: the log keeps only the rows that were really rolled, and a replay has no others. */
class Rehearsal extends Aftermath<CommonSheet, string, string, string, never> {
  override rollOn(): void {}
  override offerRows(): void {}
}

/** The lowest and the highest roll of each outcome. */
function verdictsOf({ plan: { decide, check } }: Planned): Decided[] {
  const byOutcome = new Map<string, Decided[]>();
  for (const { outcome, success, natural = 0 } of decide ? answersOf(decide) : []) {
    const verdict = { outcome, success, natural, margin: check ? marginOf(check, natural) : 0 };
    byOutcome.set(outcome, [...(byOutcome.get(outcome)?.slice(0, 1) ?? []), verdict]);
  }
  return [...byOutcome.values()].flat();
}

/** Nothing may be refused once the server has rolled, so on a nearly full sheet each outcome is rehearsed first. */
export function requireRoom(planned: Planned): void {
  const {
    attempt: { ruleset, sheet },
    scene,
    plan,
  } = planned;
  if (!ruleset.bounds.some(({ field, most }) => most - sizeOf(sheet, field) < Math.min(AMPLE_ROOM, most / 2))) return;
  for (const verdict of verdictsOf(planned)) {
    for (let trial = 0; trial < TRIALS; trial++) {
      const dice = new Roller(undefined, trialDice(trial));
      const rehearsal = new Rehearsal(scene, dice, plan.costs as Costs, plan.spell);
      ruleset.beforeEveryAction?.(rehearsal.sheet);
      plan.apply(rehearsal, verdict);
      requireWithin(ruleset.bounds, rehearsal.sheet);
      if (dice.rolls.every(({ id }) => id === 'damage')) break;
    }
  }
}

/** An action that rolled nothing can still be refused. After a roll, what no rehearsal foresaw is left off, and reported. */
export function keepWithin(bounds: readonly Bound[], aftermath: Aftermath<CommonSheet>, hasRolled: boolean): void {
  if (!hasRolled) requireWithin(bounds, aftermath.sheet);
  for (const { field, most } of hasRolled ? bounds : []) {
    const excess = sizeOf(aftermath.sheet, field) - most;
    if (excess <= 0) continue;
    const sheet = aftermath.sheet as unknown as Fields;
    const list = sheet[field] ?? [];
    sheet[field] = Array.isArray(list) ? list.slice(0, most) : Object.fromEntries(Object.entries(list).slice(0, most));
    aftermath.effect('sheet-full', `"${field}" is full, so ${counted(excess, 'new item')} could not be kept.`, excess);
  }
}
