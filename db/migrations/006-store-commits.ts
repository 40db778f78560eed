import { type Kysely, sql } from 'kysely';

// src/store/commit.ts calls this. It is a function because planning it took as long as running it: a function keeps
// its plans, and unlike a prepared statement it does so behind any pooler. It has no joins and may not scan, so
// those plans are index probes, however small the tables were when they were made.
// Rows come as JSON. Their one long column comes beside them, a line for each, so that it needs no escaping.
const STORE_COMMITS = sql`
  create function store_commits(
    new_campaigns json,
    new_entries json, entry_bodies text, packed_bodies bytea[],
    new_casters json, sheets text,
    new_rules json, rule_values text,
    new_answers json, answer_bodies text
  ) returns text[] language plpgsql
  set plan_cache_mode = force_generic_plan set enable_seqscan = off set jit = off
  as $$
  declare
    won text[];
    item record;
  begin
    for item in select * from json_to_recordset(new_campaigns) as (id text, state text, seq bigint, head text,
      at_ms bigint, setup text, expected text, added_bytes bigint, new_keys text[])
    loop
      update campaigns
      set (state, seq, head, at_ms, setup) = (item.state, item.seq, item.head, item.at_ms, item.setup),
        log_bytes = log_bytes + item.added_bytes
      where id = (select id from campaigns where id = item.id for no key update skip locked)
        and head || setup = item.expected
        and not exists (select from unnest(item.new_keys) asked
          where exists (select from answers where campaign_id = item.id and key = asked offset 0));
      if found then won := won || item.id; end if;
    end loop;

    insert into entries (campaign_id, seq, at_ms, caster_id, action, outcome, spell_key, audience, undoes, moves_clock,
      hash, unpacked_bytes, body, packed)
    select * from rows from (
      json_to_recordset(new_entries) as (campaign_id text, seq bigint, at_ms bigint, caster_id text, action text,
        outcome text, spell_key text, audience text, undoes bigint, moves_clock boolean, hash text, unpacked_bytes integer),
      unnest(string_to_array(entry_bodies, E'\\n', '')), unnest(packed_bodies)
    ) given where campaign_id = any(won);

    insert into casters (campaign_id, id, ruleset, rules_version, name, name_key, owner_id, hidden, meta, deleted, seq, sheet)
    select * from rows from (
      json_to_recordset(new_casters) as (campaign_id text, id text, ruleset text, rules_version integer, name text,
        name_key text, owner_id text, hidden boolean, meta text, deleted boolean, seq bigint),
      unnest(string_to_array(sheets, E'\\n'))
    ) given where campaign_id = any(won)
    on conflict (campaign_id, id) do update
    set (rules_version, name, name_key, owner_id, hidden, meta, deleted, seq, sheet) = (excluded.rules_version,
      excluded.name, excluded.name_key, excluded.owner_id, excluded.hidden, excluded.meta, excluded.deleted, excluded.seq,
      excluded.sheet);

    for item in select * from rows from (
      json_to_recordset(new_rules) as (campaign_id text, ruleset text, kind text, key text),
      unnest(string_to_array(rule_values, E'\\n', ''))
    ) given(campaign_id, ruleset, kind, key, value) where campaign_id = any(won)
    loop
      if item.value is null then
        delete from house_rules
        where campaign_id = item.campaign_id and ruleset = item.ruleset and kind = item.kind and key = item.key;
      else
        insert into house_rules (campaign_id, ruleset, kind, key, value)
        values (item.campaign_id, item.ruleset, item.kind, item.key, item.value)
        on conflict (campaign_id, ruleset, kind, key) do update set value = excluded.value;
      end if;
    end loop;

    insert into answers (campaign_id, key, actor, fingerprint, at_ms, status, etag, body)
    select * from rows from (
      json_to_recordset(new_answers) as (campaign_id text, key text, actor text, fingerprint text, at_ms bigint,
        status smallint, etag bigint),
      unnest(string_to_array(answer_bodies, E'\\n'))
    ) given where campaign_id = any(won);
    return won;
  end $$`;

export async function up(db: Kysely<unknown>): Promise<void> {
  await STORE_COMMITS.execute(db);
}
