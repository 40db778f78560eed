// The condition `burning`. It lasts until it is put out, unless a GM gave it a time.

import type { FollowUp } from '../../../../schemas/result.js';
import type { Aftermath, NextSheet } from '../../engine/aftermath.js';
import { hasCondition, withoutConditions } from '../../engine/conditions.js';
import { d, MAX_DICE } from '../../engine/dice.js';
import { damaged } from '../../engine/hit-points.js';
import type { Options } from './options.js';
import type { Sheet } from './sheet.js';

export const BURNING = 'burning';

const AVERAGE_D6 = 3.5;

export function putOut(sheet: NextSheet<Sheet>): void {
  sheet.conditions = withoutConditions(sheet.conditions, [BURNING]);
}

export const waysToPutOut = (sheet: Sheet): FollowUp[] =>
  hasCondition(sheet, BURNING)
    ? [{ action: 'adjust', input: { removeConditions: [BURNING] }, label: 'Put out the fire' }]
    : [];

/** The fire goes out once the caster is down. */
function scorch(sheet: NextSheet<Sheet>, damage: number): number {
  sheet.hp = damaged(sheet.hp, damage);
  if (sheet.hp.current <= 0) putOut(sheet);
  return damage;
}

/** One round of fire. Returns the damage. */
export const burn = ({ sheet, dice }: Aftermath<Sheet, 'burning'>, options: Options): number =>
  scorch(sheet, sheet.hp.current > 0 ? dice.roll('burning', d(6, options.burningDice)) : 0);

/** The rounds of one passage whose fire is rolled. Only a caster with thousands of hit points outlasts them. */
export const rolledRounds = ({ burningDice }: Options): number => Math.floor(MAX_DICE / burningDice);

/** Many rounds of fire at once, at the dice's average. Returns the damage. */
export function burnSteadily(sheet: NextSheet<Sheet>, options: Options, rounds: number): number {
  const left = Math.max(0, sheet.hp.current) + sheet.hp.temporary;
  return scorch(sheet, Math.min(left, Math.round(rounds * options.burningDice * AVERAGE_D6)));
}
