import { useState } from 'preact/hooks';
import { type Schemas, unwrap } from '../../client/index.js';
import { useSeat, useWebhooks } from '../api/seat.js';
import { SchemaForm } from '../forms/form.js';
import type { Schema, Values } from '../forms/schema.js';
import { Copyable } from '../ui/copyable.js';
import { Dialog } from '../ui/dialog.js';
import { Card, Heading } from '../ui/page.js';
import { Loaded } from '../ui/trouble.js';
import { SettingsTabs } from './settings-tabs.js';
import { FORMAT_NAMES, WebhookLine } from './webhook-line.js';

const USUAL = { format: 'discord', visibility: 'public' };

const NEW_WEBHOOK: Schema = {
  required: ['format', 'url', 'visibility'],
  properties: {
    format: {
      title: 'Send the log to',
      description: 'A channel gets a line of text for each entry. A program gets the whole entry, as signed JSON.',
      enum: ['discord', 'json'],
      labels: FORMAT_NAMES,
      default: USUAL.format,
    },
    url: {
      title: 'Address',
      description:
        'In Discord, edit the channel and choose Integrations, Webhooks, New Webhook, and Copy Webhook URL. The address is as secret as a key, and is not shown again.',
    },
    name: { title: 'Name', description: 'It tells this webhook from the others, such as #table-talk.' },
    visibility: {
      title: 'What to send',
      description: 'Send secrets only to a place that no player can read.',
      enum: ['public', 'gm'],
      labels: { public: 'What everyone may see', gm: 'Everything, secrets too' },
      default: USUAL.visibility,
    },
  },
};

export function WebhooksScreen() {
  const { patient, path } = useSeat();
  const [made, setMade] = useState<Schemas['CreatedWebhook']>();
  const [secret, setSecret] = useState<string>();
  const add = (body: Values) =>
    unwrap(
      patient.POST('/v1/campaigns/{campaignId}/webhooks', { params: { path }, body: body as Schemas['NewWebhook'] }),
    );
  function onAdded(webhook: Schemas['CreatedWebhook']) {
    setMade(webhook);
    if (webhook.format === 'json') setSecret(webhook.secret);
  }

  return (
    <div class="stack narrow">
      <Heading title="Settings" />
      <SettingsTabs />
      <Card title="Where the log is sent">
        <Loaded query={useWebhooks()}>
          {(webhooks) =>
            webhooks.length === 0 ? (
              <p>Nowhere yet. A webhook posts each new entry of the log to a Discord channel, or to a program.</p>
            ) : (
              <ul class="lines">
                {webhooks.map((webhook) => (
                  <WebhookLine key={webhook.id} webhook={webhook} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </Card>
      <Card title="Add a webhook">
        <div class="one-column">
          <SchemaForm key={made?.id} schema={NEW_WEBHOOK} initial={USUAL} submit="Add it" send={add} onDone={onAdded} />
        </div>
      </Card>
      {secret && (
        <Dialog title="The webhook's secret" onClose={() => setSecret(undefined)}>
          <p>
            Give this to the program, so that it can tell true deliveries from forged ones. It is shown only this once.
          </p>
          <Copyable label="Secret" text={secret} />
        </Dialog>
      )}
    </div>
  );
}
