import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Db } from '../../db/tables.js';
import { indexKey } from '../campaign/index-key.js';

export interface LogFilter {
  casterId?: string;
  action?: string;
  outcome?: string;
  spell?: string;
  sinceMs?: number;
  untilMs?: number;
  audiences?: string[];
  /** Both are exclusive. */
  afterSeq?: number;
  beforeSeq?: number;
  order: 'asc' | 'desc';
}

/** A page ends early once it holds this much: one entry may hold a whole spell list. */
const PAGE_BYTES = 4 * 1024 * 1024;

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
  if (casterId) query = query.where('caster_id', '=', casterId);
  if (action) query = query.where('action', '=', action);
  if (outcome) query = query.where('outcome', '=', outcome);
  if (spell) query = query.where('spell_key', '=', indexKey(spell));
  if (audiences) query = query.where('audience', 'in', audiences);
  if (afterSeq !== undefined) query = query.where('seq', '>', afterSeq);
  if (beforeSeq !== undefined) query = query.where('seq', '<', beforeSeq);
  if (sinceMs !== undefined) query = query.where('seq', '>=', seqAtTime(db, campaignId, '>=', sinceMs));
  if (untilMs !== undefined) query = query.where('seq', '<=', seqAtTime(db, campaignId, '<=', untilMs));
  return query.orderBy('seq', filter.order);
}

export async function readPage(db: Db, campaignId: string, filter: LogFilter, limit: number) {
  const bytesBefore = sql`sum(octet_length(body)) over (order by seq ${sql.raw(filter.order)}) - octet_length(body)`;
  const read = await db
    .selectFrom(
      matching(db, campaignId, filter)
        .limit(limit + 1)
        .as('page'),
    )
    .select(['seq', 'at_ms', 'caster_id', 'action', 'outcome', 'spell_key', 'audience', 'undoes', 'hash'])
    .select(sql<string>`case when ${bytesBefore} < ${PAGE_BYTES} then body else '' end`.as('body'))
    .select(
      sql<number | null>`(select seq from entries where campaign_id = ${campaignId} and undoes = page.seq)`.as(
        'undone_by',
      ),
    )
    .orderBy('seq', filter.order)
    .execute();
  const rows = read.slice(0, limit).filter(({ body }) => body !== '');
  return { rows, more: rows.length < read.length };
}

export type LogRow = Awaited<ReturnType<typeof readPage>>['rows'][number];

export const pastSeq = (filter: LogFilter, seq: number): LogFilter =>
  filter.order === 'asc' ? { ...filter, afterSeq: seq } : { ...filter, beforeSeq: seq };

const STREAM_PAGE = 200;

/** All that matches, in pages, giving other requests a turn between them. */
export async function* readPages(db: Db, campaignId: string, start: LogFilter): AsyncGenerator<LogRow[]> {
  for (let filter = start; ; await setImmediate()) {
    const { rows, more } = await readPage(db, campaignId, filter, STREAM_PAGE);
    const last = rows.at(-1);
    if (last) yield rows;
    if (!last || !more) return;
    filter = pastSeq(filter, last.seq);
  }
}

export const seqRange = (first: number, last: number): LogFilter => ({
  afterSeq: first - 1,
  beforeSeq: last + 1,
  order: 'asc',
});
