// The paths, parameters and tags that routes share.
import { withExample } from '../../schemas/build.js';
import { Id } from '../../schemas/campaign.js';
import { Seq } from '../../schemas/entry.js';
import type { Ruleset } from '../rules/engine/ruleset.js';
import type { Registry } from '../rules/registry.js';

export const TAGS = {
  campaigns: 'Campaigns',
  log: 'Log',
  webhooks: 'Webhooks',
  houseRules: 'House rules',
  service: 'Service',
};

export const CAMPAIGN = '/v1/campaigns/:campaignId';
export const EXAMPLE_CAMPAIGN = 'tuesday';
/** The `userId` of the example key, who owns the example casters. */
export const EXAMPLE_PLAYER = 'player-1';

export const campaignParams = { campaignId: withExample(Id("The campaign's id."), EXAMPLE_CAMPAIGN) };

export const entryParams = { ...campaignParams, seq: withExample(Seq("The entry's `seq`."), 2) };

export const rulesetParams = ({ all }: Registry, example: Ruleset | undefined) => ({
  ...campaignParams,
  ruleset: withExample(Id(`One of ${all.map(({ id }) => `\`${id}\``).join(', ')}.`), example?.id),
});

export const campaignUrl = (campaignId: string): string => `/v1/campaigns/${campaignId}`;

export const rulesetUrl = ({ id }: Ruleset): string => `/v1/rulesets/${id}`;
