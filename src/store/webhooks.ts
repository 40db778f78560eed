// A campaign's webhooks, as its GM keeps them. outbox.ts has what their delivery reads and writes.
import { type Selectable, sql } from 'kysely';
import type { Db, WebhookRow } from '../../db/tables.js';
import { conflict, notFound, refuse } from '../rules/problems.js';
import type { Draft } from './draft.js';

export type StoredWebhook = Selectable<WebhookRow>;
export type ListedWebhook = StoredWebhook & { backlog: number };

const MAX_WEBHOOKS = 10;

/** A subquery and not a join, so that campaigns without webhooks are never read. */
export const BACKLOG = sql<number>`((select seq from campaigns where campaigns.id = webhooks.campaign_id) - webhooks.done_seq)`;

const noWebhook = (id: string) => () => notFound(`webhook "${id}" in this campaign`);

const inCampaign = (db: Db, campaignId: string) =>
  db.selectFrom('webhooks').selectAll().select(BACKLOG.as('backlog')).where('campaign_id', '=', campaignId);

export const webhooksOf = (db: Db, campaignId: string): Promise<ListedWebhook[]> =>
  inCampaign(db, campaignId).orderBy('created_ms').orderBy('id').execute();

export const webhookOf = (db: Db, campaignId: string, id: string): Promise<ListedWebhook> =>
  inCampaign(db, campaignId).where('id', '=', id).executeTakeFirstOrThrow(noWebhook(id));

/** For a job in its own transaction, so that it starts exactly after the entries that came before it. */
export async function createWebhook(
  { db, campaign, seq }: Draft,
  fields: Pick<WebhookRow, 'id' | 'name' | 'url' | 'secret' | 'format' | 'visibility' | 'issuer_hash'>,
): Promise<ListedWebhook> {
  const others = await webhooksOf(db, campaign.id);
  if (others.some(({ id }) => id === fields.id)) throw conflict('id-taken', `The webhook id "${fields.id}" is taken.`);
  if (others.length >= MAX_WEBHOOKS)
    refuse('too-many-webhooks', `A campaign has at most ${MAX_WEBHOOKS} webhooks. Delete one first.`);
  const values = { ...fields, campaign_id: campaign.id, created_ms: Date.now(), done_seq: seq };
  return { ...(await db.insertInto('webhooks').values(values).returningAll().executeTakeFirstOrThrow()), backlog: 0 };
}

/** For a job in its own transaction. It keeps its place in the log, and a delivery that is under way keeps its lease. */
export async function resumeWebhook({ db, campaign }: Draft, id: string): Promise<ListedWebhook> {
  await db
    .updateTable('webhooks')
    .set({ switched_off: false, failures: 0, fault: null, due_ms: sql`case when lease is null then 0 else due_ms end` })
    .where('campaign_id', '=', campaign.id)
    .where('id', '=', id)
    .execute();
  return webhookOf(db, campaign.id, id);
}

/** For a job in its own transaction. */
export async function deleteWebhook({ db, campaign }: Draft, id: string): Promise<void> {
  const deleting = db.deleteFrom('webhooks').where('campaign_id', '=', campaign.id).where('id', '=', id);
  await deleting.returning('id').executeTakeFirstOrThrow(noWebhook(id));
}

/** The entries that wait for delivery, over all the webhooks that are switched on. */
export async function webhookBacklog(db: Db): Promise<number> {
  const { rows } = await sql<{ entries: number }>`
    select coalesce(sum(${BACKLOG}), 0)::bigint as entries from webhooks where not switched_off`.execute(db);
  return rows[0]?.entries ?? 0;
}
