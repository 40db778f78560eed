import { type Entry, type FollowUp, unwrap } from '../../client/index.js';
import { useCasters, useLive, useSeat } from '../api/seat.js';
import { useWrite } from '../api/write.js';
import { Button } from '../ui/button.js';
import { Trouble } from '../ui/trouble.js';
import { landingNote, readLandings, standingOf } from './landings.js';

/** What waits for the GM's word before it lands on another caster. */
export function GmFollowUp({ entry, followUp }: { entry: Entry; followUp: FollowUp }) {
  const seat = useSeat();
  const { action, input, label, casterId } = followUp;
  const caster = useCasters().data?.find(({ id }) => id === casterId);
  const read = () => readLandings(seat, entry, followUp);
  const landings = useLive(['landings', entry.seq, casterId], read).data;

  const land = useWrite(async (url: string) => {
    const now = await read();
    const idempotencyKey = `follow-up-${entry.hash}-${now.length}-${casterId}`;
    const body = { ...input, note: landingNote(entry) };
    if (!standingOf(now)) await unwrap(seat.client.caster(url).act(action, body, { idempotencyKey }));
  });

  if (!caster || !landings) return null;
  const landed = standingOf(landings);
  if (entry.undoneBy) return landed ? <p class="notice warn">{`No. ${landed.seq} still stands: ${label}.`}</p> : null;
  if (landed) return <small>Done: {label}.</small>;
  return (
    <div class="follow-up">
      <Button busy={land.busy} onClick={() => land.run(caster.url)}>
        {label}
      </Button>
      <Trouble of={land} />
    </div>
  );
}
