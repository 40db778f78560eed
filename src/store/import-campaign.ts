// An import fills a campaign that nobody can see, a few rows at a time, and shows it only when all have passed.
// So no transaction waits on an upload, and the embedded database's one connection stays free for other requests.
import { DatabaseAway } from '../../db/pool.js';
import type { Db } from '../../db/tables.js';
import type { Actor } from '../campaign/actor.js';
import { Auditor } from '../campaign/audit/auditor.js';
import { openExport } from '../campaign/audit/export-format.js';
import { AuditFault } from '../campaign/audit/fault.js';
import type { Ledger } from '../campaign/audit/ledger.js';
import { conflict, refuse } from '../rules/problems.js';
import type { Registry } from '../rules/registry.js';
import { deleteUnfinishedImports, insertCampaign } from './campaigns.js';
import { type Commit, storeCommits } from './commit.js';
import { hashImported } from './hashing.js';
import { insertFirstKey } from './keys.js';
import { confirmMaker } from './provisioners.js';
import { casterToRow, entryToRow, ruleToRow, type StoredCampaign } from './rows.js';

const CHARACTERS_AT_ONCE = 1024 * 1024;

async function advance(db: Db, commit: Commit): Promise<StoredCampaign> {
  const { id, head } = commit.after;
  const stored = await storeCommits(db, [commit]).catch((error) => {
    if (error instanceof DatabaseAway) throw error;
    throw new AuditFault(`The entries up to ${head.seq} cannot be stored: ${error.message}`);
  });
  if (stored.size === 0) throw conflict('id-taken', `Another request took the campaign id "${id}" meanwhile.`);
  return commit.after;
}

function* inPieces<Item, Row>(items: Iterable<Item>, rowOf: (item: Item) => Row, textOf: (row: Row) => string) {
  let rows: Row[] = [];
  let characters = 0;
  for (const item of items) {
    const row = rowOf(item);
    rows.push(row);
    characters += textOf(row).length;
    if (characters < CHARACTERS_AT_ONCE) continue;
    yield rows;
    [rows, characters] = [[], 0];
  }
  if (rows.length > 0) yield rows;
}

async function storeLedger(db: Db, campaign: StoredCampaign, ledger: Ledger): Promise<void> {
  const { id } = campaign;
  const unmoved = { before: campaign, after: campaign };
  for (const casters of inPieces(
    ledger.casters.values(),
    (caster) => casterToRow(id, caster),
    ({ sheet }) => sheet,
  ))
    await advance(db, { ...unmoved, casters });
  for (const [rulesetId, house] of ledger.houses) {
    for (const houseRules of inPieces(
      house.all(),
      (rule) => ruleToRow(id, rulesetId, rule),
      ({ value }) => value,
    ))
      await advance(db, { ...unmoved, houseRules });
  }
}

const reveal = (db: Db, maker: Actor, before: StoredCampaign, after: StoredCampaign) =>
  db.transaction().execute(async (tx) => {
    await confirmMaker(tx, maker);
    const campaign = await advance(tx, { before, after });
    await tx.updateTable('campaigns').set({ importing_since_ms: null }).where('id', '=', campaign.id).execute();
    return { campaign, key: await insertFirstKey(tx, campaign.id) };
  });

async function fill(db: Db, maker: Actor, auditor: Auditor, text: AsyncIterable<string>, chosenId: string | undefined) {
  const file = await openExport(text, auditor);
  const id = chosenId ?? file.id;
  const empty = await insertCampaign(db, maker, id, file.settings, true);
  let storing = Promise.resolve(empty);
  try {
    const state = await file.audit({
      hashAll: hashImported,
      keep: (sealed, { packed }) => Object.assign(entryToRow(id, sealed), { packed }),
      async onPassed(entries) {
        const before = await storing;
        // The next entries are checked meanwhile. A failure is thrown where this is next awaited.
        storing = advance(db, { before, after: { ...before, head: auditor.head }, entries });
        storing.catch(() => {});
      },
    });
    const campaign = await storing;
    await storeLedger(db, campaign, auditor.ledger);
    return await reveal(db, maker, campaign, { ...campaign, state });
  } catch (error) {
    await Promise.allSettled([storing]);
    await deleteUnfinishedImports(db).where('id', '=', id).where('setup', '=', empty.setup).execute();
    throw error;
  }
}

export async function importCampaign(
  db: Db,
  registry: Registry,
  maker: Actor,
  text: AsyncIterable<string>,
  chosenId?: string,
) {
  try {
    return await fill(db, maker, new Auditor(registry), text, chosenId);
  } catch (error) {
    if (error instanceof AuditFault) refuse('audit-failed', error.message, { firstBadSeq: error.seq });
    throw error;
  }
}
