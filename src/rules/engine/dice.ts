// Dice notation: reading it, writing it, and its range.
import { refuse } from '../problems.js';
import { remembering } from './remembering.js';

export const MAX_DICE = 1000;
export const MAX_SIDES = 1000;

export interface Die {
  sides: number;
  /** The lowest face: 1, or −1 on a Fate die. */
  lowest: number;
}

interface Group extends Die {
  count: number;
  /** What a face is multiplied by: 1, −1 when it is taken away, or 10 for the first die of a d66. */
  weight: number;
}

export interface Dice {
  groups: readonly Group[];
  constant: number;
  notation: string;
}

export const highestFace = (die: Die): number => die.lowest + die.sides - 1;

export const dieName = (die: Die): string => (die.lowest === 1 ? `d${die.sides}` : 'dF');

function diceOf(groups: Group[], constant: number): Dice {
  let count = 0;
  let notation = '';
  for (const group of groups) {
    count += group.count;
    notation += `${group.weight < 0 ? '-' : notation && '+'}${group.count}${dieName(group)}`;
  }
  requireAtMostMaxDice(count);
  if (constant || !notation) notation += `${constant > 0 && notation ? '+' : ''}${constant}`;
  return { groups, constant, notation };
}

function requireAtMostMaxDice(count: number): void {
  if (count > MAX_DICE) refuse('too-many-dice', `A roll has at most ${MAX_DICE} dice, not ${count}.`);
}

/** `d(6, 3)` is 3d6, and `d(4, 2, -1)` is 2d4−1. */
export const d = (sides: number, count = 1, constant = 0): Dice =>
  diceOf(count ? [{ count, sides, lowest: 1, weight: 1 }] : [], constant);

export const fateDice = (count: number): Dice => diceOf([{ count, sides: 3, lowest: -1, weight: 1 }], 0);

export const d6 = d(6);
export const d20 = d(20);
export const d100 = d(100);

const TERM = /([-−]?)[\s+]*([-−]?)\s*(?:(\d*)\s*d\s*(\d+|%|f)|(\d+))/g;

function readDice(notation: string): Dice {
  const groups: Group[] = [];
  let constant = 0;
  for (const [, minus, secondMinus, count, sides, number] of notation.toLowerCase().matchAll(TERM)) {
    const sign = Boolean(minus) === Boolean(secondMinus) ? 1 : -1;
    if (number) constant += sign * Number(number);
    else if (sides === 'f') groups.push({ count: Number(count || 1), sides: 3, lowest: -1, weight: sign });
    else
      groups.push({ count: Number(count || 1), sides: sides === '%' ? 100 : Number(sides), lowest: 1, weight: sign });
  }
  const rolled = groups.filter((group) => group.count > 0);
  return diceOf(rolled, constant);
}

const knownDice = remembering(50_000, readDice);

/** Reads notation that has passed the `dice` format. */
export function parseDice(notation: string, maxSides = MAX_SIDES): Dice {
  const dice = knownDice(notation);
  const tooBig = dice.groups.find(({ sides }) => sides > maxSides);
  if (tooBig) refuse('too-many-dice', `A die has at most ${maxSides} sides, not ${tooBig.sides}.`);
  return dice;
}

/** `d66` as two d6 that give the tens and the ones; likewise `d666` or `d88`. Nothing for any other notation. */
export function digitDice(notation: string): Dice | undefined {
  const [, digits, sides] = /^\s*d\s*(([2-9])\2{1,2})\s*$/i.exec(notation) ?? [];
  if (!digits) return undefined;
  const places = [100, 10, 1].slice(-digits.length);
  const groups = places.map((weight) => ({ count: 1, sides: Number(sides), lowest: 1, weight }));
  return { groups, constant: 0, notation: `d${digits}` };
}

export const countDice = (dice: Dice): number => dice.groups.reduce((sum, group) => sum + group.count, 0);

/**
 * `times` the dice, plus a number. Mixed dice repeat in turn (1d6+1d4+1d6+1d4), so the die that a supplied face
 * belongs to does not depend on `times`, which an earlier roll may decide.
 */
export function repeatDice(dice: Dice, times: number, plus = 0): Dice {
  requireAtMostMaxDice(countDice(dice) * times);
  if (times === 1 && plus === 0) return dice;
  const constant = dice.constant * times + plus;
  const [first] = dice.groups;
  if (!first || times === 0) return diceOf([], constant);
  const { count, sides, lowest, weight } = first;
  if (dice.groups.length === 1) return diceOf([{ count: count * times, sides, lowest, weight }], constant);
  return diceOf(Array.from({ length: times }, () => dice.groups).flat(), constant);
}

/** Each die of a roll, in order. */
export const eachDie = (dice: Dice): Die[] => dice.groups.flatMap((group) => Array<Die>(group.count).fill(group));

/** The dice that are still to throw when the first `thrown` have been. */
export function diceAfter(dice: Dice, thrown: number): Dice {
  let toSkip = thrown;
  const groups = dice.groups.flatMap((group) => {
    const count = Math.min(group.count, group.count - toSkip);
    toSkip -= group.count;
    return count > 0 ? [{ ...group, count }] : [];
  });
  return diceOf(groups, dice.constant);
}

/** The lowest and highest totals. Every whole number between them can be rolled, unless the dice are digits. */
export function rangeOf(dice: Dice): { min: number; max: number } {
  let min = dice.constant;
  let max = dice.constant;
  for (const group of dice.groups) {
    min += group.count * group.weight * (group.weight > 0 ? group.lowest : highestFace(group));
    max += group.count * group.weight * (group.weight > 0 ? highestFace(group) : group.lowest);
  }
  return { min, max };
}

/** The lowest total, from `least` up, that the dice can show; Infinity if there is none. */
export function totalFrom(dice: Dice, least: number): number {
  const { min, max } = rangeOf(dice);
  const [first] = dice.groups;
  const shows = (total: number) =>
    !first || first.weight <= 1 || [...String(total)].every((digit) => digit !== '0' && Number(digit) <= first.sides);
  for (let total = Math.max(min, least); total <= max; total++) if (shows(total)) return total;
  return Infinity;
}
