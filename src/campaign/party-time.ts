// Time for several casters at once, and the campaign's clock.
import { Shape } from '../../schemas/build.js';
import type { Entry, Visibility } from '../../schemas/entry.js';
import { hasCondition } from '../rules/engine/conditions.js';
import { secondsOf, type TimeInput, timeFields, timeInWords } from '../rules/engine/time.js';
import { refuse } from '../rules/problems.js';
import { validator } from '../rules/validation/validate.js';
import type { Caster } from './caster.js';
import { CAMPAIGN_RULES, type NewEntry, plainResult } from './entry.js';

export const MAX_PARTY = 1000;

/** Time for the whole party leaves out the dead. */
export const isInParty = (caster: Caster): boolean => !caster.deleted && !hasCondition(caster.sheet, 'dead');

export type Span = NonNullable<Entry['party']>;

/** Time that a caster missed and is given late. Its `party` is that of the earlier passage, with which it is undone. */
export const isCatchUp = <Written extends Pick<Entry, 'seq' | 'action' | 'party'>>(
  entry: Written,
): entry is Written & { party: Span } =>
  entry.action === 'pass-time' && (entry.party?.lastSeq ?? entry.seq) < entry.seq;

type ClockMove = NonNullable<Entry['clock']>;

export const clockMove = (from: number, seconds: number): ClockMove => ({ from, to: from + seconds });

/** How long a passage is for these casters. It checks the time even when there is nobody for it to pass for. */
export function secondsFor(party: readonly Pick<Caster, 'ruleset'>[], time: TimeInput): number {
  const lengths = [...new Set(party.map(({ ruleset }) => ruleset.roundSeconds))];
  if (time.rounds > 0 && lengths.length > 1)
    refuse(
      'mixed-rounds',
      `These casters' rounds last ${lengths.join(' and ')} seconds. Give the time in seconds, or choose casters whose rounds are alike.`,
      { field: 'seconds' },
    );
  const seconds = secondsOf(time, lengths[0] ?? 1);
  // With no caster, nothing says how long a round is.
  return lengths.length ? seconds : seconds - time.rounds;
}

const readTime = validator(Shape(timeFields));

/** The clock moves even when no caster is there to have an entry. */
export function timeForNobody(clock: number, time: unknown, visibility: Visibility): NewEntry {
  const input = readTime(time);
  return {
    rules: CAMPAIGN_RULES,
    visibility,
    input,
    clock: clockMove(clock, secondsFor([], input)),
    result: plainResult(CAMPAIGN_RULES, 'pass-time', `Time passes: ${timeInWords(input)}.`),
  };
}
