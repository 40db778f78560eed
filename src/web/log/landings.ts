// What a GM lands on another caster from an entry's follow-up. The entry that lands it says so in its note, which is
// how every GM's screen knows, on any later day too.
import { type Entry, type FollowUp, unwrap } from '../../client/index.js';
import { allPages } from '../api/connection.js';
import type { Seat } from '../api/seat.js';

export const landingNote = ({ seq }: Entry) => `From no. ${seq}.`;

export const followUpsForOthers = ({ result }: Entry) => result.followUps?.filter(({ casterId }) => casterId) ?? [];

/** Those that were undone too. */
export async function readLandings({ client, path }: Seat, entry: Entry, { casterId, action }: FollowUp) {
  const query = { casterId, action, afterSeq: entry.seq };
  const since = await allPages((cursor) =>
    unwrap(client.GET('/v1/campaigns/{campaignId}/log', { params: { path, query: { ...query, cursor } } })),
  );
  return since.filter(({ note, actor }) => note === landingNote(entry) && actor.role !== 'player');
}

export const standingOf = (landings: Entry[]) => landings.find(({ undoneBy }) => !undoneBy);
