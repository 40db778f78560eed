// The condition `burning`. Its `secondsLeft` counts the rounds that it may still burn.

import type { Aftermath, NextSheet } from '../../engine/aftermath.js';
import { damaged, withoutConditions } from '../../engine/conditions.js';
import { d } from '../../engine/dice.js';
import { sameName } from '../../engine/names.js';
import type { Options } from './options.js';
import { ROUND, type Sheet } from './sheet.js';

export const BURNING = { id: 'burning', secondsLeft: 10 * ROUND };

/** Holds any fire, also one that a GM lit, to ten rounds, and returns how many it has left. */
export function limitBurning(sheet: NextSheet<Sheet>): number {
  let longest = 0;
  sheet.conditions = sheet.conditions.map((condition) => {
    if (!sameName(condition.id, BURNING.id)) return condition;
    const secondsLeft = Math.min(condition.secondsLeft ?? Infinity, BURNING.secondsLeft);
    longest = Math.max(longest, secondsLeft);
    return { ...condition, secondsLeft };
  });
  return Math.ceil(longest / ROUND);
}

/** One round of fire, which goes out once the caster is down. Returns the damage. */
export function burn({ sheet, dice }: Aftermath<Sheet, 'burning'>, options: Options): number {
  const damage = sheet.hp.current > 0 ? dice.roll('burning', d(6, options.burningDice)) : 0;
  sheet.hp = damaged(sheet.hp, damage);
  if (sheet.hp.current <= 0) sheet.conditions = withoutConditions(sheet.conditions, [BURNING.id]);
  return damage;
}
