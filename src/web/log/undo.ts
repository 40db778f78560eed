// Takes an entry back, and with it what the GM has landed from its follow-ups, which the service does not connect to it.
import { type Entry, unwrap } from '../../client/index.js';
import { refusal, refusalIn } from '../api/connection.js';
import { type Seat, useSeat } from '../api/seat.js';
import { type Once, useWrite } from '../api/write.js';
import { followUpsForOthers, readLandings, standingOf } from './landings.js';

export const canUndo = ({ casterId, undoneBy, action }: Entry) =>
  Boolean(casterId) && !undoneBy && action !== 'undo' && action !== 'create-caster';

const undoEntry = ({ client, path }: Seat, seq: number, headers: Once) =>
  unwrap(
    client.POST('/v1/campaigns/{campaignId}/log/{seq}/undo', { params: { path: { ...path, seq } }, headers, body: {} }),
  );

/** Says, of each landing that cannot be undone, what stands in its way. */
async function undoLandings(seat: Seat, seq: number): Promise<string[]> {
  const params = { path: { ...seat.path, seq } };
  const entry = await unwrap(seat.client.GET('/v1/campaigns/{campaignId}/log/{seq}', { params }));
  const left = [];
  for (const followUp of followUpsForOthers(entry)) {
    const landed = standingOf(await readLandings(seat, entry, followUp));
    if (!landed) continue;
    try {
      await undoEntry(seat, landed.seq, { 'Idempotency-Key': `undo-landing-${landed.hash}` });
    } catch (error) {
      const problem = refusalIn(error);
      if (!problem) throw error;
      if (problem.code !== 'already-undone')
        left.push(`No. ${seq} is taken back, but not no. ${landed.seq}: ${followUp.label}. ${problem.detail}`);
    }
  }
  return left;
}

/** Of the entry with this number, or of the latest action of the caster with this `url`. */
export function useUndo() {
  const seat = useSeat();
  const write = useWrite(async (what: number | { url: string }, once) => {
    const { items } = await (typeof what === 'number'
      ? undoEntry(seat, what, once)
      : unwrap(seat.client.caster(what.url).undo({}, { idempotencyKey: once['Idempotency-Key'] })));
    // An action is written before what it does to its targets.
    const left = await undoLandings(seat, Math.min(...items.map(({ undone }) => undone)));
    // Not thrown, since the undo went through and the next press needs a key of its own.
    return left.length > 0 ? refusal(409, 'later-entry-stands', left.join(' ')) : undefined;
  });
  return { ...write, error: write.error ?? write.data ?? null };
}
