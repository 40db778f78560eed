// Checks the dice that a request brings, before the server rolls any: a refusal after that would be a free reroll.
import { invalid, isRefusal, pointerTo, refuse } from '../problems.js';
import { didYouMean } from '../validation/nearest.js';
import { SPELL_DICE } from './action.js';
import { type Dice, eachDie, MAX_SIDES, parseDice, rangeOf } from './dice.js';
import { CONSEQUENCE_ROLL, DURATION_ROLL } from './operation.js';
import type { Planned } from './play.js';
import {
  canShow,
  countSupplied,
  Roller,
  refuseFace,
  requireFace,
  requireTotal,
  rollInWords,
  suppliedFaces,
} from './roller.js';
import { diceOfTable } from './table-index.js';
import { reachableTables } from './tables.js';

/** Plays an action with the supplied dice alone, and stops at the first roll that they lack and that others may hang on. */
class Trial extends Roller {
  constructor(
    { attempt: { input } }: Planned,
    private readonly passedOver: (id: string) => boolean,
  ) {
    super(input.dice, undefined);
  }

  override roll(id: string, dice: Dice): number {
    return this.passedOver(id) ? rangeOf(dice).max : super.roll(id, dice);
  }
}

function requireFaces(faces: readonly number[], dice: Dice | undefined, id: string): true {
  const inTurn = dice ? eachDie(dice) : [];
  faces.forEach((face, index) => {
    const die = inTurn[index % inTurn.length];
    if (die) requireFace(face, die, id);
  });
  return true;
}

/** Damage whose dice depend on the check: a total is sure to fit only if both the fewest and the most can show it. */
function checkDamageTotal(total: number, most: Dice, least: Dice): boolean {
  if (total > rangeOf(most).max) requireTotal(total, most, 'damage');
  if (total < rangeOf(least).min) requireTotal(total, least, 'damage');
  return canShow(most, total) && canShow(least, total);
}

/** Refuses what can never fit. Returns false if the rest can be told only from the rolls that lead to this one. */
function checkAlone({ attempt: { operation, input, rulebook }, plan }: Planned, id: string): boolean {
  const { rolls = {} } = operation.action;
  const given = input.dice?.[id] ?? [];
  const fits = (dice: Dice | undefined) => {
    if (Array.isArray(given)) return requireFaces(given, dice, id);
    if (dice) requireTotal(given.total, dice, id);
    return true;
  };
  if (Object.hasOwn(rolls, id)) {
    const declared = rolls[id];
    // An action declares the die of a roll, and may throw any number of it.
    if (declared !== SPELL_DICE) return Array.isArray(given) && fits(declared);
    const { damage, leastDamage } = plan;
    return !Array.isArray(given) && damage && leastDamage
      ? checkDamageTotal(given.total, damage, leastDamage)
      : fits(damage);
  }
  const tables = plan.tables ?? operation.action.tables ?? [];
  const table = reachableTables(rulebook.tables, tables).has(id) && rulebook.tables.get(id);
  if (operation.engineRolls.includes(id)) {
    // A GM's table may have the same id.
    if (table) return false;
    const notation = plan.spell?.duration?.dice;
    if (id === DURATION_ROLL) return fits(notation ? parseDice(notation) : undefined);
    const unfit = suppliedFaces(input.dice, id)?.find((face) => face < -1 || face > MAX_SIDES);
    if (unfit !== undefined) refuseFace(CONSEQUENCE_ROLL, `a ${unfit}, which no die shows`);
    return false;
  }
  if (table) return fits(diceOfTable(table));
  // A player may be asking, so the GM's own tables are not named.
  const known = [...Object.keys(rolls), ...operation.engineRolls, ...tables];
  const detail = `This action has no such roll.${didYouMean(id, known)} Its rolls: ${known.join(', ')}.`;
  return invalid(pointerTo('/dice', id.slice(0, 100).toWellFormed()), detail);
}

/** `rehearse` rolls and applies the plan with the dice that it is given. */
export function requireFitDice(planned: Planned, rehearse: (planned: Planned, dice: Roller) => unknown): void {
  const { operation, input, rulebook } = planned.attempt;
  const dependent = Object.keys(input.dice ?? {})
    .sort()
    .filter((id) => !checkAlone(planned, id) && countSupplied(input.dice?.[id]) > 0);
  if (dependent.length === 0) return;
  // No later roll hangs on the spell's own damage or duration.
  const isAside = (id: string) =>
    operation.action.rolls?.[id] === SPELL_DICE || (id === DURATION_ROLL && !rulebook.tables.has(id));
  const trial = new Trial(planned, (id) => isAside(id) && !dependent.includes(id));
  try {
    rehearse(planned, trial);
  } catch (error) {
    const roll = isRefusal(error) && error.extensions.roll;
    if (!roll) throw error;
    const early = input.rollMissing && dependent.find((id) => trial.hasLeftOver(id));
    if (!early) return;
    const detail = `Dice for the ${rollInWords(early)} count only with the rolls that lead to it. ${error.message}`;
    refuse('dice-needed', detail, error.extensions);
  }
}
