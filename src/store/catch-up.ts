// The party's time that a caster missed while dead or deleted. It is given late, by entries that name the passages.
import type { Entry } from '../../schemas/entry.js';
import { actionEntry, planAction } from '../campaign/action-entry.js';
import type { Actor } from '../campaign/actor.js';
import { breathe } from '../campaign/breathe.js';
import type { Caster } from '../campaign/caster.js';
import { isCatchUp, isInParty, type Span } from '../campaign/party-time.js';
import { TEN_YEARS } from '../rules/engine/time.js';
import type { Draft } from './draft.js';
import { type LogFilter, readEntries, seqRange } from './log.js';

/** The latest passages get an entry each. A tool may send every tick of its clock, so older ones of a kind are joined. */
const MOST_APART = 100;

interface Missed extends Pick<Entry, 'visibility'> {
  seconds: number;
  resting: boolean;
  party: Span;
  /** Whether the caster missed the passage before it too. */
  followsMissed: boolean;
}

/** What is being undone, which the stored log does not show yet. */
type Undoing = ReadonlySet<number>;

async function* standingTime(draft: Draft, filter: LogFilter, undoing: Undoing = new Set()): AsyncGenerator<Entry> {
  for await (const entry of readEntries(draft.db, draft.campaign.id, filter))
    if (entry.action === 'pass-time' && !entry.undoneBy && !undoing.has(entry.seq)) yield entry;
}

/** The entries by which casters have caught up with the passage at `seq`. Only an undo leads to one. */
export async function* catchUpsOf(draft: Draft, seq: number): AsyncGenerator<Entry> {
  const later = { afterSeq: seq, order: 'asc' } as const;
  const casterIds = new Set<string>();
  for await (const { casterId } of readEntries(draft.db, draft.campaign.id, { ...later, action: ['undo'] }))
    if (casterId) casterIds.add(casterId);
  for (const id of casterIds) {
    for await (const entry of standingTime(draft, { ...later, casterId: [id] }))
      if (isCatchUp(entry) && entry.party.firstSeq <= seq && seq <= entry.party.lastSeq) yield entry;
  }
}

async function timeMissed(draft: Draft, casterId: string, { firstSeq, lastSeq }: Span, undoing: Undoing) {
  const had: Span[] = [];
  const own = { afterSeq: firstSeq - 1, casterId: [casterId], order: 'asc' } as const;
  for await (const { party } of standingTime(draft, own, undoing)) if (party) had.push(party);
  had.sort((a, b) => b.firstSeq - a.firstSeq);

  const missed: Missed[] = [];
  let followsMissed = false;
  for await (const passage of standingTime(draft, { ...seqRange(firstSeq, lastSeq), movesClock: true }, undoing)) {
    const { seq, clock, input, visibility, party = { firstSeq: seq, lastSeq: seq } } = passage;
    if (!clock || clock.to === clock.from) continue;
    while ((had.at(-1)?.lastSeq ?? seq) < seq) had.pop();
    const isMissed = (had.at(-1)?.firstSeq ?? Infinity) > seq;
    const time = { seconds: clock.to - clock.from, resting: input.resting === true };
    if (isMissed) missed.push({ ...time, visibility, party, followsMissed });
    followsMissed = isMissed;
  }
  return missed;
}

function joined(passages: Missed[]): Missed[] {
  const runs: Missed[] = [];
  for (const next of passages) {
    const run = runs.at(-1);
    const isAlike = next.followsMissed && run?.resting === next.resting && run.visibility === next.visibility;
    if (isAlike && run.seconds + next.seconds <= TEN_YEARS) {
      run.seconds += next.seconds;
      run.party = { firstSeq: run.party.firstSeq, lastSeq: next.party.lastSeq };
    } else runs.push(next);
  }
  return runs;
}

export interface Absence {
  casterId: string;
  /** The part of the log in which to look for passages. */
  span: Span;
  /** The undo that ends it is secret. */
  isSecret: boolean;
}

/** Gives a caster each passage of the whole party that the caster has not had, for as long as the caster lives. */
export async function catchUp(draft: Draft, actor: Actor, { casterId, span, isSecret }: Absence, undoing: Undoing) {
  const missed = await timeMissed(draft, casterId, span, undoing);
  const passages = [...joined(missed.slice(0, -MOST_APART)), ...missed.slice(-MOST_APART)];
  for (const { seconds, resting, visibility, party } of passages) {
    const caster = draft.knownCaster(casterId) as Caster;
    if (!isInParty(caster)) return;
    const input = caster.ruleset.operation('pass-time').readInput({ seconds, resting });
    const planned = planAction(caster, await draft.houseRules(caster.ruleset), 'pass-time', input);
    draft.append(actor, actionEntry(planned, draft.dice, isSecret ? 'gm' : visibility), { party });
    await breathe();
  }
}
