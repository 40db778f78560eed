import { Choice, described, Nullable, named, Out, optional, Shape, withExample } from '../../../schemas/build.js';
import {
  Campaign,
  ChosenId,
  CreatedKey,
  casterNameFields,
  Id,
  Key,
  keyInputFields,
} from '../../../schemas/campaign.js';
import { Listing, MAX_PAGE } from '../../../schemas/page.js';
import { randomId } from '../../campaign/digest.js';
import { invalid } from '../../rules/problems.js';
import { namesOfOwnCasters } from '../../store/casters.js';
import { createKey, keysOf, revokeKey, type StoredKey } from '../../store/keys.js';
import type { Api } from '../api.js';
import { shownName } from '../casters/shown-casters.js';
import { CAMPAIGN, campaignParams, EXAMPLE_PLAYER, TAGS } from '../paths.js';
import { shownCampaign } from './campaign-routes.js';

const EXAMPLE_KEY = 'player-1-key';

const shownKey = ({ id, name, role, user_id, created_at }: StoredKey) => ({
  id,
  name,
  role,
  userId: user_id ?? undefined,
  createdAt: created_at.toISOString(),
});

const Me = named(
  'Me',
  Shape(
    {
      role: Choice(['admin', 'gm', 'player', 'viewer'], 'With `On-Behalf-Of` it is `player`.'),
      userId: optional(Out.text('The player.')),
      campaignId: Nullable(Out.text('Null for the admin key.')),
      campaign: described(Nullable(Campaign), 'Null for the admin key.'),
      casters: Out.list(
        named('CasterName', Shape(casterNameFields, 'A caster, by name.')),
        `The casters that it may act for, up to ${MAX_PAGE}.`,
      ),
    },
    'Who a key is.',
  ),
);

function meRoute(api: Api): void {
  const { store } = api.services;
  api.route({
    url: '/v1/me',
    id: 'getMe',
    tag: TAGS.campaigns,
    summary: "Read this key's role, campaign and casters",
    access: 'members',
    reply: Me,
    async handle({ actor }) {
      const { role, userId, key } = actor;
      const campaign = key && (await store.campaign(key.campaignId));
      if (!campaign) return { role, userId, campaignId: null, campaign: null, casters: [] };
      const names = await namesOfOwnCasters(store.db, campaign.id, actor, MAX_PAGE);
      const casters = names.map((caster) => shownName(campaign.id, caster));
      return { role, userId, campaignId: campaign.id, campaign: shownCampaign(campaign), casters };
    },
  });
}

export function keyRoutes(api: Api): void {
  const shared = { url: `${CAMPAIGN}/keys`, tag: TAGS.campaigns, access: 'gm', params: campaignParams } as const;
  meRoute(api);

  api.write({
    ...shared,
    method: 'POST',
    id: 'createKey',
    summary: 'Make a key',
    body: named('NewKey', Shape({ id: ChosenId, ...keyInputFields }, 'A key to make.')),
    example: { id: EXAMPLE_KEY, name: "A player's key", role: 'player', userId: EXAMPLE_PLAYER },
    status: 201,
    reply: CreatedKey,
    errors: [409, 422],
    needs: 'own-transaction',
    secret: true,
    async work(draft, { body: { id = randomId(), name, role, userId = null } }) {
      if (role === 'player' && !userId) invalid('/userId', 'A player key needs a userId.');
      const { stored, key } = await createKey(draft, { id, name, role, user_id: userId });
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
