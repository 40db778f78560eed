import { type Kysely, sql } from 'kysely';

const statements = [
  sql`create table provisioner_keys (
    id text collate "C" primary key,
    hash text collate "C" not null unique,
    provisioner_id text collate "C" not null,
    name text not null,
    expires_ms bigint,
    created_at timestamptz not null default now()
  )`,
  sql`alter table keys add column expires_ms bigint, add column issuer_hash text`,
  sql`alter table webhooks add column issuer_hash text`,

  sql`alter table campaigns
    add column provisioner_id text collate "C",
    add column log_bytes bigint not null default 0,
    add column incarnation uuid not null default gen_random_uuid()`,
  sql`create index campaigns_by_provisioner on campaigns (provisioner_id, id) where provisioner_id is not null`,
  sql`update campaigns set log_bytes = logs.bytes
    from (select campaign_id, sum(octet_length(body)) as bytes from entries group by campaign_id) logs
    where logs.campaign_id = campaigns.id`,

  // Unlogged, so that the health check adds nothing to the WAL. Plain, so that a row fills a page of its own.
  sql`create unlogged table write_probes (filler text not null)`,
  sql`alter table write_probes alter column filler set storage plain`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
