import type { Entry } from '../../../schemas/entry.js';
import { type Actor, entryFor, owns } from '../../campaign/actor.js';
import type { Gate } from '../gate.js';

/**
 * Entries as one reader may see them. The log, the CSV and the events all pass through here, after reading and
 * before sending, so a key that was revoked in between gets nothing.
 */
export function shownTo(gate: Gate, actor: Actor, campaignId: string, entries: Entry[]): Promise<Entry[]> {
  return gate.run(actor, campaignId, {
    async work(draft) {
      const owned = new Set<string | undefined>();
      const casterIds = actor.userId ? [...new Set(entries.flatMap(({ casterId }) => casterId ?? []))] : [];
      await draft.loadCasters(casterIds);
      for (const id of casterIds) if (owns(actor, await draft.caster(id))) owned.add(id);
      return entries.flatMap((entry) => entryFor(actor, entry, owned.has(entry.casterId)) ?? []);
    },
  });
}
