import { type Schemas, unwrap } from '../../client/index.js';
import { done } from '../api/connection.js';
import { useSeat } from '../api/seat.js';
import { useWrite } from '../api/write.js';
import { Button } from '../ui/button.js';
import { AskFirst } from '../ui/dialog.js';
import { Trouble } from '../ui/trouble.js';
import { moment } from '../words.js';

type Webhook = Schemas['Webhook'];

export const FORMAT_NAMES = { discord: 'A Discord channel', json: 'A program' };

const STATES = {
  active: { tone: 'good', name: 'On', resume: undefined },
  retrying: { tone: 'warn', name: 'Not getting through', resume: 'Try again now' },
  disabled: { tone: 'bad', name: 'Switched off', resume: 'Switch on again' },
};

function Fault({ webhook: { state, reason, nextAttemptAt } }: { webhook: Webhook }) {
  const retry = nextAttemptAt ? `The next try is at ${moment(nextAttemptAt)}.` : 'It is being tried again.';
  return (
    <p class={`notice ${STATES[state].tone}`}>
      {reason} {state === 'disabled' ? 'Nothing is lost: switched on again, it sends all that it missed.' : retry}
    </p>
  );
}

export function WebhookLine({ webhook }: { webhook: Webhook }) {
  const { id, name, host, format, visibility, state, backlog, createdAt, lastDeliveredAt } = webhook;
  const { client, patient, path } = useSeat();
  const params = { path: { ...path, webhookId: id } };
  const test = useWrite(() => unwrap(patient.POST('/v1/campaigns/{campaignId}/webhooks/{webhookId}/test', { params })));
  const resume = useWrite(
    () => unwrap(client.POST('/v1/campaigns/{campaignId}/webhooks/{webhookId}/resume', { params })),
    test.reset,
  );
  const remove = () => done(client.DELETE('/v1/campaigns/{campaignId}/webhooks/{webhookId}', { params }));
  const { tone, name: stateName, resume: resumeText } = STATES[state];
  const called = name ? `the webhook ${name}` : `the webhook to ${host}`;
  const facts = [
    name && FORMAT_NAMES[format],
    host,
    `Added ${moment(createdAt)}`,
    lastDeliveredAt ? `Last sent ${moment(lastDeliveredAt)}` : 'Nothing sent yet',
    backlog > 0 && `${backlog} ${backlog === 1 ? 'entry' : 'entries'} waiting`,
  ];
  return (
    <li class="stack">
      <div class="spread">
        <div>
          <div class="row">
            <strong>{name ?? FORMAT_NAMES[format]}</strong>
            <span class={`tag ${tone}`}>{stateName}</span>
            {visibility === 'gm' && <span class="tag magic">Secrets too</span>}
          </div>
          <small>{facts.filter(Boolean).join(' · ')}</small>
        </div>
        <AskFirst
          text="Delete"
          label={`Delete ${called}`}
          title={`Delete ${called}?`}
          warning="It is sent nothing more, not even the entries that are waiting. The log stays as it is."
          action={remove}
        />
      </div>
      {state !== 'active' && <Fault webhook={webhook} />}
      <Trouble of={test} />
      <Trouble of={resume} />
      <div class="row">
        {resumeText && (
          <Button look="primary" busy={resume.busy} onClick={resume.run}>
            {resumeText}
          </Button>
        )}
        <Button busy={test.busy} onClick={test.run}>
          Send a test
        </Button>
        <span role="status">
          {test.data && (test.data.ok ? 'The test arrived.' : `The test did not arrive. ${test.data.reason}`)}
        </span>
      </div>
    </li>
  );
}
