import { named, Shape } from '../../../schemas/build.js';
import {
  Campaign,
  ChosenId,
  CreatedCampaign,
  HostedCampaign,
  Id,
  Settings,
  SettingsPatch,
} from '../../../schemas/campaign.js';
import { Page, pageOf, pageQuery } from '../../../schemas/page.js';
import { randomId } from '../../campaign/digest.js';
import { settingsChange } from '../../campaign/settings.js';
import { invalid } from '../../rules/problems.js';
import { campaignsAfter, createCampaign, deleteCampaign, type HostedRow } from '../../store/campaigns.js';
import type { Draft } from '../../store/draft.js';
import { campaignFromRow, type StoredCampaign } from '../../store/rows.js';
import type { Api } from '../api.js';
import { requireMatch } from '../conditional.js';
import { CAMPAIGN, campaignParams, campaignUrl, EXAMPLE_CAMPAIGN, TAGS } from '../paths.js';
import { timeOf } from '../times.js';

const NewCampaign = named('NewCampaign', Shape({ id: ChosenId, ...Settings.properties }, 'A campaign to create.'));

export const shownCampaign = ({ id, state: { settings, clock } }: StoredCampaign): Campaign => ({
  id,
  url: campaignUrl(id),
  ...settings,
  clock,
});

export const shownWithKey = ({ campaign, key }: { campaign: StoredCampaign; key: string }) => ({
  ...shownCampaign(campaign),
  key,
});

export const shownToHost = (row: HostedRow) => ({
  ...shownCampaign(campaignFromRow(row)),
  provisionerId: row.provisioner_id ?? undefined,
  entries: row.seq,
  bytes: row.log_bytes,
  lastActivityAt: timeOf(row.at_ms) ?? null,
});

const withEtag = ({ campaign }: Draft) => ({ body: shownCampaign(campaign), etag: campaign.state.settingsSeq });

export function campaignRoutes(api: Api): void {
  const { db } = api.services.store;
  const all = { url: '/v1/campaigns', tag: TAGS.campaigns, access: 'provisioners' } as const;
  const one = { url: CAMPAIGN, tag: TAGS.campaigns, params: campaignParams };

  api.route({
    ...all,
    method: 'POST',
    id: 'createCampaign',
    summary: 'Create a campaign',
    body: NewCampaign,
    example: { id: EXAMPLE_CAMPAIGN, name: 'Tuesday night' },
    status: 201,
    reply: CreatedCampaign,
    errors: [409],
    handle: async ({ actor, body: { id = randomId(), ...settings } }) =>
      shownWithKey(await createCampaign(db, actor, id, settings)),
  });

  api.route({
    ...all,
    id: 'listCampaigns',
    summary: 'List the campaigns',
    description: "Each comes with its log's length, size and last activity. A provisioner key gets only its own.",
    query: pageQuery(100),
    reply: Page('CampaignPage', HostedCampaign, 'Campaigns, in the order of their ids.'),
    handle: async ({ actor, query: { limit, cursor = '' } }) =>
      pageOf(await campaignsAfter(db, cursor, limit + 1, actor.provisionerId), limit, ({ id }) => id, shownToHost),
  });

  api.read({
    ...one,
    id: 'getCampaign',
    summary: 'Read a campaign',
    description: 'Its `ETag` is the `seq` of the entry that last changed its settings, or 0.',
    access: 'players',
    reply: Campaign,
    work: withEtag,
  });

  api.write({
    ...one,
    method: 'PATCH',
    id: 'editCampaign',
    summary: "Change a campaign's settings",
    description: 'A change is a public entry in the log.',
    access: 'gm',
    headers: ['If-Match'],
    body: SettingsPatch,
    example: { playersMaySupplyDice: true },
    reply: Campaign,
    work(draft, { actor, headers, body }) {
      const { settings, settingsSeq } = draft.campaign.state;
      requireMatch(headers, settingsSeq, 'The campaign');
      const change = settingsChange(settings, body);
      if (change) draft.append(actor, change);
      return withEtag(draft);
    },
  });

  api.write({
    ...one,
    method: 'DELETE',
    id: 'deleteCampaign',
    summary: 'Delete a campaign, and its log with it',
    access: 'gm',
    headers: ['If-Match'],
    // It has no example, which Swagger UI would fill in.
    query: { confirm: Id("Type the campaign's id again. This cannot be undone.") },
    status: 204,
    needs: 'own-transaction',
    async work(draft, { headers, query }) {
      const { id, state } = draft.campaign;
      if (query.confirm !== id) invalid('/confirm', `Must be the campaign's id, "${id}".`);
      requireMatch(headers, state.settingsSeq, 'The campaign');
      await deleteCampaign(draft);
      return { body: undefined };
    },
  });
}
