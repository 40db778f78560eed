// Damage and healing: "8d6", "1d6/level (max 10d6)", "1d8 + 1/level (max +5)".
import type { Scale, Spell } from '../../../schemas/spell.js';
import { MAX_DICE, MAX_SIDES } from '../../rules/engine/dice.js';
import { PER_LEVEL, type Reading, splitCap, UNREAD } from './cell-text.js';

type Damage = NonNullable<Spell['damage']>;

/** Dice, or with no `sides` a number. */
interface Term {
  count: number;
  sides?: number;
  step?: { every: number; after: number };
}

const KINDS =
  'acid|bludgeoning|cold|electrical|electricity|energy|fire|force|lightning|necrotic|negative|nonlethal|piercing|' +
  'poison|positive|psychic|radiant|slashing|sonic|thunder|damage|dmg|hit points|points of|points|hp';
const KIND = new RegExp(String.raw` (?:(?:${KINDS})\b|\((?:${KINDS})\))`, 'g');
const TERM = new RegExp(String.raw`^(?:(\d{0,4}) ?d(\d{1,4})|(\d{1,4}))(${PER_LEVEL})?$`);
const GROUPED = new RegExp(String.raw`^\((\d{1,2}d\d{1,3}) ?([-+]) ?(\d{1,3})\)${PER_LEVEL}$`);
const LESS = /^\d{1,2}d[1-9]\d{0,2} ?- ?\d{1,3}$/;

const scale = (fields: Partial<Scale>): Scale => ({ base: 0, plus: 0, every: 1, after: 0, ...fields });

function termOf(text: string): Term | undefined {
  const [whole, count, sides, number, scales, every = 1, after = 0] = TERM.exec(text.trim()) ?? [];
  if (!whole) return undefined;
  const step = scales ? { every: Number(every), after: Number(after) } : undefined;
  if (number) return { count: Number(number), step };
  const dice = { count: Number(count || 1), sides: Number(sides), step };
  return dice.count <= MAX_DICE && dice.sides > 0 && dice.sides <= MAX_SIDES ? dice : undefined;
}

/** One fixed term and one that grows, at most. */
function sumOf(terms: Term[]): Scale | undefined {
  const fixed = terms.filter(({ step }) => !step);
  const growing = terms.filter(({ step }) => step);
  if (fixed.length > 1 || growing.length > 1) return undefined;
  return scale({ base: fixed[0]?.count ?? 0, plus: growing[0]?.count ?? 0, ...growing[0]?.step });
}

/** Applies "max 10d6" to the dice, or "max +5" to the bonus, whichever is the one that grows. */
function capped(damage: Damage, cap: string, sides: number | undefined): Damage | undefined {
  const most = termOf(cap.replace(/^\+ ?/, '').replace(/ dice$/, `d${sides}`));
  const { count, bonus } = damage;
  if (!most || most.step || Boolean(count.plus) === Boolean(bonus?.plus)) return undefined;
  if (bonus?.plus) {
    return cap.startsWith('+') && !most.sides && !bonus.base
      ? { ...damage, bonus: { ...bonus, max: most.count } }
      : undefined;
  }
  // In "1d6/level (max 10)", ten dice and ten levels are the same.
  const oneALevel = count.plus === 1 && count.every === 1 && !count.base && !count.after;
  const fits = most.sides === sides || (!most.sides && oneALevel && most.count <= 25);
  return fits && !cap.startsWith('+') ? { ...damage, count: { ...count, max: most.count } } : undefined;
}

/** "2d6/level" is 2d6 once a level, as in the built-in lists, so that `count` counts levels or missiles. */
function inSteps(damage: Damage, sides: number | undefined): Damage {
  const { base, plus, max } = damage.count;
  if (plus < 2 || base % plus || (max ?? 0) % plus) return damage;
  const count = { ...damage.count, base: base / plus, plus: 1, ...(max && { max: max / plus }) };
  return { ...damage, each: sides ? `${plus}d${sides}` : `${plus}`, count };
}

/** "1d6 fire damage" is "1d6". */
export const withoutDamageKinds = (text: string): string => text.replace(KIND, '');

export function readDamage(text: string): Reading<Damage> {
  if (text === 'none' || text === '0') return undefined;
  const [sum, cap] = splitCap(withoutDamageKinds(text));
  const [, dice, sign, constant, every = 1, after = 0] = GROUPED.exec(sum) ?? [];
  if (dice && cap === undefined) {
    return { each: dice + sign + constant, count: scale({ plus: 1, every: Number(every), after: Number(after) }) };
  }
  if (LESS.test(text)) return { each: text.replaceAll(' ', ''), count: scale({ base: 1 }) };

  const terms = sum.split('+').map(termOf);
  if (!terms.every((term) => term !== undefined)) return UNREAD;
  const rolled = terms.filter(({ sides }) => sides);
  const flat = terms.filter(({ sides }) => !sides);
  const sides = rolled[0]?.sides;
  const [count, bonus] = [sumOf(sides ? rolled : flat), sumOf(flat)];
  if (!count || !bonus || rolled.some((term) => term.sides !== sides)) return UNREAD;
  const damage = sides ? { each: `1d${sides}`, count, ...(flat.length && { bonus }) } : { each: '1', count };
  const limited = cap === undefined ? damage : capped(damage, cap, sides);
  return limited ? inSteps(limited, sides) : UNREAD;
}

export function readHealing(text: string): Reading<Damage> {
  const damage = readDamage(text);
  return typeof damage === 'object' ? { ...damage, healing: true } : damage;
}
