// Fatigue is kept exact, so that it falls alike whether rounds pass singly or at once.

import Fraction from 'fraction.js';
import type { Breakdown } from '../../../../schemas/result.js';
import type { NextSheet } from '../../engine/aftermath.js';
import { approximate, breakdown, exactTotal, fractionText, term } from '../../engine/breakdown.js';
import { type Exact, isDecimal, readFraction, toFraction } from '../../engine/exact.js';
import { counted } from '../../engine/words.js';
import type { Options } from './options.js';
import { fatigueOf } from './power.js';
import { MAX_TALLY, type MaintainedSpell, type Sheet } from './sheet.js';

/** Beyond any set of maintained spells, and within the length of `fatigueFraction`. */
const MAX_DENOMINATOR = 10n ** 900n;

export function exactFatigue({ fatigue, fatigueFraction }: Sheet): Exact {
  const kept = fatigueFraction && readFraction(fatigueFraction);
  return kept && approximate(kept) === fatigue ? kept : Number.isInteger(fatigue) ? fatigue : toFraction(fatigue);
}

function setFatigue(sheet: NextSheet<Sheet>, exact: Exact): void {
  const value = typeof exact === 'number' ? exact : approximate(exact);
  sheet.fatigue = Math.min(MAX_TALLY, Math.max(0, value));
  if (typeof exact !== 'number' && sheet.fatigue === value && needsFraction(exact)) {
    sheet.fatigueFraction = fractionText(exact);
  } else if (sheet.fatigueFraction !== undefined) delete sheet.fatigueFraction;
}

const needsFraction = (exact: Fraction): boolean => exact.d < MAX_DENOMINATOR && !isDecimal(exact);

export function gainFatigue(sheet: NextSheet<Sheet>, points: number): void {
  const before = exactFatigue(sheet);
  setFatigue(sheet, typeof before === 'number' ? before + points : before.add(points));
}

/** What one maintained spell takes from each round's recovery. */
const burdenOf = ({ level, rounds }: MaintainedSpell, options: Options) =>
  new Fraction(fatigueOf(level, options), rounds);

export const totalBurden = (maintained: readonly MaintainedSpell[], options: Options): Fraction =>
  maintained.reduce((sum, spell) => sum.add(burdenOf(spell, options)), new Fraction(0));

function burdenTerm(spell: MaintainedSpell, options: Options) {
  const label = `Maintaining ${spell.name}: ${fatigueOf(spell.level, options)} fatigue over ${counted(spell.rounds, 'round')}`;
  return term('maintenance', label, burdenOf(spell, options).neg());
}

/** The fatigue shed in a round. */
export const recoveryOf = ({ level, maintained }: Pick<Sheet, 'level' | 'maintained'>, options: Options): Breakdown =>
  breakdown([
    term('level', `Level ${level} / ${options.recoveryDivisor}`, level, options.recoveryDivisor),
    ...maintained.map((spell) => burdenTerm(spell, options)),
  ]);

/** No recovery beats a multiplier, and of two multipliers the greater holds. */
export function multiplyNextRecovery(sheet: NextSheet<Sheet>, times: number): void {
  sheet.nextRecovery = times === 0 || sheet.nextRecovery === 0 ? 0 : Math.max(sheet.nextRecovery, times);
}

export function shedFatigue(sheet: NextSheet<Sheet>, options: Options, rounds: number): void {
  const roundsWorth = rounds - 1 + sheet.nextRecovery;
  sheet.nextRecovery = 1;
  if (sheet.fatigue === 0) return;
  const recovery = exactTotal(recoveryOf(sheet, options));
  if (recovery.gt(0)) setFatigue(sheet, recovery.mul(-roundsWorth).add(exactFatigue(sheet)));
}
