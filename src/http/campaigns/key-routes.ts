import type { Selectable } from 'kysely';
import type { Db, KeyRow } from '../../../db/tables.js';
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
import { isGm } from '../../campaign/actor.js';
import { casterName } from '../../campaign/caster.js';
import { conflict, invalid, notFound, refuse } from '../../rules/problems.js';
import { shownCampaign } from '../../store/campaigns.js';
import { liveCasters, ownedBy } from '../../store/casters.js';
import { createKey } from '../../store/keys.js';
import type { Api } from '../api.js';
import { CAMPAIGN, campaignParams, TAGS } from '../paths.js';

const MAX_KEYS = 10_000;
const EXAMPLE_KEY = 'player-1-key';

const shownKey = ({ id, name, role, user_id, created_at }: Selectable<KeyRow>) => ({
  id,
  name,
  role,
  userId: user_id ?? undefined,
  createdAt: created_at,
});

const keysOf = (db: Db, campaignId: string) =>
  db.selectFrom('keys').selectAll().where('campaign_id', '=', campaignId).orderBy('created_at').execute();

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
      const row = key && (await store.campaignRow(key.campaignId));
      if (!row) return { role, userId, campaignId: null, campaign: null, casters: [] };
      const all = liveCasters(store.db, row.id).select(['id', 'name', 'ruleset']).limit(MAX_PAGE);
      const casters = await (isGm(actor) ? all : all.where((caster) => ownedBy(caster, actor))).execute();
      return {
        role,
        userId,
        campaignId: row.id,
        campaign: shownCampaign(row),
        casters: casters.map((each) => casterName(row.id, each)),
      };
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
    example: { id: EXAMPLE_KEY, name: "A player's key", role: 'player', userId: 'player-1' },
    status: 201,
    reply: CreatedKey,
    errors: [409, 422],
    alone: 'to-change-setup',
    // Keeping the answer for a repeat would store the key itself.
    logged: false,
    async work({ db, campaign }, { body: { id, name, role, userId = null } }) {
      if (role === 'player' && !userId) invalid('/userId', 'A player key needs a userId.');
      const keys = await keysOf(db, campaign.id);
      if (keys.some((key) => key.id === id)) throw conflict('id-taken', `The key id "${id}" is taken.`);
      if (keys.length >= MAX_KEYS) refuse('too-many-keys', `A campaign has at most ${MAX_KEYS} keys.`);
      const { row, key } = await createKey(db, { campaign_id: campaign.id, name, role, user_id: userId }, id);
      return { body: { ...shownKey(row), key } };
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
    alone: 'to-change-setup',
    async work({ db, campaign }, { params: { keyId } }) {
      const revoking = db
        .deleteFrom('keys')
        .where('campaign_id', '=', campaign.id)
        .where('id', '=', keyId)
        .returning('id');
      await revoking.executeTakeFirstOrThrow(() => notFound(`key "${keyId}" in this campaign`));
      return {};
    },
  });
}
