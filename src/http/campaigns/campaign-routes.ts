import { named, optional, orElse, Shape, withExample } from '../../../schemas/build.js';
import { Campaign, ChosenId, CreatedCampaign, Id, settingsFields } from '../../../schemas/campaign.js';
import { Page, pageOf, pageQuery } from '../../../schemas/page.js';
import { randomId } from '../../campaign/digest.js';
import { invalid } from '../../rules/problems.js';
import { insertCampaign, settingsColumns, settingsOf, shownCampaign, withFirstKey } from '../../store/campaigns.js';
import { liveCampaigns } from '../../store/lookups.js';
import type { Api } from '../api.js';
import { CAMPAIGN, campaignParams, EXAMPLE_CAMPAIGN, TAGS } from '../paths.js';

const { name, playersMaySupplyDice, playersMayAdjudicate } = settingsFields;

const NewCampaign = named(
  'NewCampaign',
  Shape(
    {
      id: ChosenId,
      name,
      playersMaySupplyDice: orElse(playersMaySupplyDice, false),
      playersMayAdjudicate: orElse(playersMayAdjudicate, false),
    },
    'A campaign to create.',
  ),
);
const CampaignPatch = named(
  'CampaignPatch',
  Shape(
    {
      name: optional(name),
      playersMaySupplyDice: optional(playersMaySupplyDice),
      playersMayAdjudicate: optional(playersMayAdjudicate),
    },
    'The settings to change.',
  ),
);

export function campaignRoutes(api: Api): void {
  const { db } = api.services.store;
  const all = { url: '/v1/campaigns', tag: TAGS.campaigns, access: 'admin' } as const;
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
    handle: ({ body: { id = randomId(), ...settings } }) =>
      db.transaction().execute(async (tx) => withFirstKey(tx, await insertCampaign(tx, id, settings))),
  });

  api.route({
    ...all,
    id: 'listCampaigns',
    summary: 'List the campaigns',
    query: pageQuery(100),
    reply: Page('CampaignPage', Campaign, 'Campaigns, in the order of their ids.'),
    async handle({ query: { limit, cursor = '' } }) {
      const rows = await liveCampaigns(db)
        .where('id', '>', cursor)
        .orderBy('id')
        .limit(limit + 1)
        .execute();
      return pageOf(rows, limit, ({ id }) => id, shownCampaign);
    },
  });

  api.read({
    ...one,
    id: 'getCampaign',
    summary: 'Read a campaign',
    access: 'players',
    reply: Campaign,
    work: (draft) => shownCampaign(draft.campaign),
  });

  api.write({
    ...one,
    method: 'PATCH',
    id: 'editCampaign',
    summary: "Change a campaign's settings",
    access: 'gm',
    body: CampaignPatch,
    example: { playersMaySupplyDice: true },
    reply: Campaign,
    alone: 'to-change-setup',
    async work({ db, campaign }, { body }) {
      const columns = settingsColumns({ ...settingsOf(campaign), ...body });
      await db.updateTable('campaigns').set(columns).where('id', '=', campaign.id).execute();
      return { body: shownCampaign({ ...campaign, ...columns }) };
    },
  });

  api.write({
    ...one,
    method: 'DELETE',
    id: 'deleteCampaign',
    summary: 'Delete a campaign, and its log with it',
    access: 'gm',
    query: { confirm: withExample(Id("The campaign's id, again."), EXAMPLE_CAMPAIGN) },
    status: 204,
    alone: 'to-change-setup',
    async work({ db, campaign: { id } }, { query }) {
      if (query.confirm !== id) invalid('/confirm', `Must be the campaign's id, "${id}".`);
      await db.deleteFrom('campaigns').where('id', '=', id).execute();
      return {};
    },
  });
}
