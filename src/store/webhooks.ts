// A campaign's webhooks, as its GM keeps them. outbox.ts has what their delivery reads and writes.
import { sql } from 'kysely';
import type { Db } from '../../db/tables.js';

/** A subquery and not a join, so that campaigns without webhooks are never read. */
export const LATEST_SEQ = sql<number>`(select seq from campaigns where campaigns.id = webhooks.campaign_id)`;

/** The entries that wait for delivery, over all the webhooks that are switched on. */
export async function webhookBacklog(db: Db): Promise<number> {
  const { rows } = await sql<{ entries: number }>`
    select coalesce(sum(${LATEST_SEQ} - done_seq), 0)::bigint as entries from webhooks where not switched_off`.execute(
    db,
  );
  return rows[0]?.entries ?? 0;
}
