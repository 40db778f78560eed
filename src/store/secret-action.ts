import type { EntryRow } from '../../db/tables.js';
import type { Caster } from '../campaign/caster.js';
import type { Draft } from './draft.js';
import { readPage } from './log.js';

const PAGE = 8;

type Row = Pick<EntryRow, 'seq' | 'action' | 'audience' | 'undoes'>;

async function* newestFirst(draft: Draft, { id, seq }: Caster): AsyncGenerator<Row> {
  let beforeSeq = seq + 1;
  for (const row of draft.unstoredEntries.filter((each) => each.caster_id === id).reverse()) {
    beforeSeq = row.seq;
    yield row;
  }
  for (let more = true; more; ) {
    const page = await readPage(draft.db, draft.campaign.id, { casterId: [id], beforeSeq, order: 'desc' }, PAGE);
    yield* page.rows;
    beforeSeq = page.rows.at(-1)?.seq ?? 0;
    more = page.more;
  }
}

/** Whether the caster's latest action that still stands was secret. An edit, an undo or a hit is not the caster's. */
export async function lastActedInSecret(draft: Draft, caster: Caster): Promise<boolean> {
  const undone = new Set<number | null>();
  for await (const { seq, action, audience, undoes } of newestFirst(draft, caster)) {
    undone.add(undoes);
    const operation = caster.ruleset.operations.get(action);
    if (operation && !operation.action.passive && !undone.has(seq)) return audience !== 'public';
  }
  return false;
}
