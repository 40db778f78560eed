import { Formatted, Name, optional, Shape, type Static } from '../../../schemas/build.js';
import { Id } from '../../../schemas/campaign.js';
import { Entry, Seq } from '../../../schemas/entry.js';
import { Page, pageQuery } from '../../../schemas/page.js';
import { type Actor, audiencesOf } from '../../campaign/actor.js';
import { entryOfRow } from '../../campaign/entry.js';
import { invalid, notFound } from '../../rules/problems.js';
import { type LogFilter, pastSeq, readPage, readPages, seqRange } from '../../store/log.js';
import type { Api } from '../api.js';
import { CAMPAIGN, campaignParams, entryParams, TAGS } from '../paths.js';
import { sendStream } from '../streams.js';
import { CSV_HEADER, csvLines } from './csv.js';
import { shownTo } from './reading.js';

const filterQuery = {
  casterId: optional(Id('Only entries about this caster.')),
  action: optional(Id('Only this action.')),
  outcome: optional(Id('Only this outcome.')),
  spell: optional(Name('Only this spell, in any letter case.')),
  since: optional(Formatted('date-time', 'Only entries at or after this time.')),
  until: optional(Formatted('date-time', 'Only entries at or before this time.')),
  afterSeq: optional(Seq('Only later entries, oldest first. 0 reads from the start.', 0)),
};
const FilterQuery = Shape(filterQuery);

function millisecondsOf(time: string | undefined, name: string): number | undefined {
  const ms = time === undefined ? undefined : Date.parse(time);
  return Number.isNaN(ms) ? invalid(`/${name}`, 'Must be a time such as "2027-01-04T19:30:00Z".') : ms;
}

function filterOf(
  actor: Actor,
  { casterId, action, outcome, spell, since, until, afterSeq }: Static<typeof FilterQuery>,
): LogFilter {
  return {
    casterId,
    action,
    outcome,
    spell,
    afterSeq,
    sinceMs: millisecondsOf(since, 'since'),
    untilMs: millisecondsOf(until, 'until'),
    audiences: audiencesOf(actor),
    order: afterSeq === undefined ? 'desc' : 'asc',
  };
}

function fromCursor(filter: LogFilter, cursor: string): LogFilter {
  const [, order, seq] = /^(asc|desc)-(\d{1,15})$/.exec(cursor) ?? [];
  if (order !== 'asc' && order !== 'desc') invalid('/cursor', 'Must be the "next" of an earlier page of the log.');
  return pastSeq({ ...filter, order }, Number(seq));
}

export function logRoutes(api: Api): void {
  const { store, gate } = api.services;
  const shared = { tag: TAGS.log, access: 'members', params: campaignParams, confirmedByJob: true } as const;

  api.route({
    ...shared,
    url: `${CAMPAIGN}/log`,
    id: 'listEntries',
    summary: 'Read the log',
    description: 'Newest first, or oldest first from `afterSeq`. A page of very large entries may end before `limit`.',
    query: { ...filterQuery, ...pageQuery(50) },
    reply: Page('EntryPage', Entry, 'The entries that this key may see.'),
    async handle({ actor, params: { campaignId }, query }) {
      const filter = query.cursor ? fromCursor(filterOf(actor, query), query.cursor) : filterOf(actor, query);
      const { rows, more } = await readPage(store.db, campaignId, filter, query.limit);
      const items = await shownTo(gate, actor, campaignId, rows.map(entryOfRow));
      return { items, next: more ? `${filter.order}-${rows.at(-1)?.seq}` : null };
    },
  });

  api.route({
    ...shared,
    confirmedByJob: false,
    url: `${CAMPAIGN}/log.csv`,
    id: 'downloadLog',
    summary: 'Download the log for a spreadsheet',
    description:
      'The same entries and filters, unpaged. Text that a spreadsheet would run as a formula starts with an apostrophe.',
    query: filterQuery,
    streams: 'text/csv',
    handle({ actor, params: { campaignId }, query }, reply) {
      const filter = filterOf(actor, query);
      async function* lines() {
        yield CSV_HEADER;
        for await (const rows of readPages(store.db, campaignId, filter)) {
          yield csvLines(await shownTo(gate, actor, campaignId, rows.map(entryOfRow)));
        }
      }
      return sendStream(reply, lines(), 'text/csv', `${campaignId}-log.csv`);
    },
  });

  api.route({
    ...shared,
    url: `${CAMPAIGN}/log/:seq`,
    id: 'getEntry',
    summary: 'Read one entry',
    params: entryParams,
    reply: Entry,
    async handle({ actor, params: { campaignId, seq } }) {
      const { rows } = await readPage(store.db, campaignId, seqRange(seq, seq), 1);
      const [entry] = await shownTo(gate, actor, campaignId, rows.map(entryOfRow));
      if (!entry) throw notFound(`entry ${seq} for this key`);
      return entry;
    },
  });
}
