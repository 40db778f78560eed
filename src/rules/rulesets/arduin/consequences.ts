// What a cast does to the caster: the mana, an overdraw, and failure.

import type { Decided } from '../../engine/action.js';
import type { Aftermath, NextSheet } from '../../engine/aftermath.js';
import { withCondition } from '../../engine/conditions.js';
import { withName } from '../../engine/names.js';
import type { SeenSpell } from '../../engine/spell.js';
import { refuse } from '../../problems.js';
import { MAX_TALLY, type Options, type Sheet, type Tradition } from './sheet.js';

export const MISHAPS = ['minor-mishap', 'major-mishap', 'wild-mishap', 'catastrophic-mishap'] as const;

type Mishap = (typeof MISHAPS)[number];

const SHORT_FOR_MISHAP = 5;
const SHORT_FOR_BACKLASH = 10;

/** The shortfall of mana: the part paid in constitution, and the rest. */
interface Overdraw {
  paid: number;
  unpaid: number;
}

export function refuseMana(cost: number, mana: number, hint = ''): never {
  return refuse('not-enough-mana', `The caster needs ${cost} mana, has ${mana}.${hint}`);
}

export function overdrawFor(
  sheet: Sheet,
  cost: number,
  mana: number,
  { overdraw, stabilize }: { overdraw?: { constitution: number }; stabilize: number },
): Overdraw | undefined {
  if (cost <= mana) return undefined;
  if (!overdraw) refuseMana(cost, mana, ' Send "overdraw" to cast anyway.');
  if (stabilize) refuseMana(cost, mana, ' An overdrawn cast cannot be stabilized.');
  const left = Math.max(0, sheet.abilities.constitution - sheet.constitutionDamage);
  if (overdraw.constitution > left) {
    refuse('sacrifice-too-large', `The caster offers ${overdraw.constitution} constitution, has ${left}.`);
  }
  const shortfall = Math.ceil(cost - mana);
  const paid = Math.min(overdraw.constitution, shortfall);
  return { paid, unpaid: shortfall - paid };
}

function emptyPool(sheet: NextSheet<Sheet>, maxMana: number): void {
  sheet.manaSpent = Math.max(sheet.manaSpent, maxMana);
}

export function payMana(
  aftermath: Aftermath<Sheet>,
  cost: number,
  maxMana: number,
  overdraw: Overdraw | undefined,
): void {
  const { sheet } = aftermath;
  if (!overdraw) {
    sheet.manaSpent += cost;
    return;
  }
  emptyPool(sheet, maxMana);
  sheet.constitutionDamage += overdraw.paid;
  if (overdraw.paid > 0 && sheet.constitutionDamage >= sheet.abilities.constitution) {
    sheet.conditions = withCondition(sheet.conditions, { id: 'dead' });
    aftermath.effect('dead', 'His constitution is gone: he dies once the spell has resolved.');
  }
}

export function failureOutcome(short: number, { mishapStep }: Options, overdrawn: boolean) {
  if (short < SHORT_FOR_MISHAP) return 'fizzle';
  const atLeast = overdrawn && short >= SHORT_FOR_BACKLASH ? MISHAPS.indexOf('wild-mishap') : 0;
  return MISHAPS[Math.max(atLeast, Math.floor(short / mishapStep))] ?? 'catastrophic-mishap';
}

interface FailedCast {
  spell: SeenSpell;
  tradition: Tradition;
  rating: number;
  maxMana: number;
  overdrawn: boolean;
}

function loseRating(aftermath: Aftermath<Sheet>, { spell: { level }, tradition, rating }: FailedCast): void {
  if (level === 0) return;
  const { sheet } = aftermath;
  sheet.ratingLoss = { ...sheet.ratingLoss, [tradition]: Math.min(MAX_TALLY, sheet.ratingLoss[tradition] + level) };
  aftermath.effect('rating-lost', `He loses ${level} ${tradition} rating for good.`, level);
  if (level < rating) return;
  sheet.burnedOut = true;
  aftermath.effect(
    'burned-out',
    'He burns out, and cannot activate magic items until a rating rises; potions and combat bonuses still work.',
  );
  aftermath.effect('aged', 'He ages one category.');
}

export function sufferFailure(
  aftermath: Aftermath<Sheet, never, Mishap>,
  { outcome, natural, margin }: Decided<'success' | 'fizzle' | Mishap>,
  failed: FailedCast,
): string {
  const { sheet } = aftermath;
  const { spell, rating } = failed;
  if (outcome !== 'fizzle' && outcome !== 'success') aftermath.rollOn(outcome);
  if (natural === 1) {
    sheet.barred = withName(sheet.barred, spell.name);
    aftermath.effect('barred', 'A natural 1: the spell is barred until he sleeps.');
  }
  sheet.failures = Math.min(MAX_TALLY, sheet.failures + 1);
  if (sheet.failures >= rating) {
    emptyPool(sheet, failed.maxMana);
    aftermath.effect(
      'mana-drained',
      `His failures (${sheet.failures}) reach his rating (${rating}): all his mana drains away.`,
    );
  }
  if (failed.overdrawn && -margin >= SHORT_FOR_BACKLASH) loseRating(aftermath, failed);
  return outcome === 'fizzle' ? `${spell.name} fizzles` : `${spell.name} ends in a ${outcome.replace('-', ' ')}`;
}
