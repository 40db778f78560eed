import { type Kysely, sql } from 'kysely';

// The new columns have no defaults, so that a server of the first release that still runs can no longer write.
const statements = [
  sql`alter table campaigns add column state text`,
  sql`update campaigns set state = json_build_object(
    'settings', json_build_object(
      'name', name,
      'playersMaySupplyDice', players_may_supply_dice,
      'playersMayAdjudicate', players_may_adjudicate,
      'playersMayEditSheets', false),
    'settingsSeq', 0, 'clock', 0, 'rulesVersions', json_build_object())::text`,
  sql`alter table campaigns alter column state set not null,
    drop column name, drop column players_may_supply_dice, drop column players_may_adjudicate`,

  sql`alter table casters add column rules_version integer not null default 1, add column meta text`,
  sql`alter table casters alter column rules_version drop default`,

  sql`alter table entries add column moves_clock boolean not null default false`,
  sql`alter table entries alter column moves_clock drop default`,
  sql`create index entries_moving_clock on entries (campaign_id, seq) where moves_clock`,

  // A ruleset's options become one row, since an upgrade reads them together.
  sql`insert into house_rules (campaign_id, ruleset, kind, key, value)
    select campaign_id, ruleset, 'options', '',
      json_build_object('rulesVersion', 1, 'values', json_object_agg(key, value::json))::text
    from house_rules where kind = 'option' group by campaign_id, ruleset`,
  sql`delete from house_rules where kind = 'option'`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of statements) await statement.execute(db);
}
