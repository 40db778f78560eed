import type { Entry } from '../../../schemas/entry.js';
import { type Actor, entryFor, playerIdOf } from '../../campaign/actor.js';
import type { Draft } from '../../store/draft.js';

async function ownCastersIn(draft: Draft, actor: Actor, entries: Entry[]): Promise<Set<string>> {
  const userId = playerIdOf(actor);
  const casterIds = new Set(entries.flatMap(({ casterId }) => casterId ?? []));
  return userId ? draft.ownedAmong([...casterIds], userId) : new Set();
}

/** An entry may be stored with its keys in any order. A person wants first which one it is, and what happened. */
function inReadingOrder({
  seq,
  at,
  action,
  casterId,
  casterName,
  result: { summary, outcome, ...result },
  ...rest
}: Entry): Entry {
  return { seq, at, action, casterId, casterName, result: { summary, outcome, ...result }, ...rest };
}

/**
 * Entries as one reader may see them. The log, the CSV and the events all pass through here, in a job that comes after
 * reading and before sending, so a key that was revoked in between gets nothing.
 */
export async function shownEntries(draft: Draft, actor: Actor, entries: Entry[]): Promise<Entry[]> {
  const owned = await ownCastersIn(draft, actor, entries);
  return entries.flatMap((entry) => entryFor(actor, entry, owned.has(entry.casterId ?? '')) ?? []).map(inReadingOrder);
}

/** An undo that changes no field may have brought a deleted caster back. */
const COMINGS_AND_GOINGS = ['create-caster', 'delete-caster', 'undo'];

const changesCaster = ({ action, result }: Entry) =>
  Boolean(result.changes?.length || result.casterChanges?.length) || COMINGS_AND_GOINGS.includes(action);

/** The reader's own casters that were changed by entries that the reader may not see. */
export const changedUnseen = (draft: Draft, actor: Actor, entries: Entry[]): Promise<Set<string>> =>
  ownCastersIn(
    draft,
    actor,
    entries.filter((entry) => changesCaster(entry) && !entryFor(actor, entry, false)),
  );
