import type { ExpressionBuilder } from 'kysely';
import type { CasterRow, Db } from '../../db/tables.js';
import type { Actor } from '../campaign/actor.js';

export const liveCasters = (db: Db, campaignId: string) =>
  db.selectFrom('casters').where('campaign_id', '=', campaignId).where('deleted', '=', false).orderBy('id');

export const ownedBy = (row: ExpressionBuilder<{ casters: CasterRow }, 'casters'>, { userId }: Actor) =>
  row('owner_id', '=', userId ?? '');
