// A provisioner, such as a bot, makes campaigns and is a GM in them. It may have several keys, or for a time none.
import { type Selectable, sql } from 'kysely';
import { givenRows } from '../../db/rows.js';
import type { Db, ProvisionerKeyRow } from '../../db/tables.js';
import type { Actor } from '../campaign/actor.js';
import { randomSecret, randomToken } from '../campaign/digest.js';
import { conflict, noCampaign, notFound, refuse } from '../rules/problems.js';
import { hashKey, MAX_KEYS, requireStanding } from './keys.js';
import { sharedStatement } from './shared-statement.js';

export type ProvisionerKey = Selectable<ProvisionerKeyRow>;

export const isProvisionerKey = (key: string): boolean => /^cw-provisioner-[\w-]{43}$/.test(key);

/**
 * A revocation must find every campaign of its provisioner, so none may be added meanwhile: those that add one `share`
 * this lock. Take it before any campaign's. It holds up no reader.
 */
const lockKeys = (tx: Db, mode: 'share' | 'share row exclusive') =>
  sql`lock table provisioner_keys in ${sql.raw(mode)} mode`.execute(tx);

export const provisionerKeys = (db: Db): Promise<ProvisionerKey[]> =>
  db.selectFrom('provisioner_keys').selectAll().orderBy('created_at').orderBy('id').execute();

export const createProvisionerKey = (db: Db, fields: Omit<ProvisionerKeyRow, 'hash' | 'created_at'>) =>
  db.transaction().execute(async (tx) => {
    const { length } = await tx.selectFrom('provisioner_keys').select('id').execute();
    if (length >= MAX_KEYS)
      refuse('too-many-keys', `A service has at most ${MAX_KEYS} provisioner keys. Revoke one first.`);
    const key = `cw-provisioner-${randomSecret()}`;
    const stored = await tx
      .insertInto('provisioner_keys')
      .values({ ...fields, hash: hashKey(key) })
      .onConflict((clash) => clash.doNothing())
      .returningAll()
      .executeTakeFirstOrThrow(() => conflict('id-taken', `The key id "${fields.id}" is taken.`));
    return { key, stored };
  });

const ISSUER_REVOKED = 'The provisioner key behind it was revoked. Switch it on again only if you know its receiver.';

/** Whoever had a leaked key may have made others with it, and webhooks, also in campaigns that were since taken away. */
async function withdrawIssued(tx: Db, hash: string): Promise<void> {
  // First, since it waits for the campaigns in which one of those keys is making another.
  await tx
    .updateTable('campaigns')
    .set({ setup: randomToken() })
    .where('id', 'in', tx.selectFrom('keys').select('campaign_id').where('issuer_hash', '=', hash))
    .execute();
  await tx.deleteFrom('keys').where('issuer_hash', '=', hash).execute();
  await tx
    .updateTable('webhooks')
    .set({ switched_off: true, fault: ISSUER_REVOKED, lease: null })
    .where('issuer_hash', '=', hash)
    .execute();
}

/** Servers remember the key as one of each campaign's, so each campaign gets a new version. A cast pays nothing for it. */
export const revokeProvisionerKey = (db: Db, id: string, { keepIssued }: { keepIssued: boolean }): Promise<void> =>
  db.transaction().execute(async (tx) => {
    await lockKeys(tx, 'share row exclusive');
    const { provisioner_id, hash } = await tx
      .deleteFrom('provisioner_keys')
      .where('id', '=', id)
      .returning(['provisioner_id', 'hash'])
      .executeTakeFirstOrThrow(() => notFound(`provisioner key "${id}"`));
    await tx
      .updateTable('campaigns')
      .set({ setup: randomToken() })
      .where('provisioner_id', '=', provisioner_id)
      .where('importing_since_ms', 'is', null)
      .execute();
    if (!keepIssued) await withdrawIssued(tx, hash);
  });

/** Opens the transaction that shows a new campaign. A provisioner's key may have lapsed while the request arrived. */
export async function confirmMaker(tx: Db, { key }: Actor): Promise<void> {
  if (!key) return;
  await lockKeys(tx, 'share');
  requireStanding(await tx.selectFrom('provisioner_keys').selectAll().where('hash', '=', key.hash).executeTakeFirst());
}

/** Gives a campaign to a provisioner, or with null to none. */
export const handOver = (db: Db, campaignId: string, provisionerId: string | null) =>
  db.transaction().execute(async (tx) => {
    await lockKeys(tx, 'share');
    if (provisionerId !== null) {
      const keys = tx.selectFrom('provisioner_keys').select('id').where('provisioner_id', '=', provisionerId);
      await keys.executeTakeFirstOrThrow(() => notFound(`key of the provisioner "${provisionerId}"`));
    }
    return tx
      .updateTable('campaigns')
      .set({ provisioner_id: provisionerId, setup: randomToken() })
      .where('id', '=', campaignId)
      .where('importing_since_ms', 'is', null)
      .returningAll()
      .executeTakeFirstOrThrow(() => noCampaign(campaignId));
  });

interface Ask {
  key_hash: string;
  campaign: string;
}
type Found = ProvisionerKey & { owns: boolean };

/** Finds a provisioner's key as the database has it now, and whether a campaign is that provisioner's. */
export const provisionerKeyFinder = (db: Db): ((ask: Ask) => Promise<Found | undefined>) =>
  sharedStatement(async (asks: Ask[]) => {
    const probes = asks.map((each, ask) => ({ ...each, ask }));
    const { rows } = await sql<Found & { ask: number }>`
      select ask, found.*, found.provisioner_id is not distinct from (
        select provisioner_id from campaigns where id = campaign and importing_since_ms is null) as owns
      from ${givenRows({ ask: 'bigint', key_hash: 'text', campaign: 'text' }, probes)}
      join provisioner_keys found on hash = key_hash`.execute(db);
    const found = new Map(rows.map((row) => [row.ask, row]));
    return (_, ask) => found.get(ask);
  });
