import type { Db } from '../../db/tables.js';
import { entryLine } from '../campaign/audit/entry-text.js';
import { headerLine, trailerLine } from '../campaign/audit/export-format.js';
import { readPages, seqRange } from './log.js';
import type { StoredCampaign } from './rows.js';

export async function* exportLines(db: Db, { id, state, head }: StoredCampaign): AsyncGenerator<string> {
  yield headerLine(id, state.settings);
  for await (const rows of readPages(db, id, seqRange(1, head.seq))) {
    yield rows.map(({ body, hash }) => `${entryLine(body, hash)}\n`).join('');
  }
  yield trailerLine(head.seq, head.hash);
}
