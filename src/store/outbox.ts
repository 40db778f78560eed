// The log as the webhooks' outbox. Each statement serves many webhooks, holds nothing afterwards, and skips a row that
// another has locked, so none waits or deadlocks. Times are by the database's clock, which all servers share.
import { sql } from 'kysely';
import { type Columns, givenRows } from '../../db/rows.js';
import type { Db, StoredEntryRow } from '../../db/tables.js';
import type { Entry } from '../../schemas/entry.js';
import { randomToken } from '../campaign/digest.js';
import { readPage, seqRange } from './log.js';
import { LARGE_ENTRY_BYTES, unpacked } from './packing.js';
import { entryFromRow } from './rows.js';
import { BACKLOG, type StoredWebhook } from './webhooks.js';

/** How long a server that has died keeps a webhook from the others. */
export const LEASE_MS = 6000;

/** The secret entries that a public webhook passes over in one step. */
const MOST_PASSED_OVER = 256;

const NOW_MS = sql`(extract(epoch from now()) * 1000)::bigint`;
const IS_DUE = sql`not switched_off and due_ms <= ${NOW_MS} and ${BACKLOG} > 0`;

/** The campaigns with a webhook that has work and that no server holds, the longest due first. */
export async function dueCampaigns(db: Db): Promise<string[]> {
  const { rows } = await sql<{ campaign_id: string }>`
    select campaign_id from webhooks where ${IS_DUE} order by due_ms`.execute(db);
  return rows.map(({ campaign_id }) => campaign_id);
}

/** Takes a lease on the due webhooks of these campaigns. */
export async function leaseWebhooks(db: Db, campaignIds: string[], failingToo: boolean): Promise<StoredWebhook[]> {
  if (campaignIds.length === 0) return [];
  const { rows } = await sql<StoredWebhook>`
    with free as materialized (
      select due.* from unnest(${campaignIds}::text[]) campaign, lateral (
        select campaign_id, id from webhooks where campaign_id = campaign and ${IS_DUE} and (failures = 0 or ${failingToo})
        for no key update skip locked
      ) due
    )
    update webhooks set lease = ${randomToken()}, due_ms = ${NOW_MS} + ${LEASE_MS}
    from free where (webhooks.campaign_id, webhooks.id) = (free.campaign_id, free.id)
    returning webhooks.*`.execute(db);
  return rows;
}

export interface Progress
  extends Pick<
    StoredWebhook,
    'campaign_id' | 'id' | 'lease' | 'done_seq' | 'delivered_ms' | 'failures' | 'fault' | 'switched_off'
  > {
  /** Renews the lease, if the webhook has more to deliver. */
  keeps: boolean;
  /** Otherwise it is due again after this long. */
  wait_ms: number;
}

const LEASE = { campaign_id: 'text', id: 'text', lease: 'text' } as const;
const IS_LEASED = sql`(campaign_id, id, lease) = (given.campaign_id, given.id, given.lease)`;

const PROGRESS: Columns<Progress> = {
  ...LEASE,
  done_seq: 'bigint',
  delivered_ms: 'bigint',
  failures: 'bigint',
  fault: 'text',
  switched_off: 'boolean',
  keeps: 'boolean',
  wait_ms: 'bigint',
};

export const keyOf = ({ campaign_id, id, lease }: Pick<StoredWebhook, 'campaign_id' | 'id' | 'lease'>): string =>
  `${campaign_id} ${id} ${lease}`;

/** Stores the progress of each webhook whose lease still stands, and tells by `keyOf` whether it has more to deliver. */
export async function saveProgress(db: Db, all: Progress[]): Promise<Map<string, boolean>> {
  if (all.length === 0) return new Map();
  const { rows } = await sql<Progress & { more: boolean }>`
    with held as materialized (
      select given.*, (select seq from campaigns where campaigns.id = given.campaign_id) > given.done_seq as more
      from ${givenRows(PROGRESS, all)}, lateral (
        select from webhooks where ${IS_LEASED} for no key update skip locked
      ) ours
    )
    update webhooks set
      (done_seq, delivered_ms, failures, fault, switched_off)
        = (held.done_seq, held.delivered_ms, held.failures, held.fault, held.switched_off),
      lease = case when keeps and more then held.lease end,
      due_ms = ${NOW_MS} + case when keeps and more then ${LEASE_MS} else wait_ms end
    from held where (webhooks.campaign_id, webhooks.id) = (held.campaign_id, held.id)
    returning held.campaign_id, held.id, held.lease, more`.execute(db);
  return new Map(rows.map((row) => [keyOf(row), row.more]));
}

type NextRow = Pick<StoredEntryRow, 'seq' | 'hash' | 'body' | 'packed'> & { ask: number; undone_by: number | null };

/** It is read by itself, and abridged. */
async function largeEntry(db: Db, campaignId: string, { seq, hash }: NextRow): Promise<Entry | undefined> {
  const [row] = (await readPage(db, campaignId, { ...seqRange(seq, seq), abridged: true }, 1)).rows;
  return row?.hash === hash ? entryFromRow(row) : undefined;
}

/**
 * For each webhook, a reader of the next entry for it, or else of the last one to pass over. It finds none once the lease
 * is gone, since the campaign's id may by then be another's.
 */
export async function nextEntries(db: Db, webhooks: StoredWebhook[]): Promise<(() => Promise<Entry | undefined>)[]> {
  if (webhooks.length === 0) return [];
  const asks = webhooks.map(({ campaign_id, id, lease }, ask) => ({ ask, campaign_id, id, lease }));
  const { rows } = await sql<NextRow>`
    select ask, found.* from ${givenRows({ ask: 'bigint', ...LEASE }, asks)}, lateral (
      select done_seq, visibility, done_seq + least(${BACKLOG}, ${MOST_PASSED_OVER}) as last
      from webhooks where ${IS_LEASED} offset 0
    ) ours, lateral (
      select seq as next from entries where campaign_id = given.campaign_id and seq > done_seq and seq <= last
        and (visibility = 'gm' or audience = 'public' or seq = last)
      order by seq limit 1
    ) chosen, lateral (
      select seq, hash, packed, case when octet_length(body) <= ${LARGE_ENTRY_BYTES} then body end as body,
        (select seq from entries where campaign_id = given.campaign_id and undoes = next) as undone_by
      from entries where campaign_id = given.campaign_id and seq = next offset 0
    ) found`.execute(db);
  const found = new Map(rows.map((row) => [row.ask, row]));
  return webhooks.map((webhook, ask) => async () => {
    const row = found.get(ask);
    if (!row) return undefined;
    const body = row.packed ? unpacked(row.packed) : row.body;
    return body === null ? largeEntry(db, webhook.campaign_id, row) : entryFromRow({ ...row, body });
  });
}
