// What a result must hold under any rules: its dice show what they can, and its sums add up.
import type { Entry } from '../../../schemas/entry.js';
import type { Breakdown, Roll } from '../../../schemas/result.js';
import { marginOf } from '../../rules/engine/check.js';
import { ILL_FATED } from '../../rules/engine/conditions.js';
import { digitDice, parseDice } from '../../rules/engine/dice.js';
import { Roller, type SuppliedDice } from '../../rules/engine/roller.js';
import { MAX_TABLE_SIDES } from '../../rules/engine/table-index.js';
import { recordedDice } from '../action-entry.js';
import { fail, requireSame } from './compare.js';

/** A fraction is logged as the nearest double. */
const isClose = (a: number, b: number) => Math.abs(a - b) <= 1e-9 * Math.max(1, Math.abs(a));

function requireSum(breakdown: Breakdown | undefined, what: string): void {
  const sum = breakdown?.terms.reduce((total, { value }) => total + value, 0) ?? 0;
  if (breakdown && !isClose(breakdown.total, sum)) fail(`the terms of its ${what} make ${sum}, not ${breakdown.total}`);
}

function requireFaces(rolls: Roll[], supplied: SuppliedDice | undefined): void {
  const rolled = recordedDice(rolls, { dice: supplied }, (_die, id) =>
    fail(`it has too few faces of the roll "${id}"`),
  );
  const roller = new Roller(supplied, rolled);
  for (const { id, notation } of rolls) roller.roll(id, digitDice(notation) ?? parseDice(notation, MAX_TABLE_SIDES));
  requireSame(rolls, roller.rolls, 'its dice do not make its rolls, at ');
}

function requireCheck({ check, rolls, effects, summary }: Entry['result']): void {
  if (!check) return;
  const { natural, total, margin, target, bonus } = check;
  requireSum(target, 'target');
  requireSum(bonus, 'bonus');
  const rolled = rolls.find(({ id }) => id === 'check')?.total ?? natural;
  const counted = rolled === 20 && effects.some(({ id }) => id === ILL_FATED) ? 1 : rolled;
  if (natural !== counted) fail(`its check shows ${natural}, but its dice ${rolled}`);
  if (!isClose(total, natural + (bonus?.total ?? 0)) || !isClose(margin, marginOf(check, natural)))
    fail('its check does not add up');
  // A summary of the greatest length may have been cut short.
  if (summary.length >= 499) return;
  const said: string[] = summary.match(/\d+(\.\d+)?/g) ?? [];
  if ([natural, total, target?.total ?? total].some((number) => !said.includes(String(Math.abs(number)))))
    fail('its summary does not have the numbers of its check');
}

export function requireSoundArithmetic({ input, result }: Entry): void {
  requireFaces(result.rolls, typeof input.dice === 'object' ? (input.dice as SuppliedDice) : undefined);
  requireCheck(result);
  for (const [id, cost] of Object.entries(result.costs)) requireSum(cost, `cost in ${id}`);
}
