// The campaign's clock, and for a GM the buttons that move it.
import { BedDouble, Hourglass, StepForward, Undo2 } from 'lucide-preact';
import { type ListedCaster, unwrap } from '../../client/index.js';
import { refusal } from '../api/connection.js';
import { useRulesets } from '../api/rulesets.js';
import { useSeat } from '../api/seat.js';
import { type Once, useWrite } from '../api/write.js';
import { SchemaForm } from '../forms/form.js';
import type { Schema, Values } from '../forms/schema.js';
import { useLatestEntries } from '../log/entries.js';
import { canUndo, useUndo } from '../log/undo.js';
import { A_NIGHT } from '../play/playable.js';
import { Button } from '../ui/button.js';
import { DialogButton } from '../ui/dialog.js';
import { Trouble } from '../ui/trouble.js';
import { gameClock, lengthOfTime } from '../words.js';

const count = { type: 'integer', minimum: 0, default: 0 };
const TIME: Schema = {
  properties: { minutes: count, hours: count, days: count, resting: { type: 'boolean', title: 'The party rests' } },
};

function Controls({ casters }: { casters: ListedCaster[] }) {
  const { client, path } = useSeat();
  const inPlay = useRulesets().data?.filter(({ id }) => casters.some(({ ruleset }) => ruleset === id)) ?? [];
  const rounds = [...new Set(inPlay.map(({ roundSeconds }) => roundSeconds))].sort((a, b) => a - b);
  const send = (body: Values, headers: Once) =>
    unwrap(client.POST('/v1/campaigns/{campaignId}/pass-time', { params: { path }, headers, body }));
  // The service's refusal would list units that the dialog lacks.
  const sendSome = (body: Values, headers: Once) =>
    body.minutes || body.hours || body.days
      ? send(body, headers)
      : Promise.reject(refusal(400, 'invalid-request', 'Say how many minutes, hours or days pass.'));
  const pass = useWrite(send);
  const undo = useUndo();
  const latest = useLatestEntries();
  const last = latest.data?.find(canUndo);

  return (
    <>
      <div class="row">
        {rounds.map((seconds) => (
          <Button
            key={seconds}
            icon={StepForward}
            repeats
            busy={pass.busy}
            onClick={() => pass.run(rounds.length > 1 ? { seconds } : { rounds: 1 })}
          >
            {rounds.length > 1 ? `Round of ${lengthOfTime(seconds)}` : 'Next round'}
          </Button>
        ))}
        <Button icon={BedDouble} busy={pass.busy} onClick={() => pass.run(A_NIGHT)}>
          Rest 8 hours
        </Button>
        <DialogButton icon={Hourglass} text="Pass time" title="Pass time for the party">
          {(close) => <SchemaForm spends schema={TIME} submit="Pass time" send={sendSome} onDone={close} />}
        </DialogButton>
        {/* Until the log has been read again, its last entry may not be the last. */}
        <Button
          icon={Undo2}
          disabled={!last}
          busy={undo.busy || pass.busy || latest.isFetching}
          onClick={() => last && undo.run(last.seq)}
        >
          Undo
        </Button>
      </div>
      <Trouble of={pass} />
      <Trouble of={undo} />
    </>
  );
}

export function Clock({ casters }: { casters: ListedCaster[] }) {
  const { campaign, isGm } = useSeat();
  return (
    <section class="card clock" aria-label="The clock">
      <p>
        <small>Game time</small> <strong>{gameClock(campaign.clock)}</strong>
      </p>
      {isGm && <Controls casters={casters} />}
    </section>
  );
}
