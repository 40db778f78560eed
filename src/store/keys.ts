import type { Db, KeyRow } from '../../db/tables.js';
import { randomId, randomSecret, sha256 } from '../campaign/digest.js';

const CAMPAIGN_KEY = /^cw\.([\w-]{1,100})\.[\w-]{43}$/;

/** A campaign's key names its campaign, so that looking it up does too. */
export const campaignOfKey = (key: string): string | undefined => CAMPAIGN_KEY.exec(key)?.[1];

/** A key has 256 random bits, so a quick hash is as safe as a slow one. */
export const hashKey = sha256;

export async function createKey(
  db: Db,
  fields: Pick<KeyRow, 'campaign_id' | 'name' | 'role' | 'user_id'>,
  id = randomId(),
) {
  const key = `cw.${fields.campaign_id}.${randomSecret()}`;
  const row = await db
    .insertInto('keys')
    .values({ ...fields, id, hash: hashKey(key) })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { row, key };
}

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
