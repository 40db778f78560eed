// Reads what an undo needs from the log, and writes it to a draft. For a job that has its own batch.
import type { Entry, EntryRef } from '../../schemas/entry.js';
import type { Actor } from '../campaign/actor.js';
import { isSequel } from '../campaign/aim.js';
import { breathe } from '../campaign/breathe.js';
import type { Caster } from '../campaign/caster.js';
import type { CasterEntry } from '../campaign/entry.js';
import { isCatchUp, isInParty, type Span } from '../campaign/party-time.js';
import { requirePlayable } from '../campaign/permissions.js';
import { type Past, pastOf, Rewinding, type Rewound } from '../campaign/rewinding.js';
import { requireUndoable, undoEntry } from '../campaign/undo.js';
import { conflict, notFound, Problem } from '../rules/problems.js';
import { loadParty } from './casters.js';
import { catchUp, catchUpsOf } from './catch-up.js';
import type { Draft } from './draft.js';
import { entriesOf, readEntries, readEntry, readPage, seqRange } from './log.js';

/** Most undos reach only a few entries back, so the first page is small. */
const FIRST_PAGE = 8;
const LARGEST_PAGE = 512;
const MOST_BLOCKERS = 100;

async function rewind(draft: Draft, caster: Caster, undone: Past): Promise<Rewound> {
  const rewinding = new Rewinding(caster, undone.seq, isSequel(undone.action) ? Infinity : MOST_BLOCKERS);
  function take(entries: Entry[]) {
    for (const entry of entries) if (!rewinding.done && entry.seq < rewinding.below) rewinding.take(pastOf(entry));
  }
  // A caster who was their own target has two entries to undo, and the first undo is not stored yet.
  if (caster.seq === undone.seq) rewinding.take(undone);
  else take(draft.appendedAbout(caster.id));
  for (let limit = FIRST_PAGE; !rewinding.done; limit = Math.min(4 * limit, LARGEST_PAGE)) {
    const filter = {
      casterId: [caster.id],
      beforeSeq: Math.min(rewinding.below, caster.seq + 1),
      order: 'desc',
    } as const;
    const { rows } = await readPage(draft.db, draft.campaign.id, filter, limit);
    if (rows.length === 0) break;
    take(await entriesOf(rows));
  }
  return rewinding.finish(caster.ruleset.rulesVersion);
}

export async function entryToUndo(draft: Draft, seq: number): Promise<Entry & { casterId: string }> {
  const entry = seq <= draft.seq ? await readEntry(draft.db, draft.campaign.id, seq) : undefined;
  if (!entry) throw notFound(`entry ${seq}`);
  const casterId = requireUndoable(entry);
  if (entry.undoneBy) throw conflict('already-undone', `Entry ${seq} was undone by entry ${entry.undoneBy}.`);
  return { ...entry, casterId };
}

/** What was written with an entry, and for a passage of the whole party also what casters have had of it since. */
async function groupOf(draft: Draft, asked: Entry): Promise<{ casterId: string; past: Past }[]> {
  const { party } = isCatchUp(asked) ? await entryToUndo(draft, asked.party.firstSeq) : asked;
  const entries = party ? readEntries(draft.db, draft.campaign.id, seqRange(party.firstSeq, party.lastSeq)) : [asked];
  const memberOf = (entry: Entry) => ({ casterId: requireUndoable(entry), past: pastOf(entry) });
  const group = [];
  for await (const entry of entries) group.push(memberOf(entry));
  const first = group[0]?.past;
  if (first?.clock) for await (const entry of catchUpsOf(draft, first.seq)) group.push(memberOf(entry));
  if (party)
    await loadParty(
      draft,
      group.map(({ casterId }) => casterId),
    );
  return group;
}

/** Where an undo leaves its caster short of the party's time: since a death or deletion, or in a run of joined passages. */
function absenceAfter({ before, rewound: { undone }, made }: Undone, lastSeq: number): Span | undefined {
  const run = isCatchUp(undone) ? undone.party : undefined;
  const isBack = !isInParty(before) && isInParty(made.caster);
  return isBack ? { firstSeq: run?.firstSeq ?? undone.seq, lastSeq } : run;
}

export interface Undone {
  before: Caster;
  rewound: Rewound;
  made: CasterEntry;
  entry: EntryRef;
}

/** Undoes an entry, and those that were written with it, in their order. */
export async function appendUndo(
  draft: Draft,
  actor: Actor,
  asked: Entry,
  note: string | undefined,
): Promise<Undone[]> {
  const lastSeq = draft.seq;
  const all: Undone[] = [];
  const refusals: Problem[] = [];
  for (const { casterId, past } of await groupOf(draft, asked)) {
    const found = await draft.caster(casterId);
    if (!found) throw notFound(`caster "${casterId}" in this campaign`);
    const before = requirePlayable(found);
    const rewound = await rewind(draft, before, past).catch((error) => {
      if (!(error instanceof Problem && error.extensions.blockedBy)) throw error;
      refusals.push(error);
    });
    if (!rewound) continue;
    const house = await draft.houseRules(before.ruleset);
    const made = await undoEntry({ before, rewound, house, clock: draft.campaign.state.clock }, draft.dice);
    all.push({ before, rewound, made, entry: draft.append(actor, made, { note }) });
    await breathe();
  }
  const [first] = refusals;
  const blockedBy = new Set(refusals.flatMap(({ extensions }) => extensions.blockedBy ?? []).sort((a, b) => b - a));
  if (first) throw conflict(first.code, first.message, { blockedBy: [...blockedBy] });

  const undoing = new Set(all.map(({ rewound }) => rewound.undone.seq));
  for (const undone of all) {
    const span = absenceAfter(undone, lastSeq);
    const { caster, visibility } = undone.made;
    if (span) await catchUp(draft, actor, { casterId: caster.id, span, isSecret: visibility === 'gm' }, undoing);
  }
  return all;
}
