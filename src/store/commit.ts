// The one statement that stores entries, sheets, house rules and answers, for any number of campaigns at once.
import { sql } from 'kysely';
import type { AnswerRow, CasterRow, Db, HouseRuleRow, StoredEntryRow } from '../../db/tables.js';
import { breathe } from '../campaign/breathe.js';
import { SHORT_TEXT, utf8Of } from '../campaign/utf8.js';
import { copyOf } from '../rules/layouts.js';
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

const PACKED_IN_A_BREATH = 8;

/**
 * Rows as JSON, and beside them their `long` column, which is JSON itself and so has no line break.
 * A column that the caller sends `apart` is in neither.
 */
async function asParameters<Row extends object>(rows: Row[], long: keyof Row, apart = long) {
  if (!rows[0]) return [null, null];
  // JSON.stringify is several times slower with a list of the keys to write.
  const shortened = rows.map((row) => {
    const copy: Partial<Row> = copyOf(row);
    copy[long] = copy[apart] = undefined;
    return copy;
  });
  const texts = rows.map((row) => (row[long] ?? '') as string);
  const isShort = texts.reduce((sum, { length }) => sum + length, 0) <= SHORT_TEXT;
  return [JSON.stringify(shortened), isShort ? texts.join('\n') : await utf8Of(texts)];
}

/**
 * Stores each commit whose campaign is still at the version that it was drafted from, and returns their ids.
 * A campaign that another writer has locked is skipped, so the statement never waits for one of them, or deadlocks.
 * Its SQL is in db/migrations/006-store-commits.ts.
 */
export async function storeCommits(db: Db, commits: Commit[]): Promise<Set<string>> {
  // V8's `flatMap` is many times slower.
  const all = <Row>(rowsOf: (commit: Commit) => Row[] | undefined) =>
    ([] as Row[]).concat(...commits.map((commit) => rowsOf(commit) ?? []));
  const campaigns = [];
  const entries: StoredEntryRow[] = [];
  for (const { before, after, entries: rows = [], newKeys } of commits) {
    const change = { expected: versionOf(before), new_keys: newKeys, added_bytes: 0 };
    for (const row of rows) {
      const bytes = Buffer.byteLength(row.body);
      change.added_bytes += bytes;
      if (entries.push(packedRow(row, bytes)) % PACKED_IN_A_BREATH === 0) await breathe();
    }
    campaigns.push(Object.assign(campaignToRow(after), change));
  }
  const parameters = [
    JSON.stringify(campaigns),
    ...(await asParameters(entries, 'body', 'packed')),
    entries.map(({ packed }) => packed),
    ...(await asParameters(
      all(({ casters }) => casters),
      'sheet',
    )),
    ...(await asParameters(
      all(({ houseRules }) => houseRules),
      'value',
    )),
    ...(await asParameters(
      all(({ answers }) => answers),
      'body',
    )),
  ];
  const { rows } = await sql<{ id: string }>`select unnest(store_commits(${sql.join(parameters)})) as id`.execute(db);
  return new Set(rows.map(({ id }) => id));
}
