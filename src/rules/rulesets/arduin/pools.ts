import { described, Shape } from '../../../../schemas/build.js';
import { Pool } from '../../../../schemas/result.js';
import { breakdown, poolLess, term } from '../../engine/breakdown.js';
import { capitalised } from '../../engine/words.js';
import { type CastingClass, type Class, casts, classesOf, SLACK } from './classes.js';
import type { Options, Sheet, Tradition } from './sheet.js';

export const Pools = Shape(
  {
    mana: described(Pool, 'One pool for all classes.'),
    arcaneRating: described(Pool, 'The caster level of arcane spells.'),
    divineRating: described(Pool, 'The caster level of divine spells.'),
  },
  'The pools of an Arduin-style caster.',
);

const MIN_ABILITY = 10;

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
  if (ability < MIN_ABILITY) return undefined;
  const capped = Math.min(rating, characterRating);
  const divisor = casting.style === 'spontaneous' ? options.spontaneousDivisor : 4;
  const exact = ((ability + capped - 1) * entry.level) / divisor;
  const roundsUp = casting.tradition === 'divine';
  const formula = `(${casting.ability} ${ability} + rating ${capped} − 1) / ${divisor} × level ${entry.level}`;
  const label = `${capitalised(name)}: ${formula}, rounded ${roundsUp ? 'up' : 'down'}`;
  return term(name, label, roundsUp ? Math.ceil(exact - SLACK) : Math.floor(exact + SLACK));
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

export const baseManaTerm = (level: number) =>
  term('base', `Level ${level} spell`, level === 0 ? 0.5 : Math.floor((4 * level) / 3));
