// Fatigue is kept exact, so that it falls alike whether rounds pass singly or at once.

import Fraction from 'fraction.js';
import type { Breakdown } from '../../../../schemas/result.js';
import type { NextSheet } from '../../engine/aftermath.js';
import { approximate, breakdown, type Exact, exactTotal, fractionText, term } from '../../engine/breakdown.js';
import { counted } from '../../engine/words.js';
import { ratio } from './exact.js';
import { fatigueOf } from './power.js';
import { MAX_TALLY, type MaintainedSpell, type Sheet } from './sheet.js';

/** `fatigue` is read to nine decimal places, which a double holds exactly up to its bound. */
const PLACES = 1_000_000_000;
/** Beyond any set of maintained spells, and within the length of `fatigueFraction`. */
const MAX_DENOMINATOR = 10n ** 900n;

export function exactFatigue({ fatigue, fatigueFraction }: Sheet): Exact {
  const kept = fatigueFraction && new Fraction(fatigueFraction);
  return kept && approximate(kept) === fatigue ? kept : ratio(Math.round(fatigue * PLACES), PLACES);
}

function setFatigue(sheet: NextSheet<Sheet>, exact: Exact): void {
  const value = typeof exact === 'number' ? exact : approximate(exact);
  sheet.fatigue = Math.min(MAX_TALLY, Math.max(0, value));
  if (typeof exact !== 'number' && sheet.fatigue === value && needsFraction(exact)) {
    sheet.fatigueFraction = fractionText(exact);
  } else delete sheet.fatigueFraction;
}

const needsFraction = ({ d }: Fraction): boolean => d < MAX_DENOMINATOR && BigInt(PLACES) % d !== 0n;

export function gainFatigue(sheet: NextSheet<Sheet>, points: number): void {
  const before = exactFatigue(sheet);
  setFatigue(sheet, typeof before === 'number' ? before + points : before.add(points));
}

/** What one maintained spell takes from each round's recovery. */
const burdenOf = ({ level, rounds }: MaintainedSpell) => new Fraction(fatigueOf(level), rounds);

export const totalBurden = (maintained: readonly MaintainedSpell[]): Fraction =>
  maintained.reduce((sum, spell) => sum.add(burdenOf(spell)), new Fraction(0));

function burdenTerm(spell: MaintainedSpell) {
  const label = `Maintaining ${spell.name}: ${fatigueOf(spell.level)} fatigue over ${counted(spell.rounds, 'round')}`;
  return term('maintenance', label, burdenOf(spell).neg());
}

/** The fatigue shed in a round. */
export const recoveryOf = ({ level, maintained }: Pick<Sheet, 'level' | 'maintained'>): Breakdown =>
  breakdown([term('level', `Level ${level} / 5`, ratio(level, 5)), ...maintained.map(burdenTerm)]);

/** No recovery beats a multiplier, and of two multipliers the greater holds. */
export function multiplyNextRecovery(sheet: NextSheet<Sheet>, times: number): void {
  sheet.nextRecovery = times === 0 || sheet.nextRecovery === 0 ? 0 : Math.max(sheet.nextRecovery, times);
}

export function shedFatigue(sheet: NextSheet<Sheet>, rounds: number): void {
  const roundsWorth = rounds - 1 + sheet.nextRecovery;
  sheet.nextRecovery = 1;
  if (sheet.fatigue === 0) return;
  const recovery = exactTotal(recoveryOf(sheet));
  if (recovery.gt(0)) setFatigue(sheet, recovery.mul(-roundsWorth).add(exactFatigue(sheet)));
}
