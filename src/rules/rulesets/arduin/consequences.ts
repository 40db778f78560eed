// What a cast does to the caster: the mana, an overdraw, and failure.

import type { Decided } from '../../engine/action.js';
import type { Aftermath, NextSheet } from '../../engine/aftermath.js';
import { addedUp, withCondition, withConditions } from '../../engine/conditions.js';
import { AGE_CATEGORIES } from '../../engine/row-parts.js';
import { refuse } from '../../problems.js';
import { withSpell } from '../../spells/names.js';
import type { Options } from './options.js';
import { MAX_TALLY, type Sheet } from './sheet.js';
import type { Casting } from './terms.js';

export const MISHAPS = ['minor-mishap', 'major-mishap', 'wild-mishap', 'catastrophic-mishap'] as const;

type Mishap = (typeof MISHAPS)[number];

/** The shortfall of mana: the part paid in constitution, and the rest. */
export interface Overdraw {
  paid: number;
  unpaid: number;
}

export function refuseMana(cost: number, mana: number, hint = 'Rest first.', field?: string): never {
  return refuse('not-enough-mana', `The caster needs ${cost} mana, has ${mana}. ${hint}`, { field });
}

export function overdrawFor(
  sheet: Sheet,
  cost: number,
  mana: number,
  { overdraw, stabilize }: { overdraw?: { constitution: number }; stabilize: number },
): Overdraw | undefined {
  if (cost <= mana) return undefined;
  if (!overdraw) refuseMana(cost, mana, 'Rest first, or overdraw to cast anyway.', 'overdraw');
  if (stabilize) refuseMana(cost, mana, 'An overdrawn cast cannot be stabilized.', 'stabilize');
  const left = Math.max(0, sheet.abilities.constitution - sheet.constitutionDamage);
  if (overdraw.constitution > left) {
    refuse('sacrifice-too-large', `The caster offers ${overdraw.constitution} constitution, and has only ${left}.`, {
      field: 'overdraw.constitution',
    });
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
    aftermath.effect('dead', 'With no constitution left, the caster dies once the spell has resolved.');
  }
}

export function failureOutcome(short: number, { mishapFrom, mishapStep, backlashFrom }: Options, overdrawn: boolean) {
  if (short < mishapFrom && !(overdrawn && short >= backlashFrom)) return 'fizzle';
  const atLeast = overdrawn && short >= backlashFrom ? MISHAPS.indexOf('wild-mishap') : 0;
  return MISHAPS[Math.max(atLeast, Math.floor(short / mishapStep))] ?? 'catastrophic-mishap';
}

function loseRating(aftermath: Aftermath<Sheet>, { options, spell, tradition, rating }: Casting): void {
  const lost = spell.level * options.ratingLossPerLevel;
  if (lost === 0) return;
  const { sheet } = aftermath;
  sheet.ratingLoss = { ...sheet.ratingLoss, [tradition]: Math.min(MAX_TALLY, sheet.ratingLoss[tradition] + lost) };
  aftermath.effect('rating-lost', `The caster loses ${lost} ${tradition} rating for good.`, lost);
  if (lost >= rating) burnOut(aftermath);
}

function burnOut({ sheet, effects }: Aftermath<Sheet>): void {
  sheet.burnedOut = true;
  sheet.conditions = withConditions(sheet.conditions, [
    { id: 'burned-out', label: 'Cannot activate magic items until a rating rises' },
    addedUp(sheet.conditions, AGE_CATEGORIES, 1),
  ]);
  const text =
    'The caster burns out, and cannot activate magic items until a rating rises; potions and combat bonuses still work.';
  effects.push(
    { id: 'burned-out', text, applied: true },
    { id: 'aged', text: 'The caster ages one category.', applied: true },
  );
}

export function sufferFailure(
  aftermath: Aftermath<Sheet, never, Mishap>,
  { outcome, natural, margin }: Decided<'success' | 'fizzle' | Mishap>,
  casting: Casting,
  overdrawn: boolean,
): string {
  const { sheet } = aftermath;
  const { options, spell, rating } = casting;
  aftermath.castAs = casting.caster.name;
  if (outcome !== 'fizzle' && outcome !== 'success') aftermath.rollOn(outcome);
  if (natural <= options.fumbleUpTo) {
    sheet.barred = withSpell(sheet.barred, spell, casting.scene.lookUp);
    aftermath.effect('barred', `A natural ${natural}: the spell is barred until the caster sleeps.`);
  }
  sheet.failures = Math.min(MAX_TALLY, sheet.failures + 1);
  if (sheet.failures >= rating * options.failuresPerRating) {
    emptyPool(sheet, casting.mana.max);
    aftermath.effect(
      'mana-drained',
      `The caster's failures (${sheet.failures}) reach the limit for a rating of ${rating}: all mana drains away.`,
    );
  }
  if (overdrawn && -margin >= options.backlashFrom) loseRating(aftermath, casting);
  return outcome === 'fizzle' ? `${spell.name} fizzles` : `${spell.name} ends in a ${outcome.replace('-', ' ')}`;
}
