import { described, Shape } from '../../../../schemas/build.js';
import { Pool } from '../../../../schemas/result.js';
import { breakdown, poolLess, term } from '../../engine/breakdown.js';
import { tidy } from '../../engine/exact.js';
import { capitalised } from '../../engine/words.js';
import { type CastingClass, type Class, casts, classesOf } from './classes.js';
import type { Options } from './options.js';
import type { Sheet, Tradition } from './sheet.js';

export const Pools = Shape(
  {
    mana: described(Pool, 'One pool for all classes.'),
    arcaneRating: described(Pool, 'The caster level of arcane spells.'),
    divineRating: described(Pool, 'The caster level of divine spells.'),
  },
  'The pools of an Arduin-style caster.',
);

function ratingPool(sheet: Sheet, classes: Class[], tradition: Tradition) {
  const terms = classes.map(
    ({ name, entry, rating, casting }) =>
      (!casting || casting.tradition === tradition) && term(name, `${capitalised(name)} ${entry.level}`, rating),
  );
  return poolLess(breakdown(terms), sheet.ratingLoss[tradition]);
}

function manaTerm(
  sheet: Sheet,
  options: Options,
  { name, entry, rating, casting }: CastingClass,
  characterRating: number,
) {
  const ability = sheet.abilities[casting.ability];
  if (ability < options.abilityForMana) return undefined;
  const capped = Math.min(rating, characterRating);
  const divisor = casting.style === 'spontaneous' ? options.spontaneousDivisor : options.manaDivisor;
  const exact = tidy((Math.max(0, ability + capped - options.manaDeduction) * entry.level) / divisor);
  const roundsUp = casting.tradition === 'divine';
  const formula = `(${casting.ability} ${ability} + rating ${capped} − ${options.manaDeduction}) / ${divisor} × level ${entry.level}`;
  const label = `${capitalised(name)}: ${formula}, rounded ${roundsUp ? 'up' : 'down'}`;
  return term(name, label, roundsUp ? Math.ceil(exact) : Math.floor(exact));
}

export function poolsOf(sheet: Sheet, options: Options, classes = classesOf(sheet, options)) {
  const ratings = { arcane: ratingPool(sheet, classes, 'arcane'), divine: ratingPool(sheet, classes, 'divine') };
  const casters = sheet.burnedOut ? [] : classes.filter(casts);
  const terms = casters.map((caster) => manaTerm(sheet, options, caster, ratings[caster.casting.tradition].current));
  return {
    mana: poolLess(breakdown(terms), sheet.manaSpent),
    arcaneRating: ratings.arcane,
    divineRating: ratings.divine,
  };
}

export const ratingIn = (pools: ReturnType<typeof poolsOf>, { casting }: CastingClass): number =>
  pools[casting.tradition === 'arcane' ? 'arcaneRating' : 'divineRating'].current;

export const baseManaTerm = (level: number, { cantripMana, manaPerThreeLevels }: Options) =>
  term('base', `Level ${level} spell`, level === 0 ? cantripMana : Math.floor((manaPerThreeLevels * level) / 3));

/** Each night returns its share of the full pool, rounded up to a half. */
export function manaSpentAfter(nights: number, sheet: Sheet, options: Options): number {
  if (options.manaPerNight === 100) return 0;
  const full = poolsOf(sheet, options).mana.max.total;
  return Math.max(0, sheet.manaSpent - (nights * Math.ceil((2 * full * options.manaPerNight) / 100)) / 2);
}
