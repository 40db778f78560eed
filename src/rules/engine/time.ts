// Units of time, and how a passage is counted so that no way of splitting it matters.
import { Count, Flag, Shape, type Static } from '../../../schemas/build.js';
import type { TimeUnit } from '../../../schemas/consequence.js';
import { type Elapsed, MAX_REST } from '../../../schemas/play-state.js';
import { invalid, refuse } from '../problems.js';
import { counted } from './words.js';

export type { TimeUnit };

export const MINUTE = 60;
export const TURN = 10 * MINUTE;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
export const MONTH = 30 * DAY;
const YEAR = 365 * DAY;
const SLEEP = 8 * HOUR;

/** With the most leap days that ten years can hold. */
export const TEN_YEARS = 3653 * DAY;

const SECONDS = { seconds: 1, minutes: MINUTE, turns: TURN, hours: HOUR, days: DAY, weeks: WEEK, months: MONTH };
const UNITS = ['weeks', 'days', 'hours', 'turns', 'minutes', 'rounds', 'seconds'] as const;

export function secondsIn(unit: TimeUnit, roundSeconds: number): number {
  if (unit === 'rounds') return roundSeconds;
  return unit === 'years' ? YEAR : SECONDS[unit];
}

export const timeFields = {
  seconds: Count(TEN_YEARS, 'Seconds, which serve a party whose rounds differ in length.'),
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

/** The units of an input, summed. */
export function secondsOf(input: TimeInput, roundSeconds: number): number {
  const seconds = UNITS.reduce((sum, unit) => sum + input[unit] * secondsIn(unit, roundSeconds), 0);
  if (seconds === 0) invalid('', `Some time must pass: give any of ${UNITS.join(', ')}.`);
  if (seconds > TEN_YEARS) invalid('', `At most ten years can pass at once; got ${Math.floor(seconds / DAY)} days.`);
  return seconds;
}

/** A stretch of time. Rounds, hours, nights and days count when they end in it, wherever they began. */
export interface Passage {
  seconds: number;
  resting: boolean;
  rounds: number;
  /** How many seconds into the stretch the first of its rounds ends. */
  firstRoundEnds: number;
  hours: number;
  /** One at 8 hours of a rest, and then one for each 24 from the second day; or one for each 24 hours without rest. */
  nights: number;
  /** Days of full rest. */
  restDays: number;
  /** What a night refills is refilled: there was a night, or the rest has lasted 8 hours. */
  slept: boolean;
}

const NO_TIME: Elapsed = { round: 0, hour: 0, rest: 0, awake: 0 };

const nightsOfRest = (rest: number) => Math.max(Math.floor(rest / DAY), rest >= SLEEP ? 1 : 0);

/** What some seconds amount to after the time that was carried over, and what carries over from them. */
export function passageOf(seconds: number, resting: boolean, roundSeconds: number, before = NO_TIME) {
  const intoRound = before.round % roundSeconds;
  const rest = resting ? before.rest + seconds : 0;
  const awake = before.awake + (resting ? 0 : seconds);
  const nights = resting ? nightsOfRest(rest) - nightsOfRest(before.rest) : Math.floor(awake / DAY);
  const passage: Passage = {
    seconds,
    resting,
    rounds: Math.floor((intoRound + seconds) / roundSeconds),
    firstRoundEnds: roundSeconds - intoRound,
    hours: Math.floor((before.hour + seconds) / HOUR),
    nights,
    restDays: resting ? Math.floor(rest / DAY) - Math.floor(before.rest / DAY) : 0,
    slept: nights > 0 || rest >= SLEEP,
  };
  const elapsed: Elapsed = {
    round: (intoRound + seconds) % roundSeconds,
    hour: (before.hour + seconds) % HOUR,
    rest: rest < MAX_REST ? rest : MAX_REST - DAY + (rest % DAY),
    awake: rest >= SLEEP ? 0 : awake % DAY,
  };
  return { passage, elapsed };
}

/** Leaves the field out when nothing carries over. */
export function carryOver(sheet: { elapsed?: Elapsed }, elapsed: Elapsed): void {
  if (elapsed.round || elapsed.hour || elapsed.rest || elapsed.awake) sheet.elapsed = elapsed;
  else delete sheet.elapsed;
}

/** Counts down whatever has `secondsLeft`, and drops it at 0. */
export function countedDown<Timed extends { secondsLeft?: number }>(items: readonly Timed[], seconds: number): Timed[] {
  return items
    .filter(({ secondsLeft = Infinity }) => secondsLeft > seconds)
    .map((item) => (item.secondsLeft === undefined ? item : { ...item, secondsLeft: item.secondsLeft - seconds }));
}

/** "1 day", "3 rounds". */
export const measured = (value: number, unit: string): string => counted(value, unit.slice(0, -1));

/** "2 days, 8 hours". */
export const timeInWords = (input: TimeInput): string =>
  UNITS.filter((unit) => input[unit])
    .map((unit) => measured(input[unit], unit))
    .join(', ');

/** "3 rounds" for a short time that is whole rounds, and else "2 days, 8 hours". */
export function secondsInWords(seconds: number, roundSeconds: number): string {
  if (seconds % roundSeconds === 0 && seconds <= 20 * roundSeconds) return counted(seconds / roundSeconds, 'round');
  let left = seconds;
  const parts: string[] = [];
  for (const unit of ['days', 'hours', 'minutes', 'seconds'] as const) {
    const whole = Math.floor(left / SECONDS[unit]);
    left %= SECONDS[unit];
    if (whole) parts.push(measured(whole, unit));
  }
  return parts.join(', ');
}

export function requireRested(rested: boolean): void {
  if (!rested) refuse('needs-rest', 'Spells can be prepared again only after a night of sleep.');
}
