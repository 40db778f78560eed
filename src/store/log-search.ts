// Finds which entries match a filter, in about the same time however long the log is and however rare they are.
// An entry has no index row but its key. Instead the database sums up each finished block of entries in `log_index`,
// as a row of bits for each caster, action, outcome, spell and audience. Filters together are those bits and-ed.
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../../db/tables.js';
import { indexKey } from '../campaign/index-key.js';

export interface LogFilter {
  /** Each of these five matches any of its values. */
  casterId?: readonly string[];
  action?: readonly string[];
  outcome?: readonly string[];
  spell?: readonly string[];
  audiences?: readonly string[];
  /** Only by itself, with none of the five. */
  movesClock?: true;
  sinceMs?: number;
  untilMs?: number;
  /** Leaves out the bulk of a large entry, such as the spells of an import. */
  abridged?: boolean;
  /** Both are exclusive. */
  afterSeq?: number;
  beforeSeq?: number;
  order: 'asc' | 'desc';
}

/** As in the migration that made `log_index`. */
export const BLOCK = 512;

interface Demand {
  column: string;
  values: string[];
}

/** The one that is likely to be rarest comes first, since its blocks are the ones that are walked. */
export function demandsOf({ casterId, spell, outcome, action, audiences }: LogFilter): Demand[] {
  const wanted = { spell_key: spell?.map(indexKey), caster_id: casterId, outcome, action, audience: audiences };
  return Object.entries(wanted).flatMap(([column, values]) => (values ? { column, values: [...new Set(values)] } : []));
}

export const meetsAll = (demands: Demand[]): RawBuilder<unknown> =>
  sql.join([sql`true`, ...demands.map(({ column, values }) => sql`${sql.raw(column)} = any(${values})`)], sql` and `);

/**
 * The log's queries are meant to walk an index in order. The planner cannot know that one campaign's log is long, and
 * would rather fetch and sort the few rows that it expects. A forbidden sort is priced high enough to set off the JIT.
 */
const PLAN_BY_INDEX = sql`select set_config(name, 'off', true) from unnest('{enable_sort,enable_bitmapscan,jit}'::text[]) name`;

/** The settings last for one transaction, so a pooler cannot hand them on to another client. */
export async function byIndex<Row>(db: Db, query: RawBuilder<Row>): Promise<Row[]> {
  if (!db.isTransaction) return db.transaction().execute((tx) => byIndex(tx, query));
  await PLAN_BY_INDEX.execute(db);
  return (await query.execute(db)).rows;
}

/** The last entry before a time, or 0. The log is in order of time, so this halves its way there. */
async function lastSeqBefore(db: Db, campaignId: string, ms: number): Promise<number> {
  const { rows } = await sql<{ seq: number | null }>`
    with recursive span(low, high) as (
      select 0::bigint, seq + 1 from campaigns where id = ${campaignId}
      union all
      select case when is_before then middle else low end, case when is_before then high else middle end
      from span, lateral (
        select seq as middle, at_ms < ${ms} as is_before from entries
        where campaign_id = ${campaignId} and seq = (low + high) / 2 offset 0
      ) probe where high - low > 1
    ) select max(low) as seq from span`.execute(db);
  return rows[0]?.seq ?? 0;
}

export interface Span {
  first: number;
  last: number;
}

export async function spanOf(db: Db, campaignId: string, filter: LogFilter): Promise<Span> {
  const { sinceMs, untilMs, afterSeq = -Number.MAX_SAFE_INTEGER, beforeSeq = Number.MAX_SAFE_INTEGER } = filter;
  const tooEarly = sinceMs === undefined ? afterSeq : await lastSeqBefore(db, campaignId, sinceMs);
  const lastInTime = untilMs === undefined ? beforeSeq : await lastSeqBefore(db, campaignId, untilMs + 1);
  return { first: Math.max(afterSeq, tooEarly) + 1, last: Math.min(beforeSeq - 1, lastInTime) };
}

const blockOf = (seq: number) => sql`${Math.floor((seq - 1) / BLOCK)}::bigint`;

function seqsIn({ first, bits }: { first: number; bits: string }): number[] {
  const seqs = [];
  for (let at = bits.indexOf('1'); at >= 0; at = bits.indexOf('1', at + 1)) seqs.push(first + at);
  return seqs;
}

/** The first `limit` entries of a span that meet the demands, of which there is at least one. */
export async function matchingSeqs(
  db: Db,
  campaignId: string,
  demands: Demand[],
  { first, last, order, limit }: Span & Pick<LogFilter, 'order'> & { limit: number },
): Promise<number[]> {
  const [walked, ...others] = demands as [Demand, ...Demand[]];
  const bitsOf = ({ column, values }: Demand) => sql`(
    select bit_or(bits) from log_index
    where campaign_id = ${campaignId} and field = ${column} and value = any(${values}) and block = walk.block)`;
  // Each block that is found has a match, but at either end it may lie outside the span.
  const rows = await byIndex(
    db,
    sql<{ first: number; bits: string }>`
      select found.* from unnest(${walked.values}::text[]) wanted, lateral (
        select * from (
          select ${sql.lit(BLOCK)}::bigint * block + 1 as first, ${sql.join([sql`bits`, ...others.map(bitsOf)], sql` & `)} as bits
          from log_index walk
          where campaign_id = ${campaignId} and field = ${walked.column} and value = wanted
            and block between ${blockOf(first)} and ${blockOf(last)}
          order by block ${sql.raw(order)} offset 0
        ) blocks where bits <> B'0'::bit(${sql.lit(BLOCK)}) limit ${limit + 2}
      ) found
      union all (
        select seq, B'1' from entries
        where campaign_id = ${campaignId} and seq between ${first} and ${last} and ${meetsAll(demands)}
          and seq > (select seq - seq % ${sql.lit(BLOCK)} from campaigns where id = ${campaignId})
        order by seq ${sql.raw(order)} limit ${limit}
      )`,
  );
  const sign = order === 'asc' ? 1 : -1;
  const seqs: number[] = [];
  rows.sort((a, b) => sign * (a.first - b.first));
  for (const [index, row] of rows.entries()) {
    // The rows of one block are of different values, and their entries lie among each other.
    if (seqs.length >= limit && row.first !== rows[index - 1]?.first) break;
    seqs.push(...seqsIn(row).filter((seq) => seq >= first && seq <= last));
  }
  return seqs.sort((a, b) => sign * (a - b)).slice(0, limit);
}
