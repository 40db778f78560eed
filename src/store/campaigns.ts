import type { Selectable } from 'kysely';
import type { CampaignRow, Db, HostingRow } from '../../db/tables.js';
import type { Settings } from '../../schemas/campaign.js';
import type { Actor } from '../campaign/actor.js';
import { newCampaign } from '../campaign/campaign.js';
import { randomToken } from '../campaign/digest.js';
import { EMPTY_LOG } from '../campaign/entry.js';
import { conflict } from '../rules/problems.js';
import type { Draft } from './draft.js';
import { insertFirstKey } from './keys.js';
import { confirmMaker } from './provisioners.js';
import { campaignFromRow, campaignToRow, type StoredCampaign } from './rows.js';

export const liveCampaigns = (db: Db) => db.selectFrom('campaigns').selectAll().where('importing_since_ms', 'is', null);

export async function lockCampaign(db: Db, id: string): Promise<StoredCampaign | undefined> {
  const row = await liveCampaigns(db).where('id', '=', id).forNoKeyUpdate().executeTakeFirst();
  return row && campaignFromRow(row);
}

export type HostedRow = Selectable<CampaignRow & HostingRow>;

/** Every campaign, or those of one provisioner. */
export function campaignsAfter(db: Db, id: string, limit: number, provisionerId?: string): Promise<HostedRow[]> {
  const page = liveCampaigns(db).where('id', '>', id).orderBy('id').limit(limit);
  return (provisionerId ? page.where('provisioner_id', '=', provisionerId) : page).execute();
}

export const deleteUnfinishedImports = (db: Db) =>
  db.deleteFrom('campaigns').where('importing_since_ms', 'is not', null);

/**
 * An unfinished import gives up its id, so that one cut short by a crash can be sent again at once.
 * A provisioner can take it only from an import of its own.
 */
export async function insertCampaign(
  db: Db,
  { provisionerId }: Actor,
  id: string,
  settings: Settings,
  importing = false,
): Promise<StoredCampaign> {
  const unfinished = deleteUnfinishedImports(db).where('id', '=', id);
  await (provisionerId ? unfinished.where('provisioner_id', '=', provisionerId) : unfinished).execute();
  const campaign = { id, state: newCampaign(settings), head: EMPTY_LOG, setup: randomToken() };
  await db
    .insertInto('campaigns')
    .values({
      ...campaignToRow(campaign),
      provisioner_id: provisionerId,
      importing_since_ms: importing ? Date.now() : null,
    })
    .onConflict((clash) => clash.doNothing())
    .returning('id')
    .executeTakeFirstOrThrow(() => conflict('id-taken', `The campaign id "${id}" is taken.`));
  return campaign;
}

export const createCampaign = (db: Db, maker: Actor, id: string, settings: Settings) =>
  db.transaction().execute(async (tx) => {
    await confirmMaker(tx, maker);
    return { campaign: await insertCampaign(tx, maker, id, settings), key: await insertFirstKey(tx, id) };
  });

/** For a job in its own transaction. */
export async function deleteCampaign(draft: Draft): Promise<void> {
  await draft.db.deleteFrom('campaigns').where('id', '=', draft.campaign.id).execute();
  draft.renewSetup();
}
