// Reads the log, a page at a time.
import { type RawBuilder, sql } from 'kysely';
import type { Db, EntryRow, StoredEntryRow } from '../../db/tables.js';
import type { Entry } from '../../schemas/entry.js';
import { breathe } from '../campaign/breathe.js';
import { byIndex, demandsOf, type LogFilter, matchingSeqs, meetsAll, spanOf } from './log-search.js';
import { LARGE_ENTRY_BYTES, unpacked } from './packing.js';
import { entryFromRow } from './rows.js';

export type { LogFilter };

/** A page ends early once it holds this much: one entry may hold a whole spell list. */
const PAGE_BYTES = 4 * 1024 * 1024;

const BYTES = sql`coalesce(unpacked_bytes, octet_length(body))`;
const IS_LARGE = sql`octet_length(body) > ${LARGE_ENTRY_BYTES}`;
// PostgreSQL will not read JSON that holds U+0000 or half a surrogate pair, so its escapes are disguised meanwhile.
const disguised = (json: unknown) => sql`replace(replace(${json}, ${'\\/'}, ${'\\//'}), ${'\\u'}, ${'\\/u'})`;
const restored = (json: unknown) => sql`replace(replace(${json}, ${'\\/u'}, ${'\\u'}), ${'\\//'}, ${'\\/'})`;
const ABRIDGED_BODY = sql`case when ${IS_LARGE} then (
  select ${restored(sql`json_object_agg(key, value)::text`)} from (
    select key, value from json_each(${disguised(sql`body`)}::json) where key not in ('input', 'used')
    union all values ('input', '{}'::json), ('abridged', 'true')
  ) kept
) else body end`;

export type LogRow = Omit<EntryRow, 'campaign_id'> & { undone_by: number | null };

export type StoredLogRow = Omit<StoredEntryRow, 'campaign_id'> & Pick<LogRow, 'undone_by'>;

/** A row that does not fit the page comes with neither `body` nor `packed`. */
function pageOf(campaignId: string, rows: RawBuilder<unknown>, { abridged, order }: LogFilter) {
  // Abridging reads the whole entry, so even then a page takes only a few large ones.
  const bytes = abridged ? sql`${BYTES} / case when ${IS_LARGE} then 8 else 1 end` : BYTES;
  return sql<StoredLogRow>`
    select seq, at_ms, caster_id, action, outcome, spell_key, audience, undoes, moves_clock, hash, unpacked_bytes,
      case when fits then ${abridged ? ABRIDGED_BODY : sql`body`} end as body, case when fits then packed end as packed,
      (select seq from entries where campaign_id = ${campaignId} and undoes = page.seq) as undone_by
    from (
      select *, sum(${bytes}) over (order by seq ${sql.raw(order)}) - ${bytes} < ${PAGE_BYTES} as fits from (${rows}) found
    ) page order by seq ${sql.raw(order)}`;
}

async function firstRows(db: Db, campaignId: string, filter: LogFilter, limit: number): Promise<StoredLogRow[]> {
  const { order } = filter;
  const span = await spanOf(db, campaignId, filter);
  const demands = demandsOf(filter);
  const inCampaign = sql`select * from entries where campaign_id = ${campaignId}`;
  if (demands.length === 0) {
    const kind = filter.movesClock ? sql`moves_clock` : sql`true`;
    const walk = sql`${inCampaign} and ${kind} and seq between ${span.first} and ${span.last}
      order by seq ${sql.raw(order)} limit ${limit}`;
    return byIndex(db, pageOf(campaignId, walk, filter));
  }
  const seqs = await matchingSeqs(db, campaignId, demands, { ...span, order, limit });
  if (seqs.length === 0) return [];
  // Who may see an entry is settled by its own row, which the audit checks, and never by the index alone.
  const probes = sql`select probe.* from unnest(${seqs}::bigint[]) wanted, lateral (
    ${inCampaign} and seq = wanted and ${meetsAll(demands)} offset 0) probe`;
  return (await pageOf(campaignId, probes, filter).execute(db)).rows;
}

async function readStoredPage(db: Db, campaignId: string, filter: LogFilter, limit: number) {
  const read = await firstRows(db, campaignId, filter, limit + 1);
  const rows = read.slice(0, limit).filter(({ body, packed }) => body !== null || packed !== null);
  return { rows, more: rows.length < read.length };
}

const withText = (rows: StoredLogRow[]): LogRow[] =>
  rows.map((row) => Object.assign(row, { body: row.packed ? unpacked(row.packed) : (row.body as string) }));

export async function readPage(db: Db, campaignId: string, filter: LogFilter, limit: number) {
  const { rows, more } = await readStoredPage(db, campaignId, filter, limit);
  return { rows: withText(rows), more };
}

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

export async function lastSeqOf(db: Db, campaignId: string): Promise<number> {
  const newest = sql<{
    seq: number;
  }>`select seq from entries where campaign_id = ${campaignId} order by seq desc limit 1`;
  return (await byIndex(db, newest))[0]?.seq ?? 0;
}

export const pastSeq = (filter: LogFilter, seq: number): LogFilter =>
  filter.order === 'asc' ? { ...filter, afterSeq: seq } : { ...filter, beforeSeq: seq };

const STREAM_PAGE = 200;

/** All that matches, in pages. A reader that is likely to stop early asks for a small first one. */
export async function* readStoredPages(
  db: Db,
  campaignId: string,
  start: LogFilter,
  firstPage = STREAM_PAGE,
): AsyncGenerator<StoredLogRow[]> {
  for (let filter = start, limit = firstPage; ; limit = Math.min(4 * limit, STREAM_PAGE)) {
    const { rows, more } = await readStoredPage(db, campaignId, filter, limit);
    const last = rows.at(-1);
    if (last) yield rows;
    if (!last || !more) return;
    filter = pastSeq(filter, last.seq);
  }
}

export async function* readPages(...asked: Parameters<typeof readStoredPages>): AsyncGenerator<LogRow[]> {
  for await (const rows of readStoredPages(...asked)) yield withText(rows);
}

export async function* readEntries(db: Db, campaignId: string, filter: LogFilter): AsyncGenerator<Entry> {
  for await (const rows of readPages(db, campaignId, filter)) yield* await entriesOf(rows);
}

export const seqRange = (first: number, last: number): LogFilter => ({
  afterSeq: first - 1,
  beforeSeq: last + 1,
  order: 'asc',
});
