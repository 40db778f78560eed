// Looks back through one caster's entries, those of the present batch included.
import type { Entry } from '../../schemas/entry.js';
import { breathe } from '../campaign/breathe.js';
import { type Caster, type CasterRecord, storedSheetOf } from '../campaign/caster.js';
import { BEFALLS, isToolsEdit } from '../campaign/rewinding.js';
import { applyChanges, reversed } from '../rules/engine/changes.js';
import type { Draft } from './draft.js';
import { type LogFilter, type LogRow, readPages } from './log.js';
import { entryFromRow } from './rows.js';

const FIRST_PAGE = 4;

type Wanted = Pick<LogFilter, 'action' | 'afterSeq'>;

async function* newestFirst(draft: Draft, { id, seq }: CasterRecord, { action, afterSeq = 0 }: Wanted) {
  const unstored = draft.unstoredEntries.filter((row) => row.caster_id === id).reverse();
  const withUndo = (row: Omit<LogRow, 'undone_by'>, storedUndo: number | null = null): LogRow => ({
    ...row,
    undone_by: storedUndo ?? unstored.find(({ undoes }) => undoes === row.seq)?.seq ?? null,
  });
  for (const row of unstored) if (row.seq > afterSeq && (action?.includes(row.action) ?? true)) yield withUndo(row);
  const beforeSeq = unstored.at(-1)?.seq ?? seq + 1;
  if (beforeSeq <= afterSeq + 1) return;
  const filter = { casterId: [id], action, afterSeq, beforeSeq, order: 'desc' } as const;
  for await (const rows of readPages(draft.db, draft.campaign.id, filter, FIRST_PAGE))
    for (const row of rows) yield withUndo(row, row.undone_by);
}

async function latestStanding(draft: Draft, caster: Caster, action: string[]): Promise<Entry | undefined> {
  for await (const row of newestFirst(draft, caster, { action })) {
    const entry = !row.undone_by && entryFromRow(row);
    if (entry && !isToolsEdit(entry)) return entry;
    await breathe();
  }
  return undefined;
}

/** The caster's latest action, edit or deletion that has not been undone, and is not of a kind to pass over. */
export function latestActionOf(draft: Draft, caster: Caster, passedOver: readonly string[] = []) {
  const all = [...caster.ruleset.operations.keys(), 'roll-table', 'edit-caster', 'delete-caster'];
  const counted = all.filter((action) => !BEFALLS.includes(action) && !passedOver.includes(action));
  return latestStanding(draft, caster, counted);
}

/** Whether the caster's latest action that still stands was secret. An edit, an undo or a hit is not the caster's. */
export async function lastActedInSecret(draft: Draft, caster: Caster): Promise<boolean> {
  const own = [...caster.ruleset.operations.values()].flatMap(({ id, action }) => (action.passive ? [] : id));
  return (await latestStanding(draft, caster, own))?.visibility === 'gm';
}

/** The sheet as an entry left it, in the shape that it had then: today's, with every later change taken back. */
export async function sheetAfter(draft: Draft, caster: CasterRecord, seq: number): Promise<object> {
  let sheet = storedSheetOf(caster);
  for await (const row of newestFirst(draft, caster, { afterSeq: seq })) {
    const { result, upgrade = [] } = entryFromRow(row);
    sheet = applyChanges(applyChanges(sheet, reversed(result.changes ?? [])), reversed(upgrade));
    await breathe();
  }
  return sheet;
}
