// Who a key is.
import { Choice, described, Formatted, Nullable, named, Out, optional, Shape } from '../../../schemas/build.js';
import { Campaign, casterNameFields, ProvisionerId } from '../../../schemas/campaign.js';
import { MAX_PAGE } from '../../../schemas/page.js';
import type { Actor } from '../../campaign/actor.js';
import { namesOfOwnCasters } from '../../store/casters.js';
import type { Api } from '../api.js';
import { shownName } from '../casters/shown-casters.js';
import { CAMPAIGN, campaignParams, TAGS } from '../paths.js';
import { timeOf } from '../times.js';
import { shownCampaign } from './campaign-routes.js';

const NO_CAMPAIGN = 'Null for the admin key and a provisioner key, unless the path names a campaign.';

const Me = named(
  'Me',
  Shape(
    {
      role: Choice(
        ['admin', 'provisioner', 'gm', 'player', 'viewer'],
        'With `On-Behalf-Of` it is the role of that user. In its own campaign, a provisioner is `gm`.',
      ),
      userId: optional(Out.text('The player, or the co-GM.')),
      provisionerId: optional(ProvisionerId),
      expiresAt: optional(Formatted('date-time', 'When the key stops working.')),
      campaignId: Nullable(Out.text(NO_CAMPAIGN)),
      campaign: described(Nullable(Campaign), NO_CAMPAIGN),
      casters: Out.list(
        named('CasterName', Shape(casterNameFields, 'A caster, by name.')),
        `The casters that it may act for, up to ${MAX_PAGE}.`,
      ),
    },
    'Who a key is.',
  ),
);

export function meRoutes(api: Api): void {
  const { store } = api.services;
  const shared = { tag: TAGS.campaigns, access: 'members', reply: Me } as const;

  async function shownActor(actor: Actor, campaignId: string | undefined) {
    const { role, userId, provisionerId, key } = actor;
    const who = { userId, provisionerId, expiresAt: timeOf(key?.expiresMs) };
    const campaign = campaignId && (await store.campaign(campaignId));
    if (!campaign) {
      const outside = provisionerId && !userId ? ('provisioner' as const) : role;
      return { role: outside, ...who, campaignId: null, campaign: null, casters: [] };
    }
    const names = await namesOfOwnCasters(store.db, campaign.id, actor, MAX_PAGE);
    const casters = names.map((caster) => shownName(campaign.id, caster));
    return { role, ...who, campaignId: campaign.id, campaign: shownCampaign(campaign), casters };
  }

  api.route({
    ...shared,
    url: '/v1/me',
    id: 'getMe',
    summary: "Read this key's role, campaign and casters",
    handle: ({ actor }) => shownActor(actor, actor.key?.campaignId),
  });

  api.route({
    ...shared,
    url: `${CAMPAIGN}/me`,
    id: 'getMeInCampaign',
    summary: "Read this key's role and casters in a campaign",
    description: 'As `/v1/me`, also for the keys that reach many campaigns.',
    params: campaignParams,
    handle: ({ actor, params }) => shownActor(actor, params.campaignId),
  });
}
