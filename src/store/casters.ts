// Reads of many casters. Each is bounded in bytes, since one sheet may be half a megabyte.
import { type ExpressionBuilder, sql } from 'kysely';
import type { CasterRow, Db } from '../../db/tables.js';
import { type Actor, isGm } from '../campaign/actor.js';
import { breathe } from '../campaign/breathe.js';
import type { CasterRecord } from '../campaign/caster.js';
import { MAX_PARTY } from '../campaign/party-time.js';
import { nameKey } from '../rules/engine/names.js';
import { refuse } from '../rules/problems.js';
import type { Registry } from '../rules/registry.js';
import type { Draft } from './draft.js';
import { casterFromRow } from './rows.js';

const MIB = 1024 * 1024;
/** A page ends early once it holds this much, and a party is read in pieces of this size. */
const READ_BYTES = 2 * MIB;
const MAX_PARTY_MIB = 24;

const liveCasters = (db: Db, campaignId: string) =>
  db.selectFrom('casters').where('campaign_id', '=', campaignId).where('deleted', '=', false).orderBy('id');

const ownedBy = (row: ExpressionBuilder<{ casters: CasterRow }, 'casters'>, { userId }: Actor) =>
  row('owner_id', '=', userId ?? '');

const BYTES = sql<number>`octet_length(sheet) + coalesce(octet_length(meta), 0)`.as('bytes');

export type CasterName = Pick<CasterRecord, 'id' | 'name' | 'rulesetId'>;

/** The casters that an actor may act for. */
export function namesOfOwnCasters(db: Db, campaignId: string, actor: Actor, limit: number): Promise<CasterName[]> {
  const all = liveCasters(db, campaignId).select(['id', 'name', 'ruleset as rulesetId']).limit(limit);
  return (isGm(actor) ? all : all.where((row) => ownedBy(row, actor))).execute();
}

export interface CasterFilter {
  id?: string;
  ruleset?: string;
  ownerId?: string;
  name?: string;
  q?: string;
  cursor?: string;
}

function matching(db: Db, campaignId: string, actor: Actor, { id, ruleset, ownerId, name, q, cursor }: CasterFilter) {
  let query = liveCasters(db, campaignId);
  if (!isGm(actor))
    query = query.where((row) => (ownerId ? ownedBy(row, actor) : row.or([ownedBy(row, actor), row.not('hidden')])));
  if (id) query = query.where('id', '=', id);
  if (ruleset) query = query.where('ruleset', '=', ruleset);
  if (ownerId) query = query.where('owner_id', '=', ownerId);
  if (name) query = query.where('name_key', '=', nameKey(name));
  if (q) query = query.where(sql<boolean>`strpos(name_key, ${nameKey(q)}) > 0`);
  return cursor ? query.where('id', '>', cursor) : query;
}

/** The casters that an actor may see: whole where the actor may act for them, and otherwise by name. */
export async function pageOfCasters(
  { db, registry }: { db: Db; registry: Registry },
  campaignId: string,
  actor: Actor,
  { limit, ...filter }: CasterFilter & { limit: number },
): Promise<{ casters: (CasterRecord | CasterName)[]; next: string | null }> {
  const isWhole = isGm(actor) ? sql<boolean>`true` : sql<boolean>`owner_id = ${actor.userId}`;
  const bytes = sql`case when ${isWhole} then bytes else 0 end`;
  const page = matching(db, campaignId, actor, filter).selectAll().select(BYTES);
  const read = await db
    .selectFrom((outer) =>
      outer
        .selectFrom(page.limit(limit + 1).as('page'))
        .selectAll()
        .select(sql<boolean>`sum(${bytes}) over (order by id) - ${bytes} < ${READ_BYTES}`.as('fits'))
        .as('weighed'),
    )
    .select(['campaign_id', 'id', 'ruleset', 'rules_version', 'name', 'name_key', 'owner_id', 'hidden', 'deleted'])
    .select(['seq', 'fits'])
    .select(sql<string>`case when fits and ${isWhole} then sheet else '' end`.as('sheet'))
    .select(sql<string | null>`case when fits and ${isWhole} then meta end`.as('meta'))
    .orderBy('id')
    .execute();
  const rows = read.slice(0, limit).filter(({ fits }) => fits);
  const casters = [];
  for (const row of rows) {
    casters.push(row.sheet ? casterFromRow(row, registry) : { id: row.id, name: row.name, rulesetId: row.ruleset });
    await breathe();
  }
  return { casters, next: rows.length < read.length ? (rows.at(-1)?.id ?? null) : null };
}

/** Loads these casters, or else all, into a draft that has its own batch, and returns the ids of those that are there. */
export async function loadParty(draft: Draft, chosen?: string[]): Promise<string[]> {
  const all = liveCasters(draft.db, draft.campaign.id).select(['id', BYTES]);
  const party = await (chosen ? all.where('id', '=', sql<string>`any(${chosen})`) : all).limit(MAX_PARTY + 1).execute();
  if (party.length > MAX_PARTY || party.reduce((sum, { bytes }) => sum + bytes, 0) > MAX_PARTY_MIB * MIB) {
    const limit = `${MAX_PARTY} casters, whose sheets hold ${MAX_PARTY_MIB} MiB in all`;
    refuse('party-too-large', `One request reaches at most ${limit}. Choose fewer.`, { field: 'casterIds' });
  }
  let piece: string[] = [];
  let pieceBytes = 0;
  for (const { id, bytes } of party) {
    piece.push(id);
    pieceBytes += bytes;
    if (pieceBytes < READ_BYTES) continue;
    await draft.loadCasters(piece);
    [piece, pieceBytes] = [[], 0];
  }
  await draft.loadCasters(piece);
  return party.map(({ id }) => id);
}
