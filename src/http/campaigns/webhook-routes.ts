import { withExample } from '../../../schemas/build.js';
import { Id } from '../../../schemas/campaign.js';
import { Listing } from '../../../schemas/page.js';
import { CreatedWebhook, NewWebhook, Webhook, WebhookTest } from '../../../schemas/webhook.js';
import { randomId } from '../../campaign/digest.js';
import { invalid, refuse } from '../../rules/problems.js';
import { issuerOf } from '../../store/keys.js';
import {
  createWebhook,
  deleteWebhook,
  type ListedWebhook,
  resumeWebhook,
  webhookOf,
  webhooksOf,
} from '../../store/webhooks.js';
import { AddressGuard, AddressRefused, type ListedHost } from '../../webhooks/addresses.js';
import { Connections } from '../../webhooks/connections.js';
import { isDiscord, requireDiscordWebhook } from '../../webhooks/discord.js';
import { Dispatcher } from '../../webhooks/dispatcher.js';
import { newSecret, Sender } from '../../webhooks/sender.js';
import type { Api } from '../api.js';
import { CAMPAIGN, campaignParams, TAGS } from '../paths.js';
import { limit } from '../rate-limit.js';
import { timeOf } from '../times.js';
import { VERSION } from '../version.js';

const EXAMPLE_WEBHOOK = 'feed';
const TESTS_A_MINUTE = 30;

function shownWebhook(webhook: ListedWebhook): Webhook {
  const { id, url, format, visibility, failures, fault, backlog, delivered_ms } = webhook;
  const state = webhook.switched_off ? 'disabled' : failures > 0 ? 'retrying' : 'active';
  return {
    id,
    name: webhook.name ?? undefined,
    host: new URL(url).host,
    format,
    visibility,
    createdAt: new Date(webhook.created_ms).toISOString(),
    state,
    reason: fault ?? undefined,
    failures,
    backlog,
    nextAttemptAt: state === 'retrying' && !webhook.lease ? timeOf(Math.max(webhook.due_ms, Date.now())) : undefined,
    lastDeliveredAt: timeOf(delivered_ms),
  };
}

/** A name that is not known now is let through: the check that counts is the one at each connection. */
async function checkedUrl(guard: AddressGuard, text: string, format?: Webhook['format']): Promise<URL> {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) invalid('/url', 'It must be a whole address, starting with https://.');
  if (isDiscord(url)) requireDiscordWebhook(url, format);
  await guard.addressesOf(url).catch((error) => {
    if (error instanceof AddressRefused) refuse('private-address', error.message, { field: 'url' });
    throw error;
  });
  if (url.username || url.password) invalid('/url', 'It must not have a user name or a password before its host.');
  return url;
}

function deliveriesOf({ app, services }: Api, guard: AddressGuard) {
  const sender = new Sender(new Connections(guard), VERSION);
  const dispatcher = new Dispatcher(services.store, sender, (err) => app.log.error({ err }, 'A delivery failed.'));
  let stopped: Promise<void> | undefined;
  app.addHook('onListen', async () => dispatcher.start());
  // Before the requests are waited for, since a test delivery is one of them.
  app.addHook('preClose', async () => {
    stopped = dispatcher.stop();
  });
  app.addHook('onClose', async () => stopped);
  return { sender, dispatcher };
}

export function webhookRoutes(api: Api, listedHosts: readonly ListedHost[]): void {
  const { db } = api.services.store;
  const guard = new AddressGuard(listedHosts);
  const { sender, dispatcher } = deliveriesOf(api, guard);
  const testLimit = limit(TESTS_A_MINUTE, (campaignId: string) => campaignId);
  const all = { url: `${CAMPAIGN}/webhooks`, tag: TAGS.webhooks, access: 'gm', params: campaignParams } as const;
  const params = { ...campaignParams, webhookId: withExample(Id("The webhook's id."), EXAMPLE_WEBHOOK) };
  const one = { ...all, url: `${all.url}/:webhookId`, params };

  api.write({
    ...all,
    method: 'POST',
    id: 'createWebhook',
    summary: 'Add a webhook',
    description: 'It is sent every entry from now on, in order and at least once.',
    body: NewWebhook,
    example: { id: EXAMPLE_WEBHOOK, url: 'https://your-bot.invalid/castwright' },
    status: 201,
    reply: CreatedWebhook,
    errors: [409, 422],
    needs: 'own-transaction',
    secret: true,
    prepare: ({ body }) => checkedUrl(guard, body.url, body.format),
    async work(draft, { actor, body }, url) {
      const { id = randomId(), name = null, format = isDiscord(url) ? 'discord' : 'json', visibility } = body;
      const fields = { id, name, url: url.href, secret: newSecret(), format, visibility };
      const webhook = await createWebhook(draft, { ...fields, issuer_hash: await issuerOf(draft, actor) });
      // Only a hint, so it does no harm if the job fails.
      dispatcher.wake(draft.campaign.id);
      return { body: { ...shownWebhook(webhook), secret: webhook.secret } };
    },
  });

  api.route({
    ...all,
    id: 'listWebhooks',
    summary: 'List the webhooks, and their state',
    reply: Listing('WebhookList', Webhook, 'Webhooks, oldest first.'),
    handle: async ({ params }) => ({ items: (await webhooksOf(db, params.campaignId)).map(shownWebhook) }),
  });

  api.route({
    ...one,
    method: 'POST',
    url: `${one.url}/test`,
    id: 'testWebhook',
    summary: 'Send a test delivery',
    description: `It is sent once, ahead of any backlog, and changes neither the log nor the webhook's state. A campaign may send ${TESTS_A_MINUTE} a minute.`,
    reply: WebhookTest,
    async handle({ params: { campaignId, webhookId } }, reply) {
      const webhook = await webhookOf(db, campaignId, webhookId);
      const refusal = testLimit(campaignId, reply);
      if (refusal) throw refusal;
      const timestamp = new Date().toISOString();
      const event = { type: 'webhook.test', timestamp, campaignId, data: { webhookId } } as const;
      const { outcome, status, reason } = await sender.send(webhook, event);
      return { ok: outcome === 'delivered', status, reason };
    },
  });

  api.write({
    ...one,
    method: 'POST',
    url: `${one.url}/resume`,
    id: 'resumeWebhook',
    summary: 'Switch a webhook on again, or retry it now',
    description: 'It goes on from the entry at which it stopped, so nothing is lost.',
    reply: Webhook,
    needs: 'own-transaction',
    work: async (draft, { params }) => ({ body: shownWebhook(await resumeWebhook(draft, params.webhookId)) }),
  });

  api.write({
    ...one,
    method: 'DELETE',
    id: 'deleteWebhook',
    summary: 'Delete a webhook',
    description: 'Its backlog is dropped. An entry that is already on its way may still arrive.',
    status: 204,
    needs: 'own-transaction',
    async work(draft, { params }) {
      await deleteWebhook(draft, params.webhookId);
      return { body: undefined };
    },
  });
}
