import { type Kysely, sql } from 'kysely';

const statements = [
  sql`alter table entries alter column body drop not null, add column packed bytea, add column unpacked_bytes integer`,
  sql`alter table entries alter column packed set storage external`,

  // For each value of each filter, and each whole block of 512 entries: a bit for each entry that has the value.
  sql`create table log_index (
    campaign_id text collate "C" references campaigns on delete cascade,
    field text collate "C",
    value text collate "C",
    block integer,
    bits bit(512) not null,
    primary key (campaign_id, field, value, block)
  )`,
  sql`create function index_log_block(campaign text, number bigint) returns void
    language sql set enable_seqscan = off set jit = off as $$
      insert into log_index
      select campaign, field, value, number, bit_or(B'1'::bit(512) >> ((seq - 1) % 512)::integer)
      from entries, lateral (values
        ('caster_id', caster_id), ('action', action), ('outcome', outcome), ('spell_key', spell_key), ('audience', audience)
      ) facts(field, value)
      where campaign_id = campaign and seq between 512 * number + 1 and 512 * number + 512 and value is not null
      group by field, value
    $$`,
  sql`create function index_finished_block() returns trigger language plpgsql as $$
    begin
      perform index_log_block(new.campaign_id, new.seq / 512 - 1);
      return null;
    end $$`,
  sql`create trigger entries_finish_block after insert on entries
    for each row when (new.seq % 512 = 0) execute function index_finished_block()`,
  sql`select count(index_log_block(id, number)) from campaigns, generate_series(0, seq / 512 - 1) number`,
  sql`drop index entries_by_caster, entries_by_action, entries_by_outcome, entries_by_spell, entries_by_time`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
