import { Either, Formatted, List, optional, Shape, type Static, Text } from '../../../schemas/build.js';
import { Entry, Seq } from '../../../schemas/entry.js';
import { Page, pageQuery } from '../../../schemas/page.js';
import { type Actor, audiencesOf, isGm } from '../../campaign/actor.js';
import { invalid, notFound } from '../../rules/problems.js';
import { formats } from '../../rules/validation/formats.js';
import { entriesOf, type LogFilter, pastSeq, readEntry, readPage, readPages } from '../../store/log.js';
import type { Api } from '../api.js';
import { CAMPAIGN, campaignParams, entryParams, TAGS } from '../paths.js';
import { asDownload } from '../replies.js';
import { millisecondsOf } from '../times.js';
import { CSV_HEADER, csvLines } from './csv.js';
import { shownEntries } from './shown-entries.js';

const MOST_VALUES = 50;

/** One value, several with commas between them, or the parameter repeated. */
const AnyOf = (what: string) =>
  optional(
    Either(
      Text(4000, ''),
      List(Text(4000, 'A value.'), MOST_VALUES, ''),
      `Only ${what}. Several may be given, with commas between them.`,
    ),
  );

const filterQuery = {
  casterId: AnyOf('entries about this caster'),
  action: AnyOf('this action'),
  outcome: AnyOf('this outcome'),
  spell: AnyOf('this spell, in any letter case'),
  since: optional(Formatted('date-time', 'Only entries at or after this time.')),
  until: optional(Formatted('date-time', 'Only entries at or before this time.')),
  afterSeq: optional(Seq('Only later entries, oldest first. 0 reads from the start.', 0)),
};
const FilterQuery = Shape(filterQuery);

function valuesOf(name: string, given: string | string[] | undefined): string[] | undefined {
  if (given === undefined) return undefined;
  const whole = [given].flat();
  const pieces = whole
    .flatMap((text) => text.split(','))
    .map((piece) => piece.trim())
    .filter(Boolean);
  // A spell's name may have a comma of its own.
  const values = [...new Set(name === 'spell' && pieces.length > 0 ? [...whole, ...pieces] : pieces)];
  const isFit = (value: string) => name === 'spell' || formats.id.test(value);
  if (values.length > 0 && values.length <= MOST_VALUES && values.every(isFit)) return values;
  return invalid(
    `/${name}`,
    `Must be 1 to ${MOST_VALUES} ${name === 'spell' ? 'names' : 'ids'}, with commas between them.`,
  );
}

function filterOf(
  actor: Actor,
  { casterId, action, outcome, spell, since, until, afterSeq }: Static<typeof FilterQuery>,
): LogFilter {
  return {
    casterId: valuesOf('casterId', casterId),
    action: valuesOf('action', action),
    outcome: valuesOf('outcome', outcome),
    spell: valuesOf('spell', spell),
    afterSeq,
    sinceMs: millisecondsOf(since, 'since'),
    untilMs: millisecondsOf(until, 'until'),
    audiences: audiencesOf(actor),
    abridged: !isGm(actor),
    order: afterSeq === undefined ? 'desc' : 'asc',
  };
}

function fromCursor(filter: LogFilter, cursor: string): LogFilter {
  const [, order, seq] = /^(asc|desc)-(\d{1,15})$/.exec(cursor) ?? [];
  if (order !== 'asc' && order !== 'desc') invalid('/cursor', 'Must be the "next" of an earlier page of the log.');
  return pastSeq({ ...filter, order }, Number(seq));
}

export function logRoutes(api: Api): void {
  const { db } = api.services.store;
  const shared = { tag: TAGS.log, access: 'members', params: campaignParams } as const;

  api.read({
    ...shared,
    url: `${CAMPAIGN}/log`,
    id: 'listEntries',
    summary: 'Read the log',
    description: 'Newest first, or oldest first from `afterSeq`. A page of very large entries may end before `limit`.',
    query: { ...filterQuery, ...pageQuery(50) },
    reply: Page('EntryPage', Entry, 'The entries that this key may see.'),
    async prepare({ actor, params: { campaignId }, query }) {
      const filter = query.cursor ? fromCursor(filterOf(actor, query), query.cursor) : filterOf(actor, query);
      const { rows, more } = await readPage(db, campaignId, filter, query.limit);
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
    open({ actor, params: { campaignId }, query }, reply) {
      const filter = { ...filterOf(actor, query), abridged: true };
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
