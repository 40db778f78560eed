import type { CampaignRow, Db } from '../../db/tables.js';
import type { Campaign } from '../../schemas/campaign.js';
import { randomToken } from '../campaign/digest.js';
import { NO_HASH } from '../campaign/entry.js';
import { campaignUrl } from '../http/paths.js';
import { conflict } from '../rules/problems.js';
import { createKey } from './keys.js';

export type Settings = Omit<Campaign, 'id' | 'url'>;

export const settingsOf = (row: CampaignRow): Settings => ({
  name: row.name,
  playersMaySupplyDice: row.players_may_supply_dice,
  playersMayAdjudicate: row.players_may_adjudicate,
});

export const settingsColumns = (settings: Settings) => ({
  name: settings.name,
  players_may_supply_dice: settings.playersMaySupplyDice,
  players_may_adjudicate: settings.playersMayAdjudicate,
});

export const shownCampaign = (row: CampaignRow): Campaign => ({
  id: row.id,
  url: campaignUrl(row.id),
  ...settingsOf(row),
});

export const deleteUnfinishedImports = (db: Db) =>
  db.deleteFrom('campaigns').where('importing_since_ms', 'is not', null);

/** An unfinished import gives up its id, so that one cut short by a crash can be sent again at once. */
export async function insertCampaign(db: Db, id: string, settings: Settings, importing = false): Promise<CampaignRow> {
  await deleteUnfinishedImports(db).where('id', '=', id).execute();
  const start = {
    seq: 0,
    head: NO_HASH,
    at_ms: 0,
    setup: randomToken(),
    importing_since_ms: importing ? Date.now() : null,
  };
  return db
    .insertInto('campaigns')
    .values({ id, ...settingsColumns(settings), ...start })
    .onConflict((clash) => clash.doNothing())
    .returningAll()
    .executeTakeFirstOrThrow(() => conflict('id-taken', `The campaign id "${id}" is taken.`));
}

export async function withFirstKey(db: Db, row: CampaignRow) {
  const { key } = await createKey(db, { campaign_id: row.id, name: 'First GM key', role: 'gm', user_id: null });
  return { ...shownCampaign(row), key };
}
