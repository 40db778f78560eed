// The admin's routes for provisioners: their keys, and which campaigns are theirs.
import { described, Flag, Nullable, named, optional, Shape, withExample } from '../../../schemas/build.js';
import {
  ChosenId,
  CreatedProvisionerKey,
  HostedCampaign,
  Id,
  ProvisionerId,
  ProvisionerKey,
  provisionerKeyInputFields,
} from '../../../schemas/campaign.js';
import { Listing } from '../../../schemas/page.js';
import { randomId } from '../../campaign/digest.js';
import {
  createProvisionerKey,
  handOver,
  provisionerKeys,
  revokeProvisionerKey,
  type ProvisionerKey as StoredKey,
} from '../../store/provisioners.js';
import type { Api } from '../api.js';
import { CAMPAIGN, campaignParams, TAGS } from '../paths.js';
import { shownToHost } from './campaign-routes.js';
import { expiryOf, shownTimes } from './key-times.js';

const EXAMPLE_KEY = 'bot-key-1';
const EXAMPLE_PROVISIONER = 'bot';

const NewProvisionerKey = named(
  'NewProvisionerKey',
  Shape(
    {
      id: ChosenId,
      ...provisionerKeyInputFields,
      provisionerId: optional(
        described(
          ProvisionerId,
          "That of an earlier key, even a revoked one, to reach the same campaigns. Left out, it is a new provisioner's.",
        ),
      ),
    },
    'A provisioner key to make.',
  ),
);

const shownKey = (key: StoredKey) => ({
  id: key.id,
  name: key.name,
  role: 'provisioner' as const,
  provisionerId: key.provisioner_id,
  ...shownTimes(key),
});

export function provisionerRoutes(api: Api): void {
  const { db } = api.services.store;
  const shared = { url: '/v1/keys', tag: TAGS.service, access: 'admin' } as const;

  api.route({
    ...shared,
    method: 'POST',
    id: 'createProvisionerKey',
    summary: 'Make a key for a bot that creates campaigns',
    description: 'It creates, imports and lists campaigns of its own, and is a GM in those. Any other is a 404 to it.',
    body: NewProvisionerKey,
    example: { id: EXAMPLE_KEY, name: 'A Discord bot', role: 'provisioner', provisionerId: EXAMPLE_PROVISIONER },
    status: 201,
    reply: CreatedProvisionerKey,
    errors: [409, 422],
    async handle({ body: { id = randomId(), name, provisionerId = randomId(), expiresAt } }) {
      const fields = { id, name, provisioner_id: provisionerId, expires_ms: expiryOf(expiresAt) };
      const { stored, key } = await createProvisionerKey(db, fields);
      return { ...shownKey(stored), key };
    },
  });

  api.route({
    ...shared,
    id: 'listProvisionerKeys',
    summary: 'List the provisioner keys',
    reply: Listing('ProvisionerKeyList', ProvisionerKey, 'Provisioner keys, oldest first, without their secrets.'),
    handle: async () => ({ items: (await provisionerKeys(db)).map(shownKey) }),
  });

  api.route({
    ...shared,
    method: 'DELETE',
    url: `${shared.url}/:keyId`,
    id: 'revokeProvisionerKey',
    summary: 'Revoke a provisioner key',
    description:
      'It stops working at once, on every server and open stream. The keys that it made are revoked with it, as are any that those made, and the webhooks of them all are switched off. Its campaigns stay, each with its first GM key.',
    params: { keyId: withExample(Id("The key's id."), EXAMPLE_KEY) },
    query: {
      keepIssued: Flag('Leave the keys and webhooks that it made. For a key that is replaced, and has not leaked.'),
    },
    status: 204,
    handle: ({ params, query }) => revokeProvisionerKey(db, params.keyId, query).then(() => undefined),
  });

  api.route({
    ...shared,
    method: 'PUT',
    url: `${CAMPAIGN}/provisioner`,
    id: 'setProvisioner',
    summary: 'Give a campaign to a provisioner, or take it away',
    params: campaignParams,
    body: named('Handover', Shape({ provisionerId: Nullable(ProvisionerId) }, 'Whose the campaign is to be, if any.')),
    example: { provisionerId: null },
    reply: HostedCampaign,
    handle: async ({ params, body }) => shownToHost(await handOver(db, params.campaignId, body.provisionerId)),
  });
}
