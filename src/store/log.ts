import { sql } from 'kysely';
import type { Db, EntryRow } from '../../db/tables.js';
import type { Entry } from '../../schemas/entry.js';
import { breathe } from '../campaign/breathe.js';
import { indexKey } from '../campaign/index-key.js';
import { BEFALLS } from '../campaign/undo.js';
import { entryFromRow } from './rows.js';

export interface LogFilter {
  /** Each of these four matches any of its values. */
  casterId?: readonly string[];
  action?: readonly string[];
  outcome?: readonly string[];
  spell?: readonly string[];
  movesClock?: true;
  sinceMs?: number;
  untilMs?: number;
  audiences?: string[];
  /** Leaves out the bulk of a large entry, such as the spells of an import. */
  abridged?: boolean;
  /** Both are exclusive. */
  afterSeq?: number;
  beforeSeq?: number;
  order: 'asc' | 'desc';
}

/** A page ends early once it holds this much: one entry may hold a whole spell list. */
const PAGE_BYTES = 4 * 1024 * 1024;
const ABRIDGED_FROM_BYTES = 64 * 1024;

const IS_LARGE = sql`octet_length(body) > ${ABRIDGED_FROM_BYTES}`;
// PostgreSQL will not read JSON that holds U+0000 or half a surrogate pair, so its escapes are disguised meanwhile.
const disguised = (json: unknown) => sql`replace(replace(${json}, ${'\\/'}, ${'\\//'}), ${'\\u'}, ${'\\/u'})`;
const restored = (json: unknown) => sql`replace(replace(${json}, ${'\\/u'}, ${'\\u'}), ${'\\//'}, ${'\\/'})`;
const ABRIDGED_BODY = sql`case when ${IS_LARGE} then (
  select ${restored(sql`json_object_agg(key, value)::text`)} from (
    select key, value from json_each(${disguised(sql`body`)}::json) where key not in ('input', 'used')
    union all values ('input', '{}'::json), ('abridged', 'true')
  ) kept
) else body end`;

/**
 * The log's queries are meant to walk an index in order. The planner cannot know that one campaign's log is long, and
 * would rather fetch and sort the few rows that it expects. A forbidden sort is priced high enough to set off the JIT.
 */
const PLAN_BY_INDEX = sql`select set_config(name, 'off', true) from unnest('{enable_sort,enable_bitmapscan,jit}'::text[]) name`;

/** The settings last for one transaction, so a pooler cannot hand them on to another client. */
async function byIndex<Result>(db: Db, query: (db: Db) => Promise<Result>): Promise<Result> {
  if (!db.isTransaction) return db.transaction().execute((tx) => byIndex(tx, query));
  await PLAN_BY_INDEX.execute(db);
  return query(db);
}

/** The log is in order of time, so a time is one index probe away from being a `seq`. */
const seqAtTime = (db: Db, campaignId: string, side: '>=' | '<=', ms: number) =>
  db
    .selectFrom('entries')
    .select('seq')
    .where('campaign_id', '=', campaignId)
    .where('at_ms', side, ms)
    .orderBy('at_ms', side === '>=' ? 'asc' : 'desc')
    .orderBy('seq', side === '>=' ? 'asc' : 'desc')
    .limit(1);

function matching(db: Db, campaignId: string, filter: LogFilter) {
  const { casterId, action, outcome, spell, sinceMs, untilMs, audiences, afterSeq, beforeSeq } = filter;
  let query = db.selectFrom('entries').selectAll().where('campaign_id', '=', campaignId);
  if (casterId) query = query.where('caster_id', 'in', casterId);
  if (action) query = query.where('action', 'in', action);
  if (outcome) query = query.where('outcome', 'in', outcome);
  if (spell) query = query.where('spell_key', 'in', spell.map(indexKey));
  if (filter.movesClock) query = query.where((row) => row.ref('moves_clock'));
  if (audiences) query = query.where('audience', 'in', audiences);
  if (afterSeq !== undefined) query = query.where('seq', '>', afterSeq);
  if (beforeSeq !== undefined) query = query.where('seq', '<', beforeSeq);
  if (sinceMs !== undefined) query = query.where('seq', '>=', seqAtTime(db, campaignId, '>=', sinceMs));
  if (untilMs !== undefined) query = query.where('seq', '<=', seqAtTime(db, campaignId, '<=', untilMs));
  return query.orderBy('seq', filter.order);
}

/** An index is in the order of `seq` for one value at a time, so a list's values are each walked, and then merged. */
function firstMatching(db: Db, campaignId: string, filter: LogFilter, limit: number) {
  const name = (['casterId', 'spell', 'outcome', 'action'] as const).find((each) => (filter[each]?.length ?? 0) > 1);
  if (!name) return matching(db, campaignId, filter).limit(limit);
  const distinct = new Map(filter[name]?.map((value) => [name === 'spell' ? indexKey(value) : value, value]));
  const walks = Array.from(
    distinct.values(),
    (value) => sql`${matching(db, campaignId, { ...filter, [name]: [value] }).limit(limit)}`,
  );
  const all = sql<EntryRow>`(${sql.join(walks, sql` union all `)})`;
  return db.selectFrom(all.as('walks')).selectAll().orderBy('seq', filter.order).limit(limit) as ReturnType<
    typeof matching
  >;
}

function pageQuery(db: Db, campaignId: string, filter: LogFilter, limit: number) {
  // Abridging reads the whole entry, so even then a page takes only a few large ones.
  const bytes = filter.abridged
    ? sql`octet_length(body) / case when ${IS_LARGE} then 8 else 1 end`
    : sql`octet_length(body)`;
  const fits = sql`sum(${bytes}) over (order by seq ${sql.raw(filter.order)}) - ${bytes} < ${PAGE_BYTES}`;
  const undoneBy = sql<
    number | null
  >`(select seq from entries where campaign_id = ${campaignId} and undoes = page.seq)`;
  return db
    .selectFrom(firstMatching(db, campaignId, filter, limit).as('page'))
    .select([
      'seq',
      'at_ms',
      'caster_id',
      'action',
      'outcome',
      'spell_key',
      'audience',
      'undoes',
      'moves_clock',
      'hash',
    ])
    .select(sql<string>`case when ${fits} then ${filter.abridged ? ABRIDGED_BODY : sql`body`} else '' end`.as('body'))
    .select(undoneBy.as('undone_by'))
    .orderBy('seq', filter.order);
}

export async function readPage(db: Db, campaignId: string, filter: LogFilter, limit: number) {
  const read = await byIndex(db, (tx) => pageQuery(tx, campaignId, filter, limit + 1).execute());
  const rows = read.slice(0, limit).filter(({ body }) => body !== '');
  return { rows, more: rows.length < read.length };
}

export type LogRow = Awaited<ReturnType<typeof readPage>>['rows'][number];

export async function entriesOf(rows: readonly LogRow[]): Promise<Entry[]> {
  const entries = [];
  for (const row of rows) {
    entries.push(entryFromRow(row));
    await breathe();
  }
  return entries;
}

export async function readEntry(db: Db, campaignId: string, seq: number): Promise<Entry | undefined> {
  const [row] = (await readPage(db, campaignId, seqRange(seq, seq), 1)).rows;
  return row && entryFromRow(row);
}

/** The caster's latest action, edit or deletion that has not been undone, and is not of a kind to pass over. */
export async function latestActionOf(
  db: Db,
  campaignId: string,
  casterId: string,
  passedOver: readonly string[] = [],
): Promise<Entry | undefined> {
  const undoOf = sql`(select seq from entries undo where campaign_id = ${campaignId} and undo.undoes = entries.seq)`;
  const latest = (tx: Db) =>
    matching(tx, campaignId, { casterId: [casterId], order: 'desc' })
      .where('action', 'not in', [...BEFALLS, 'undo', 'create-caster', ...passedOver])
      .where(undoOf, 'is', null)
      .limit(1);
  const row = await byIndex(db, (tx) => latest(tx).executeTakeFirst());
  return row && entryFromRow(row);
}

export async function lastSeqOf(db: Db, campaignId: string): Promise<number> {
  const newest = (tx: Db) => matching(tx, campaignId, { order: 'desc' }).clearSelect().select('seq').limit(1);
  return (await byIndex(db, (tx) => newest(tx).executeTakeFirst()))?.seq ?? 0;
}

export const pastSeq = (filter: LogFilter, seq: number): LogFilter =>
  filter.order === 'asc' ? { ...filter, afterSeq: seq } : { ...filter, beforeSeq: seq };

const STREAM_PAGE = 200;

/** All that matches, in pages. */
export async function* readPages(db: Db, campaignId: string, start: LogFilter): AsyncGenerator<LogRow[]> {
  for (let filter = start; ; ) {
    const { rows, more } = await readPage(db, campaignId, filter, STREAM_PAGE);
    const last = rows.at(-1);
    if (last) yield rows;
    if (!last || !more) return;
    filter = pastSeq(filter, last.seq);
  }
}

export async function* readEntries(db: Db, campaignId: string, filter: LogFilter): AsyncGenerator<Entry> {
  for await (const rows of readPages(db, campaignId, filter)) yield* await entriesOf(rows);
}

export const seqRange = (first: number, last: number): LogFilter => ({
  afterSeq: first - 1,
  beforeSeq: last + 1,
  order: 'asc',
});
