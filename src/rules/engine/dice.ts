// Dice notation: reading it, writing it, and its range.
import { refuse } from '../problems.js';

export const MAX_DICE = 1000;
export const MAX_SIDES = 1000;

export interface Die {
  sides: number;
  /** The lowest face: 1, or −1 on a Fate die. */
  lowest: number;
}

interface Group extends Die {
  count: number;
  sign: 1 | -1;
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
    notation += `${group.sign < 0 ? '-' : notation && '+'}${group.count}${dieName(group)}`;
    if (group.sides > MAX_SIDES) refuse('too-many-dice', `A die has at most ${MAX_SIDES} sides, not ${group.sides}.`);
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
  diceOf(count ? [{ count, sides, lowest: 1, sign: 1 }] : [], constant);

export const fateDice = (count: number): Dice => diceOf([{ count, sides: 3, lowest: -1, sign: 1 }], 0);

export const d6 = d(6);
export const d20 = d(20);
export const d100 = d(100);

const TERM = /([-−]?)\s*(?:(\d*)\s*d\s*(\d+|%|f)|(\d+))/g;

/** Reads notation that has passed the `dice` format. */
export function parseDice(notation: string): Dice {
  const groups: Group[] = [];
  let constant = 0;
  for (const [, minus, count, sides, number] of notation.toLowerCase().matchAll(TERM)) {
    const sign = minus ? -1 : 1;
    if (number) constant += sign * Number(number);
    else if (sides === 'f') groups.push({ count: Number(count || 1), sides: 3, lowest: -1, sign });
    else groups.push({ count: Number(count || 1), sides: sides === '%' ? 100 : Number(sides), lowest: 1, sign });
  }
  return diceOf(
    groups.filter((group) => group.count > 0),
    constant,
  );
}

export const countDice = (dice: Dice): number => dice.groups.reduce((sum, group) => sum + group.count, 0);

/**
 * `times` the dice, plus a number. Mixed dice repeat in turn (1d6+1d4+1d6+1d4), so the die that a supplied face
 * belongs to does not depend on `times`, which an earlier roll may decide.
 */
export function repeatDice(dice: Dice, times: number, plus = 0): Dice {
  requireAtMostMaxDice(countDice(dice) * times);
  const constant = dice.constant * times + plus;
  const [first] = dice.groups;
  if (!first || times === 0) return diceOf([], constant);
  if (dice.groups.length === 1) return diceOf([{ ...first, count: first.count * times }], constant);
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

/** The lowest and highest totals. Every whole number between them can be rolled. */
export function rangeOf(dice: Dice): { min: number; max: number } {
  let min = dice.constant;
  let max = dice.constant;
  for (const group of dice.groups) {
    min += group.count * (group.sign > 0 ? group.lowest : -highestFace(group));
    max += group.count * (group.sign > 0 ? highestFace(group) : -group.lowest);
  }
  return { min, max };
}
