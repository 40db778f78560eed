// The one statement that stores entries, sheets, house rules and answers, for any number of campaigns at once.
import { type RawBuilder, sql } from 'kysely';
import { type Columns, givenRows, namesOf } from '../../db/rows.js';
import type { AnswerRow, CasterRow, Db, HouseRuleRow, StoredEntryRow } from '../../db/tables.js';
import { breathe } from '../campaign/breathe.js';
import { SHORT_TEXT, utf8Of } from '../campaign/utf8.js';
import { type NewEntryRow, packedRow } from './packing.js';
import { campaignToRow, type StoredCampaign, versionOf } from './rows.js';

export interface Commit {
  before: StoredCampaign;
  after: StoredCampaign;
  entries?: NewEntryRow[];
  casters?: CasterRow[];
  houseRules?: HouseRuleRow[];
  answers?: AnswerRow[];
  /** Idempotency keys that were taken to be new. It is stored only if they are. */
  newKeys?: string[];
}

const CAMPAIGN: Columns<ReturnType<typeof campaignToRow> & { expected: string; added_bytes: number }> = {
  id: 'text',
  state: 'json',
  seq: 'bigint',
  head: 'text',
  at_ms: 'bigint',
  setup: 'text',
  expected: 'text',
  added_bytes: 'bigint',
};
const ENTRY: Columns<StoredEntryRow> = {
  campaign_id: 'text',
  seq: 'bigint',
  at_ms: 'bigint',
  caster_id: 'text',
  action: 'text',
  outcome: 'text',
  spell_key: 'text',
  audience: 'text',
  undoes: 'bigint',
  moves_clock: 'boolean',
  hash: 'text',
  body: 'json',
  packed: 'bytea',
  unpacked_bytes: 'bigint',
};
const CASTER: Columns<CasterRow> = {
  campaign_id: 'text',
  id: 'text',
  ruleset: 'text',
  rules_version: 'bigint',
  name: 'text',
  name_key: 'text',
  owner_id: 'text',
  hidden: 'boolean',
  meta: 'text',
  deleted: 'boolean',
  seq: 'bigint',
  sheet: 'json',
};
const HOUSE_RULE_KEY = { campaign_id: 'text', ruleset: 'text', kind: 'text', key: 'text' } as const;
const HOUSE_RULE: Columns<HouseRuleRow> = { ...HOUSE_RULE_KEY, value: 'json' };
const ANSWER: Columns<AnswerRow> = {
  campaign_id: 'text',
  key: 'text',
  actor: 'text',
  fingerprint: 'text',
  at_ms: 'bigint',
  status: 'bigint',
  etag: 'bigint',
  body: 'json',
};

const REPLACE_CASTER = sql`on conflict (campaign_id, id) do update set
  (rules_version, name, name_key, owner_id, hidden, meta, deleted, seq, sheet) = (excluded.rules_version, excluded.name,
    excluded.name_key, excluded.owner_id, excluded.hidden, excluded.meta, excluded.deleted, excluded.seq, excluded.sheet)`;
const REPLACE_RULE = sql`on conflict (campaign_id, ruleset, kind, key) do update set value = excluded.value`;
const NOTHING = sql``;
const PACKED_IN_A_BREATH = 8;

async function inserted<Row>(
  table: string,
  columns: Columns<Row>,
  rows: Row[],
  onConflict: RawBuilder<unknown> = NOTHING,
) {
  if (rows.length === 0) return NOTHING;
  const jsonColumn = Object.keys(columns).find((name) => columns[name as keyof Row & string] === 'json') as keyof Row;
  const texts = rows.map((row) => (row[jsonColumn] ?? '') as string);
  const json = texts.reduce((sum, { length }) => sum + length, 0) > SHORT_TEXT ? await utf8Of(texts) : undefined;
  return sql`, ${sql.raw(`new_${table}`)} as (
    insert into ${sql.raw(table)} (${namesOf(columns)})
    select * from ${givenRows(columns, rows, json)} where campaign_id in (select id from won) ${onConflict})`;
}

function removed(rules: HouseRuleRow[]) {
  if (rules.length === 0) return NOTHING;
  return sql`, old_house_rules as (
    delete from house_rules where campaign_id in (select id from won)
      and (${namesOf(HOUSE_RULE_KEY)}) in (select * from ${givenRows<Omit<HouseRuleRow, 'value'>>(HOUSE_RULE_KEY, rules)}))`;
}

function hasOnlyNewKeys(commits: Commit[]) {
  const asked = commits.flatMap(({ after, newKeys = [] }) => newKeys.map((wanted) => ({ campaign: after.id, wanted })));
  if (asked.length === 0) return NOTHING;
  return sql`and id <> all(array(
    select campaign from ${givenRows({ campaign: 'text', wanted: 'text' }, asked)},
    lateral (select from answers where campaign_id = campaign and key = wanted offset 0) found))`;
}

/**
 * Stores each commit whose campaign is still at the version that it was drafted from, and returns their ids.
 * A campaign that another writer has locked is skipped, so the statement never waits for one of them, or deadlocks.
 */
export async function storeCommits(db: Db, commits: Commit[]): Promise<Set<string>> {
  const campaigns = commits.map(({ before, after, entries = [] }) => ({
    ...campaignToRow(after),
    expected: versionOf(before),
    added_bytes: entries.reduce((sum, { body }) => sum + Buffer.byteLength(body), 0),
  }));
  const entries: StoredEntryRow[] = [];
  for (const row of commits.flatMap((commit) => commit.entries ?? [])) {
    if (entries.push(packedRow(row)) % PACKED_IN_A_BREATH === 0) await breathe();
  }
  const casters = commits.flatMap((commit) => commit.casters ?? []);
  const answers = commits.flatMap((commit) => commit.answers ?? []);
  const rules = commits.flatMap((commit) => commit.houseRules ?? []);
  const [kept, gone] = [rules.filter(({ value }) => value), rules.filter(({ value }) => !value)];
  const { rows } = await sql<{ id: string }>`
    with free as (
      select id from campaigns where id = any(${campaigns.map(({ id }) => id)}) ${hasOnlyNewKeys(commits)}
      for no key update skip locked
    ), won as (
      update campaigns
      set (state, seq, head, at_ms, setup) = (given.state, given.seq, given.head, given.at_ms, given.setup),
        log_bytes = log_bytes + given.added_bytes
      from ${givenRows(CAMPAIGN, campaigns)}
      where campaigns.id = given.id and campaigns.head || campaigns.setup = given.expected
        and given.id in (select id from free)
      returning campaigns.id
    )
    ${await inserted('entries', ENTRY, entries)}
    ${await inserted('casters', CASTER, casters, REPLACE_CASTER)}
    ${await inserted('house_rules', HOUSE_RULE, kept, REPLACE_RULE)}
    ${removed(gone)}
    ${await inserted('answers', ANSWER, answers)}
    select id from won`.execute(db);
  return new Set(rows.map(({ id }) => id));
}
