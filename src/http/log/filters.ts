// The query of the log and of its CSV, and the filter that it makes.
import { Either, Formatted, List, optional, Shape, type Static, Text } from '../../../schemas/build.js';
import { Seq } from '../../../schemas/entry.js';
import { type Actor, audiencesOf, isGm } from '../../campaign/actor.js';
import { invalid } from '../../rules/problems.js';
import type { Registry } from '../../rules/registry.js';
import { formats } from '../../rules/validation/formats.js';
import { type LogFilter, readPage } from '../../store/log.js';
import type { Store } from '../../store/store.js';
import { millisecondsOf } from '../times.js';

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

export const filterQuery = {
  casterId: AnyOf('entries about this caster'),
  action: AnyOf('this action'),
  outcome: AnyOf('this outcome'),
  spell: AnyOf('this spell, in any letter case'),
  since: optional(Formatted('date-time', 'Only entries at or after this time.')),
  until: optional(Formatted('date-time', 'Only entries at or before this time.')),
  afterSeq: optional(Seq('Only later entries, oldest first. 0 reads from the start.', 0)),
};
const FilterQuery = Shape(filterQuery);

type Given = string | string[];

const piecesOf = (text: string) => text.split(',').flatMap((piece) => piece.trim() || []);

function fitList(field: string, what: string, given: string[], isFit: (value: string) => boolean = Boolean): string[] {
  const values = [...new Set(given)];
  if (values.length > 0 && values.length <= MOST_VALUES && values.every(isFit)) return values;
  return invalid(`/${field}`, `Must be 1 to ${MOST_VALUES} ${what}, with commas between them.`);
}

const idsIn = (field: string, given: Given | undefined) =>
  given === undefined ? undefined : fitList(field, 'ids', [given].flat().flatMap(piecesOf), formats.id.test);

/** Editions spell some names differently, and an entry has that of the list that it was cast from. */
const builtInNames = ({ all }: Registry, name: string) =>
  all.flatMap(({ spellbook }) => spellbook.respelt(name)?.name ?? []);

/** A text with a comma is one name if a built-in spell has it, or an entry that this reader may see. */
async function spellsIn(store: Store, campaignId: string, audiences: LogFilter['audiences'], given: Given) {
  async function isOneName(text: string) {
    if (!text.includes(',') || builtInNames(store.registry, text).length > 0) return true;
    const filter = { spell: [text], audiences, abridged: true, order: 'desc' } as const;
    return (await readPage(store.db, campaignId, filter, 1)).rows.length > 0;
  }
  const names = [];
  for (const text of [given].flat()) names.push(...((await isOneName(text)) ? [text.trim()] : piecesOf(text)));
  return fitList('spell', 'names', names).flatMap((name) => [name, ...builtInNames(store.registry, name)]);
}

export async function filterOf(
  store: Store,
  { actor, params, query }: { actor: Actor; params: { campaignId: string }; query: Static<typeof FilterQuery> },
): Promise<LogFilter> {
  const { casterId, action, outcome, spell, since, until, afterSeq } = query;
  const audiences = audiencesOf(actor);
  return {
    casterId: idsIn('casterId', casterId),
    action: idsIn('action', action),
    outcome: idsIn('outcome', outcome),
    spell: spell === undefined ? undefined : await spellsIn(store, params.campaignId, audiences, spell),
    afterSeq,
    sinceMs: millisecondsOf(since, 'since'),
    untilMs: millisecondsOf(until, 'until'),
    audiences,
    abridged: !isGm(actor),
    order: afterSeq === undefined ? 'desc' : 'asc',
  };
}
