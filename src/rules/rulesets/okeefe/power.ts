// A spell's level is its power: what each power asks of a caster, and how much a day allows.

import type { Breakdown } from '../../../../schemas/result.js';
import { breakdown, term } from '../../engine/breakdown.js';
import type { SeenSpell } from '../../engine/spell.js';
import { refuse } from '../../problems.js';
import { BARD_LEVELS, MAGUS_LEVELS, type Options } from './options.js';
import type { Sheet } from './sheet.js';

// V8 is slow to find a field by a name that has just been put together.
const BARD_OPTIONS = BARD_LEVELS.map(([power]) => [power, `bardLevelForPower${power}`] as const);
const MAGUS_OPTIONS = MAGUS_LEVELS.map(([power]) => [power, `magusLevelForPower${power}`] as const);

export function minimumLevel(sheet: Sheet, options: Options, power: number): number {
  if (power === 0) return 0;
  if (sheet.class === 'bard') {
    const [listed, option] = BARD_OPTIONS[power - 1] ?? [6, 'bardLevelForPower6'];
    return options[option] + options.bardLevelsPerHigherPower * (power - listed);
  }
  const [listed, option] = MAGUS_OPTIONS[power - 1] ?? [10, 'magusLevelForPower10'];
  return options[option] + options.magusLevelsPerHigherPower * (power - listed);
}

export const isBelowMinimum = (sheet: Sheet, options: Options, power: number): boolean =>
  sheet.level < minimumLevel(sheet, options, power);

export function requireMinimumLevel(sheet: Sheet, options: Options, { name, level }: SeenSpell): void {
  if (!isBelowMinimum(sheet, options, level)) return;
  const needed = `${name} (power ${level}) needs a ${sheet.class} of level ${minimumLevel(sheet, options, level)}`;
  refuse('below-minimum-level', `${needed}; the caster is level ${sheet.level}.`);
}

export const powerInWords = (power: number): string => (power ? `Power ${power}` : 'A cantrip');

/** What a power counts for against the day's limit, and the round's. */
export const weightOf = (power: number, options: Options): number => power || options.cantripPower;

export const fatigueOf = (power: number, options: Options): number =>
  power ? options.fatiguePerPower * power : options.cantripFatigue;

/** The power as it divides a sacrifice, sizes a table's result or fills pages: a cantrip counts as 1. */
export const sizeOf = (power: number): number => power || 1;

export function constitutionLeft({ constitution, attributeLosses }: Sheet): number {
  return Math.max(0, constitution - attributeLosses.filter(({ attribute }) => attribute === 'constitution').length);
}

export const dailyLimit = (sheet: Sheet, options: Options, constitution = constitutionLeft(sheet)): number =>
  Math.floor(((sheet.intelligence + constitution) * sheet.level) / options.dailyLimitDivisor);

export function dailyLimitBreakdown(sheet: Sheet, options: Options): Breakdown {
  const { intelligence, constitution, level } = sheet;
  const whole = dailyLimit(sheet, options, constitution);
  const left = constitutionLeft(sheet);
  const formula = `(Intelligence ${intelligence} + constitution ${constitution}) × level ${level} / ${options.dailyLimitDivisor}, rounded down`;
  return breakdown([
    term('base', formula, whole),
    left < constitution &&
      term(
        'constitution-lost',
        `${constitution - left} constitution sacrificed`,
        dailyLimit(sheet, options, left) - whole,
      ),
  ]);
}
