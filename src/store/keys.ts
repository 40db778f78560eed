import type { Selectable } from 'kysely';
import type { Db, KeyRow } from '../../db/tables.js';
import type { Actor } from '../campaign/actor.js';
import { randomId, randomSecret, sha256 } from '../campaign/digest.js';
import { conflict, notFound, refuse, unauthorized } from '../rules/problems.js';
import type { Draft } from './draft.js';
import { sharedStatement } from './shared-statement.js';

export type StoredKey = Selectable<KeyRow>;

/** A key as a campaign's jobs know it. A provisioner's is a GM key of each of its campaigns. */
export type UsableKey = Omit<StoredKey, 'campaign_id' | 'name' | 'created_at'> & { provisioner_id: string | null };

export const USABLE_KEYS = `(
  select campaign_id, hash, id, role, user_id, expires_ms, issuer_hash, null as provisioner_id from keys
  union all
  select campaigns.id, hash, provisioner_keys.id, 'gm', null, expires_ms, hash, provisioner_id
  from provisioner_keys join campaigns using (provisioner_id)
) usable_keys`;

export const MAX_KEYS = 10_000;
const CAMPAIGN_KEY = /^cw\.([\w-]{1,100})\.[\w-]{43}$/;

/** A campaign's key names its campaign, so that looking it up does too. */
export const campaignOfKey = (key: string): string | undefined => CAMPAIGN_KEY.exec(key)?.[1];

/** A key has 256 random bits, so a quick hash is as safe as a slow one. */
export const hashKey = sha256;

type Expiring = Pick<KeyRow, 'expires_ms'>;

export const hasExpired = ({ expires_ms }: Expiring): boolean => expires_ms !== null && expires_ms <= Date.now();

export function requireStanding<Key extends Expiring>(key: Key | undefined): Key {
  if (!key) throw unauthorized();
  if (hasExpired(key)) throw unauthorized(`This key expired at ${new Date(Number(key.expires_ms)).toISOString()}.`);
  return key;
}

/** The provisioner key that answers for what an actor makes, if any. */
export const issuerOf = async (draft: Draft, { key }: Actor): Promise<string | null> =>
  (key && (await draft.key(key.hash))?.issuer_hash) ?? null;

type NewKey = Omit<KeyRow, 'campaign_id' | 'hash' | 'created_at'>;

async function insertKey(db: Db, campaignId: string, fields: NewKey) {
  const key = `cw.${campaignId}.${randomSecret()}`;
  const values = { ...fields, campaign_id: campaignId, hash: hashKey(key) };
  return { key, stored: await db.insertInto('keys').values(values).returningAll().executeTakeFirstOrThrow() };
}

/** It is the campaign's own, whoever created that: someone who later gets hold of the creator's key never sees it. */
export async function insertFirstKey(db: Db, campaignId: string): Promise<string> {
  const fields = { id: randomId(), name: 'First GM key', role: 'gm', user_id: null, expires_ms: null } as const;
  return (await insertKey(db, campaignId, { ...fields, issuer_hash: null })).key;
}

export const keysOf = (db: Db, campaignId: string): Promise<StoredKey[]> =>
  db.selectFrom('keys').selectAll().where('campaign_id', '=', campaignId).orderBy('created_at').execute();

/** For a job in its own transaction. */
export async function createKey({ db, campaign }: Draft, fields: NewKey) {
  const keys = await db.selectFrom('keys').select('id').where('campaign_id', '=', campaign.id).execute();
  if (keys.some(({ id }) => id === fields.id)) throw conflict('id-taken', `The key id "${fields.id}" is taken.`);
  if (keys.length >= MAX_KEYS) refuse('too-many-keys', `A campaign has at most ${MAX_KEYS} keys. Revoke one first.`);
  return insertKey(db, campaign.id, fields);
}

/** For a job in its own transaction. */
export async function revokeKey(draft: Draft, id: string): Promise<void> {
  const revoking = draft.db.deleteFrom('keys').where('campaign_id', '=', draft.campaign.id).where('id', '=', id);
  await revoking.returning('id').executeTakeFirstOrThrow(() => notFound(`key "${id}" in this campaign`));
  draft.renewSetup();
}

/** Tells by its hash whether a key is the admin key, as the database has it now. */
export const adminKeyChecker = (db: Db): ((hash: string) => Promise<boolean>) =>
  sharedStatement(async () => {
    const stored = await db.selectFrom('admin_key').select('hash').executeTakeFirst();
    return (hash: string) => hash === stored?.hash;
  });

/** Stores the configured admin key, or makes one if there is none yet. Returns a key that it made. */
export async function settleAdminKey(db: Db, configured: string | undefined): Promise<string | undefined> {
  const key = configured ?? `cw-admin-${randomSecret()}`;
  const hash = hashKey(key);
  const stored = await db
    .insertInto('admin_key')
    .values({ hash })
    .onConflict((clash) => (configured ? clash.column('singleton').doUpdateSet({ hash }) : clash.doNothing()))
    .returning('hash')
    .executeTakeFirst();
  return stored && !configured ? key : undefined;
}
