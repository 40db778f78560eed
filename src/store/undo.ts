// Reads what an undo needs from the log. For a job that has its own batch.
import type { Entry } from '../../schemas/entry.js';
import type { Caster } from '../campaign/caster.js';
import { requirePlayable } from '../campaign/permissions.js';
import { type Past, pastOf, Rewinding, type Rewound, requireUndoable } from '../campaign/undo.js';
import { conflict, notFound, Problem } from '../rules/problems.js';
import { loadParty } from './casters.js';
import type { Draft } from './draft.js';
import { entriesOf, readEntries, readEntry, readPage, seqRange } from './log.js';

/** Most undos reach only a few entries back, so the first page is small. */
const FIRST_PAGE = 8;
const LARGEST_PAGE = 512;

async function rewind(draft: Draft, caster: Caster, undone: Past): Promise<Rewound> {
  const rewinding = new Rewinding(caster, undone.seq);
  if (caster.seq === undone.seq) rewinding.take(undone);
  for (let limit = FIRST_PAGE; !rewinding.done; limit = Math.min(4 * limit, LARGEST_PAGE)) {
    const filter = {
      casterId: caster.id,
      beforeSeq: Math.min(rewinding.below, caster.seq + 1),
      order: 'desc',
    } as const;
    const { rows } = await readPage(draft.db, draft.campaign.id, filter, limit);
    if (rows.length === 0) break;
    for (const entry of await entriesOf(rows)) {
      if (!rewinding.done && entry.seq < rewinding.below) rewinding.take(pastOf(entry));
    }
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

async function groupOf(draft: Draft, asked: Entry): Promise<{ casterId: string; past: Past }[]> {
  const { party } = asked;
  const entries = party ? readEntries(draft.db, draft.campaign.id, seqRange(party.firstSeq, party.lastSeq)) : [asked];
  const group = [];
  for await (const entry of entries) group.push({ casterId: requireUndoable(entry), past: pastOf(entry) });
  if (party)
    await loadParty(
      draft,
      group.map(({ casterId }) => casterId),
    );
  return group;
}

/** Rewinds the caster of an entry, and those of the entries that were written with it, in their order. */
export async function rewindAll(draft: Draft, asked: Entry): Promise<{ before: Caster; rewound: Rewound }[]> {
  const all = [];
  const refusals: Problem[] = [];
  for (const { casterId, past } of await groupOf(draft, asked)) {
    const found = await draft.caster(casterId);
    if (!found) throw notFound(`caster "${casterId}" in this campaign`);
    const before = requirePlayable(found);
    try {
      all.push({ before, rewound: await rewind(draft, before, past) });
    } catch (error) {
      if (!(error instanceof Problem && error.extensions.blockedBy)) throw error;
      refusals.push(error);
    }
  }
  const [first] = refusals;
  const blockedBy = refusals.flatMap(({ extensions }) => extensions.blockedBy ?? []).sort((a, b) => b - a);
  if (first) throw conflict(first.code, first.message, { blockedBy });
  return all;
}
