import { Count, Flag, Shape, type Static } from '../../../schemas/build.js';
import { invalid, refuse } from '../problems.js';
import { counted } from './words.js';

export const MINUTE = 60;
export const TURN = 10 * MINUTE;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
export const MONTH = 30 * DAY;

/** With the most leap days that ten years can hold. */
const TEN_YEARS = 3653 * DAY;

const SECONDS = { minutes: MINUTE, turns: TURN, hours: HOUR, days: DAY, weeks: WEEK };
const UNITS = ['weeks', 'days', 'hours', 'turns', 'minutes', 'rounds'] as const;
export type TimeUnit = (typeof UNITS)[number];

export const secondsIn = (unit: TimeUnit, roundSeconds: number): number =>
  unit === 'rounds' ? roundSeconds : SECONDS[unit];

export const timeFields = {
  rounds: Count(TEN_YEARS, 'Rounds of this ruleset.'),
  turns: Count(TEN_YEARS / TURN, 'Turns of ten minutes.'),
  minutes: Count(TEN_YEARS / MINUTE, 'Minutes.'),
  hours: Count(TEN_YEARS / HOUR, 'Hours.'),
  days: Count(TEN_YEARS / DAY, 'Days.'),
  weeks: Count(Math.floor(TEN_YEARS / WEEK), 'Weeks.'),
  resting: Flag('The caster sleeps and rests.'),
};
const TimeInput = Shape(timeFields);
export type TimeInput = Static<typeof TimeInput>;

export interface Passage {
  seconds: number;
  resting: boolean;
  /** Whole rounds. */
  rounds: number;
  /** Nights of sleep: one for each whole 24 hours, and at least one when resting for 8 hours. */
  nights: number;
  /** Days of full rest: one for each whole 24 hours of resting. */
  restDays: number;
}

export function passageOf(input: TimeInput, roundSeconds: number): Passage {
  const seconds = UNITS.reduce((sum, unit) => sum + input[unit] * secondsIn(unit, roundSeconds), 0);
  if (seconds === 0) invalid('', `Some time must pass: give any of ${UNITS.join(', ')}.`);
  if (seconds > TEN_YEARS) invalid('', `At most ten years can pass at once; got ${Math.floor(seconds / DAY)} days.`);
  const days = Math.floor(seconds / DAY);
  return {
    seconds,
    resting: input.resting,
    rounds: Math.floor(seconds / roundSeconds),
    nights: Math.max(days, input.resting && seconds >= 8 * HOUR ? 1 : 0),
    restDays: input.resting ? days : 0,
  };
}

/** "2 days, 8 hours". */
export const timeInWords = (input: TimeInput): string =>
  UNITS.filter((unit) => input[unit])
    .map((unit) => counted(input[unit], unit.slice(0, -1)))
    .join(', ');

export function requireRested(rested: boolean): void {
  if (!rested) refuse('needs-rest', 'Spells can be prepared again only after a night of sleep.');
}
