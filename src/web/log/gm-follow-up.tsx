import { type Entry, type FollowUp, unwrap } from '../../client/index.js';
import { allPages } from '../api/connection.js';
import { useCasters, useLive, useSeat } from '../api/seat.js';
import { useWrite } from '../api/write.js';
import { Button } from '../ui/button.js';
import { Trouble } from '../ui/trouble.js';

/**
 * What waits for the GM's word before it lands on another caster. The entry that lands it says so in its note, which
 * is how every GM's screen knows, on any later day too.
 */
export function GmFollowUp({ entry, followUp }: { entry: Entry; followUp: FollowUp }) {
  const { client, path } = useSeat();
  const { action, input, label, casterId } = followUp;
  const caster = useCasters().data?.find(({ id }) => id === casterId);
  const note = `From no. ${entry.seq}.`;
  const readLandings = async () => {
    const query = { casterId, action, afterSeq: entry.seq };
    const since = await allPages((cursor) =>
      unwrap(client.GET('/v1/campaigns/{campaignId}/log', { params: { path, query: { ...query, cursor } } })),
    );
    return since.filter((later) => later.note === note);
  };
  const stands = (landings: Entry[]) => landings.some(({ undoneBy }) => !undoneBy);
  const landings = useLive(['landings', entry.seq, casterId], readLandings).data;

  const land = useWrite(async (url: string) => {
    const now = await readLandings();
    const idempotencyKey = `follow-up-${entry.hash}-${now.length}-${casterId}`;
    if (!stands(now)) await unwrap(client.caster(url).act(action, { ...input, note }, { idempotencyKey }));
  });

  if (!caster || !landings) return null;
  if (stands(landings)) return <small>Done: {label}.</small>;
  return (
    <div class="follow-up">
      <Button busy={land.busy} onClick={() => land.run(caster.url)}>
        {label}
      </Button>
      <Trouble of={land} />
    </div>
  );
}
