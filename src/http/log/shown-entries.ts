import type { Entry } from '../../../schemas/entry.js';
import { type Actor, entryFor } from '../../campaign/actor.js';
import type { Draft } from '../../store/draft.js';

/**
 * Entries as one reader may see them. The log, the CSV and the events all pass through here, in a job that comes after
 * reading and before sending, so a key that was revoked in between gets nothing.
 */
export async function shownEntries(draft: Draft, actor: Actor, entries: Entry[]): Promise<Entry[]> {
  const casterIds = [...new Set(entries.flatMap(({ casterId }) => casterId ?? []))];
  const owned = actor.userId ? await draft.ownedAmong(casterIds, actor.userId) : undefined;
  return entries.flatMap((entry) => entryFor(actor, entry, owned?.has(entry.casterId ?? '') ?? false) ?? []);
}
