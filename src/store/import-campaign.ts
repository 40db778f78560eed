// An import fills a campaign that nobody can see, a few entries at a time, and shows it only when all have passed.
// So no transaction waits on an upload, and the embedded database's one connection stays free for other requests.
import { DatabaseAway } from '../../db/pool.js';
import type { CampaignRow, Db } from '../../db/tables.js';
import { AuditFault, Auditor } from '../campaign/audit/auditor.js';
import { openExport } from '../campaign/audit/export-format.js';
import { casterToRow } from '../campaign/caster.js';
import { storeRules } from '../http/house-rules/amend.js';
import { conflict, refuse } from '../rules/problems.js';
import type { Registry } from '../rules/registry.js';
import { deleteUnfinishedImports, insertCampaign, withFirstKey } from './campaigns.js';
import { type Commit, storeCommits } from './commit.js';

async function advance(db: Db, before: CampaignRow, after: CampaignRow, rows: Partial<Commit>): Promise<CampaignRow> {
  const stored = await storeCommits(db, [{ before, after, entries: [], casters: [], answers: [], ...rows }]).catch(
    (error) => {
      throw error instanceof DatabaseAway
        ? error
        : new AuditFault(`The entries up to ${after.seq} cannot be stored: ${error.message}`);
    },
  );
  if (stored.size === 0) throw conflict('id-taken', `Another request took the campaign id "${after.id}" meanwhile.`);
  return after;
}

function reveal(db: Db, row: CampaignRow, { replay }: Auditor) {
  return db.transaction().execute(async (tx) => {
    await advance(tx, row, row, {
      casters: Array.from(replay.casters.values(), (caster) => casterToRow(row.id, caster)),
    });
    for (const [ruleset, house] of replay.houseRules) await storeRules(tx, row.id, ruleset, house.all());
    await tx.updateTable('campaigns').set({ importing_since_ms: null }).where('id', '=', row.id).execute();
    return withFirstKey(tx, row);
  });
}

async function fill(db: Db, auditor: Auditor, text: AsyncIterable<string>, chosenId: string | undefined) {
  const { campaign, entries } = await openExport(text, auditor);
  let row = await insertCampaign(db, chosenId ?? campaign.id, campaign, true);
  try {
    for await (const chunk of entries(row.id)) {
      const { seq, hash: head, at_ms } = auditor.last;
      row = await advance(db, row, { ...row, seq, head, at_ms }, { entries: chunk });
    }
    return await reveal(db, row, auditor);
  } catch (error) {
    await deleteUnfinishedImports(db).where('id', '=', row.id).where('setup', '=', row.setup).execute();
    throw error;
  }
}

export async function importCampaign(db: Db, registry: Registry, text: AsyncIterable<string>, chosenId?: string) {
  try {
    return await fill(db, new Auditor(registry), text, chosenId);
  } catch (error) {
    if (error instanceof AuditFault) refuse('audit-failed', error.message, { firstBadSeq: error.seq });
    throw error;
  }
}
