import { named, Shape, withExample } from '../../../schemas/build.js';
import { ChosenId, CreatedKey, Id, Key, keyInputFields } from '../../../schemas/campaign.js';
import { Listing } from '../../../schemas/page.js';
import type { Actor } from '../../campaign/actor.js';
import { randomId } from '../../campaign/digest.js';
import { invalid } from '../../rules/problems.js';
import { createKey, issuerOf, keysOf, revokeKey, type StoredKey } from '../../store/keys.js';
import type { Api } from '../api.js';
import { CAMPAIGN, campaignParams, EXAMPLE_PLAYER, TAGS } from '../paths.js';
import { expiryOf, shownTimes } from './key-times.js';

const EXAMPLE_KEY = 'player-1-key';

const shownKey = (key: StoredKey) => ({
  id: key.id,
  name: key.name,
  role: key.role,
  userId: key.user_id ?? undefined,
  ...shownTimes(key),
});

/** A guest GM cannot stay on by making another GM key. A provisioner's keys come and go, and its tables' GMs stay. */
function gmExpiry(asked: number | null, { key }: Actor): number | null {
  const makers = key?.campaignId && key.expiresMs;
  return makers ? Math.min(makers, asked ?? makers) : asked;
}

export function keyRoutes(api: Api): void {
  const shared = { url: `${CAMPAIGN}/keys`, tag: TAGS.campaigns, access: 'gm', params: campaignParams } as const;

  api.write({
    ...shared,
    method: 'POST',
    id: 'createKey',
    summary: 'Make a key',
    description: "A GM key that is made by one of the campaign's own keys expires no later than that key does.",
    body: named('NewKey', Shape({ id: ChosenId, ...keyInputFields }, 'A key to make.')),
    example: { id: EXAMPLE_KEY, name: "A player's key", role: 'player', userId: EXAMPLE_PLAYER },
    status: 201,
    reply: CreatedKey,
    errors: [409, 422],
    needs: 'own-transaction',
    secret: true,
    async work(draft, { actor, body: { id = randomId(), name, role, userId = null, expiresAt } }) {
      if (role === 'player' && !userId) invalid('/userId', 'A player key needs a userId.');
      const expires_ms = role === 'gm' ? gmExpiry(expiryOf(expiresAt), actor) : expiryOf(expiresAt);
      const issuer_hash = await issuerOf(draft, actor);
      const { stored, key } = await createKey(draft, { id, name, role, user_id: userId, expires_ms, issuer_hash });
      return { body: { ...shownKey(stored), key } };
    },
  });

  api.route({
    ...shared,
    id: 'listKeys',
    summary: 'List the keys',
    reply: Listing('KeyList', Key, 'Keys, oldest first, without their secrets.'),
    handle: async ({ params }) => ({ items: (await keysOf(api.services.store.db, params.campaignId)).map(shownKey) }),
  });

  api.write({
    ...shared,
    method: 'DELETE',
    url: `${shared.url}/:keyId`,
    id: 'revokeKey',
    summary: 'Revoke a key',
    description: 'It stops working at once, on every server and open stream.',
    params: { ...campaignParams, keyId: withExample(Id("The key's id."), EXAMPLE_KEY) },
    status: 204,
    needs: 'own-transaction',
    async work(draft, { params }) {
      await revokeKey(draft, params.keyId);
      return { body: undefined };
    },
  });
}
