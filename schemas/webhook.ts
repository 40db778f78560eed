import {
  Bool,
  Choice,
  Formatted,
  Name,
  named,
  Out,
  optional,
  orElse,
  Shape,
  type Static,
  Text,
  writeOnly,
} from './build.js';
import { ChosenId, Id } from './campaign.js';
import { Entry } from './entry.js';

const MAX_URL_LENGTH = 2000;

const Format = (more = '') =>
  Choice(['json', 'discord'], `\`json\` sends each entry, signed. \`discord\` posts its summary to a channel.${more}`);
const WebhookName = optional(Name('What tells it from the others in the list, such as its channel.'));
const Visibility = Choice(['public', 'gm'], '`public` carries what a viewer sees, and `gm` what a GM sees.');

export const NewWebhook = named(
  'NewWebhook',
  Shape(
    {
      id: ChosenId,
      name: WebhookName,
      url: writeOnly(Text(MAX_URL_LENGTH, 'Where to post, over `https` or `http`. It is never shown again.')),
      format: optional(Format(" Left out, it is `discord` for a URL of Discord's, and else `json`.")),
      visibility: orElse(Visibility, 'public'),
    },
    'A webhook to make.',
  ),
);

const webhookFields = {
  id: Id("The webhook's id."),
  name: WebhookName,
  host: Out.text('The host of its URL. The rest is secret.'),
  format: Format(),
  visibility: Visibility,
  createdAt: Formatted('date-time', 'When it was made.'),
  state: Choice(['active', 'retrying', 'disabled'], 'A `disabled` one sends nothing until it is resumed.'),
  reason: optional(Out.text('Unless it is `active`: why the last attempt failed.')),
  failures: Out.int('The attempts that have failed in a row.'),
  backlog: Out.int('The entries that it has yet to reach, with those that it will pass over as secret.'),
  nextAttemptAt: optional(Formatted('date-time', 'While it waits to retry: when it will.')),
  lastDeliveredAt: optional(Formatted('date-time', 'When the receiver last took an entry.')),
};

export const Webhook = named('Webhook', Shape(webhookFields, 'A webhook and its state, without its URL and secret.'));
export type Webhook = Static<typeof Webhook>;

export const CreatedWebhook = named(
  'CreatedWebhook',
  Shape(
    { ...webhookFields, secret: Out.text('`whsec_…`, which verifies its signatures. Shown only this once.') },
    'A new webhook.',
  ),
);

export const WebhookTest = named(
  'WebhookTest',
  Shape(
    {
      ok: Bool('The receiver took it.'),
      status: optional(Out.int("The receiver's HTTP status, if it answered.")),
      reason: optional(Out.text('Unless it is `ok`: what went wrong.')),
    },
    'How a test delivery went.',
  ),
);

const eventFields = {
  timestamp: Formatted('date-time', 'When it happened.'),
  campaignId: Id("The campaign's id."),
};

export const EntryEvent = named(
  'EntryEvent',
  Shape(
    { type: Choice(['entry.created'], 'The kind of event.'), ...eventFields, data: Entry },
    'A new entry of the log, as a webhook delivers it.',
  ),
);

export const TestEvent = named(
  'TestEvent',
  Shape(
    {
      type: Choice(['webhook.test'], 'The kind of event.'),
      ...eventFields,
      data: Shape({ webhookId: Id("The webhook's id.") }, 'What is being tested.'),
    },
    'A test delivery.',
  ),
);

export type WebhookEvent = Static<typeof EntryEvent> | Static<typeof TestEvent>;
