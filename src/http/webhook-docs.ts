// The deliveries that a webhook's receiver gets, as OpenAPI's `webhooks`.
import { EntryEvent, TestEvent } from '../../schemas/webhook.js';
import type { Components } from './components.js';
import { TAGS } from './paths.js';
import { JSON_TYPE } from './route-spec.js';

const HEADERS = {
  'webhook-id': 'The same in every attempt at one delivery. Ignore one that you have seen.',
  'webhook-timestamp': 'When this attempt was made, in seconds since 1970.',
  'webhook-signature': "`v1,` and the HMAC-SHA256 of `id.timestamp.body` under the webhook's secret, in base64.",
};

const EVENTS = [
  { type: 'entry.created', id: 'receiveEntry', summary: 'An entry was written', shape: EntryEvent },
  { type: 'webhook.test', id: 'receiveTest', summary: 'A GM sent a test', shape: TestEvent },
];

export function webhookOperations(components: Components): object {
  const operations = EVENTS.map(({ type, id, summary, shape }) => {
    const post = {
      operationId: id,
      tags: [TAGS.webhooks],
      summary,
      description: 'What a webhook of the format `json` posts. Verify it with a library of Standard Webhooks.',
      security: [],
      parameters: Object.entries(HEADERS).map(([name, description]) => {
        return { in: 'header', name, required: true, description, schema: { type: 'string' } };
      }),
      requestBody: { required: true, content: { [JSON_TYPE]: { schema: components.refer(shape, 'reply') } } },
      responses: {
        '2XX': { description: 'Taken. Answer within 15 seconds.' },
        410: { description: 'To an entry, this switches the webhook off.' },
        default: { description: 'An entry is sent again later, and no sooner than `Retry-After`.' },
      },
    };
    return [type, { post }];
  });
  return Object.fromEntries(operations);
}
