import { type Kysely, sql } from 'kysely';

// The row changes at every delivery, so its pages are half empty and no index holds what changes.
const table = sql`create table webhooks (
  campaign_id text collate "C" references campaigns on delete cascade,
  id text collate "C",
  url text not null,
  secret text not null,
  format text not null check (format in ('json', 'discord')),
  visibility text not null check (visibility in ('public', 'gm')),
  created_ms bigint not null,
  done_seq bigint not null,
  delivered_ms bigint,
  failures integer not null default 0,
  fault text,
  switched_off boolean not null default false,
  due_ms bigint not null default 0,
  lease text,
  name text,
  primary key (campaign_id, id)
) with (fillfactor = 50)`;

export async function up(db: Kysely<unknown>): Promise<void> {
  await table.execute(db);
}
