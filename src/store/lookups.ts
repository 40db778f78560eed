// The reads that jobs make, each for many campaigns in one statement.
import { sql } from 'kysely';
import { givenRows } from '../../db/rows.js';
import type { AnswerRow, CampaignRow, CasterRow, Db, HouseRuleRow } from '../../db/tables.js';
import { liveCampaigns } from './campaigns.js';
import { USABLE_KEYS, type UsableKey } from './keys.js';
import { campaignFromRow, type StoredCampaign } from './rows.js';
import { sharedStatement } from './shared-statement.js';

function campaignFinder(db: Db): (id: string) => Promise<StoredCampaign | undefined> {
  return sharedStatement(async (ids: string[]) => {
    const rows = await liveCampaigns(db).where('id', '=', sql<string>`any(${ids})`).execute();
    const byId = new Map(rows.map((row) => [row.id, campaignFromRow(row)]));
    return (id) => byId.get(id);
  });
}

interface Wanted {
  campaignId: string;
  values: string[];
}

const PROBE = { ask: 'bigint', campaign: 'text', wanted: 'text' } as const;

type CampaignColumns = Pick<CampaignRow, 'state' | 'head' | 'at_ms' | 'setup'> & { ask: number; last_seq: number };

/** A campaign and some of its casters, as they were at one moment. */
function campaignAndCastersFinder(db: Db) {
  return sharedStatement(async (asks: Wanted[]) => {
    const probes = asks.flatMap(({ campaignId, values }, ask) =>
      (values.length ? values : ['']).map((value) => ({ ask, campaign: campaignId, wanted: value })),
    );
    const { rows } = await sql<CampaignColumns & (CasterRow | { id: null })>`
      select ask, live.*, caster.* from ${givenRows(PROBE, probes)}, lateral (
        select state, seq as last_seq, head, at_ms, setup from campaigns
        where id = campaign and importing_since_ms is null offset 0
      ) live left join lateral (
        select * from casters where campaign_id = campaign and id = wanted offset 0
      ) caster on true`.execute(db);
    const found = asks.map((): typeof rows => []);
    for (const row of rows) found[row.ask]?.push(row);
    return ({ campaignId: id }, ask) => {
      const [first, ...others] = found[ask] ?? [];
      if (!first) return undefined;
      const { state, last_seq: seq, head, at_ms, setup } = first;
      const casters = [first, ...others].filter((row) => row.id !== null);
      return { campaign: campaignFromRow({ id, state, seq, head, at_ms, setup }), casters };
    };
  });
}

/** Finds a campaign's rows by the second column of a table's key. */
function rowFinder<Row>(db: Db, table: string, column: keyof Row & string, selected = '*') {
  const find = sharedStatement(async (asks: Wanted[]) => {
    const probes = asks.flatMap(({ campaignId, values }, ask) =>
      values.map((value) => ({ ask, campaign: campaignId, wanted: value })),
    );
    // `offset 0` keeps this to one index probe for each value, whatever the planner believes of the table's size.
    const { rows } = await sql<Row & { ask: number }>`
      select ask, found.* from ${givenRows(PROBE, probes)}, lateral (
        select ${sql.raw(selected)} from ${sql.raw(table)}
        where campaign_id = campaign and ${sql.raw(column)} = wanted offset 0
      ) found`.execute(db);
    const found = asks.map((): Row[] => []);
    for (const row of rows) found[row.ask]?.push(row);
    return (_, ask) => found[ask] ?? [];
  });
  return (campaignId: string, values: string[]) => (values.length ? find({ campaignId, values }) : []);
}

export const lookupsOn = (db: Db) => ({
  db,
  campaign: campaignFinder(db),
  campaignAndCasters: campaignAndCastersFinder(db),
  keys: rowFinder<UsableKey>(db, USABLE_KEYS, 'hash'),
  casters: rowFinder<CasterRow>(db, 'casters', 'id'),
  owners: rowFinder<Pick<CasterRow, 'id' | 'owner_id'>>(db, 'casters', 'id', 'id, owner_id'),
  houseRules: rowFinder<HouseRuleRow>(db, 'house_rules', 'ruleset'),
  answers: rowFinder<AnswerRow>(db, 'answers', 'key'),
});

export type Lookups = ReturnType<typeof lookupsOn>;
