// A spell's level is its power: what each power asks of a caster, and how much he has in a day.

import type { Breakdown } from '../../../../schemas/result.js';
import { breakdown, term } from '../../engine/breakdown.js';
import type { SeenSpell } from '../../engine/spell.js';
import { refuse } from '../../problems.js';
import type { Sheet } from './sheet.js';

const MINIMUM_LEVELS = {
  magus: { table: [0, 1, 3, 5, 7, 9, 12, 14, 16, 18, 20], beyond: 2 },
  bard: { table: [0, 2, 4, 7, 10, 13, 16], beyond: 3 },
};

export function minimumLevel(sheet: Sheet, power: number): number {
  const { table, beyond } = MINIMUM_LEVELS[sheet.class];
  const listed = Math.min(power, table.length - 1);
  return (table[listed] ?? 0) + beyond * (power - listed);
}

export const isBelowMinimum = (sheet: Sheet, power: number): boolean => sheet.level < minimumLevel(sheet, power);

export function requireMinimumLevel(sheet: Sheet, { name, level }: SeenSpell): void {
  if (!isBelowMinimum(sheet, level)) return;
  const needed = `${name} (power ${level}) needs a ${sheet.class} of level ${minimumLevel(sheet, level)}`;
  refuse('below-minimum-level', `${needed}; he is level ${sheet.level}.`);
}

export const powerInWords = (power: number): string => (power ? `Power ${power}` : 'A cantrip');

/** What a power counts for against the day's limit, and the round's. */
export const weightOf = (power: number): number => power || 0.5;

export const fatigueOf = (power: number): number => 2 * weightOf(power);

/** The power as it divides a sacrifice, sizes a table's result or fills pages: a cantrip counts as 1. */
export const sizeOf = (power: number): number => power || 1;

export function constitutionLeft({ constitution, attributeLosses }: Sheet): number {
  return Math.max(0, constitution - attributeLosses.filter(({ attribute }) => attribute === 'constitution').length);
}

export const dailyLimit = (sheet: Sheet, constitution = constitutionLeft(sheet)): number =>
  Math.floor(((sheet.intelligence + constitution) * sheet.level) / 6);

export function dailyLimitBreakdown(sheet: Sheet): Breakdown {
  const { intelligence, constitution, level } = sheet;
  const whole = dailyLimit(sheet, constitution);
  const left = constitutionLeft(sheet);
  const formula = `(Intelligence ${intelligence} + constitution ${constitution}) × level ${level} / 6, rounded down`;
  return breakdown([
    term('base', formula, whole),
    left < constitution &&
      term('constitution-lost', `${constitution - left} constitution sacrificed`, dailyLimit(sheet, left) - whole),
  ]);
}
