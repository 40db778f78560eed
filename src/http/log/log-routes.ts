import { Entry } from '../../../schemas/entry.js';
import { Page, pageQuery } from '../../../schemas/page.js';
import { invalid, notFound } from '../../rules/problems.js';
import { entriesOf, type LogFilter, pastSeq, readEntry, readPage, readPages } from '../../store/log.js';
import type { Api } from '../api.js';
import { CAMPAIGN, campaignParams, entryParams, TAGS } from '../paths.js';
import { asDownload } from '../replies.js';
import { CSV_HEADER, csvLines } from './csv.js';
import { filterOf, filterQuery } from './filters.js';
import { shownEntries } from './shown-entries.js';

function fromCursor(filter: LogFilter, cursor: string): LogFilter {
  const [, order, seq] = /^(asc|desc)-(\d{1,15})$/.exec(cursor) ?? [];
  if (order !== 'asc' && order !== 'desc') invalid('/cursor', 'Must be the "next" of an earlier page of the log.');
  return pastSeq({ ...filter, order }, Number(seq));
}

export function logRoutes(api: Api): void {
  const { store } = api.services;
  const { db } = store;
  const shared = { tag: TAGS.log, access: 'members', params: campaignParams } as const;

  api.read({
    ...shared,
    url: `${CAMPAIGN}/log`,
    id: 'listEntries',
    summary: 'Read the log',
    description: 'Newest first, or oldest first from `afterSeq`. A page of very large entries may end before `limit`.',
    query: { ...filterQuery, ...pageQuery(50) },
    reply: Page('EntryPage', Entry, 'The entries that this key may see.'),
    async prepare(request) {
      const { params, query } = request;
      const asked = await filterOf(store, request);
      const filter = query.cursor ? fromCursor(asked, query.cursor) : asked;
      const { rows, more } = await readPage(db, params.campaignId, filter, query.limit);
      return { entries: await entriesOf(rows), next: more ? `${filter.order}-${rows.at(-1)?.seq}` : null };
    },
    work: async (draft, { actor }, { entries, next }) => ({
      body: { items: await shownEntries(draft, actor, entries), next },
    }),
  });

  api.stream({
    ...shared,
    url: `${CAMPAIGN}/log.csv`,
    id: 'downloadLog',
    summary: 'Download the log for a spreadsheet',
    description:
      'The same entries and filters, unpaged. Text that a spreadsheet would run as a formula starts with an apostrophe.',
    query: filterQuery,
    streams: 'text/csv',
    async open(request, reply) {
      const { actor } = request;
      const { campaignId } = request.params;
      const filter = { ...(await filterOf(store, request)), abridged: true };
      async function* lines() {
        yield CSV_HEADER;
        for await (const rows of readPages(db, campaignId, filter)) {
          const entries = await entriesOf(rows);
          yield csvLines(await api.run(actor, campaignId, (draft) => shownEntries(draft, actor, entries)));
        }
      }
      asDownload(reply, `${campaignId}-log.csv`);
      return lines();
    },
  });

  api.read({
    ...shared,
    url: `${CAMPAIGN}/log/:seq`,
    id: 'getEntry',
    summary: 'Read one entry',
    params: entryParams,
    reply: Entry,
    prepare: ({ params: { campaignId, seq } }) => readEntry(db, campaignId, seq),
    async work(draft, { actor, params }, entry) {
      const [shown] = await shownEntries(draft, actor, entry ? [entry] : []);
      if (!shown) throw notFound(`entry ${params.seq} for this key`);
      return { body: shown };
    },
  });
}
