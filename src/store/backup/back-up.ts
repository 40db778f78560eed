// Writes a backup while the service runs. Each campaign is taken at one moment of its own, and no transaction is open
// while the reader is waited for, so a slow one holds no connection.
import { sql } from 'kysely';
import { migrateIn } from '../../../db/migrate.js';
import type { Db } from '../../../db/tables.js';
import { breathe } from '../../campaign/breathe.js';
import { campaignsAfter, type HostedRow, liveCampaigns } from '../campaigns.js';
import { pagesOf } from '../cursor.js';
import { readPages, seqRange } from '../log.js';
import { provisionerKeys } from '../provisioners.js';
import { recordLine, sealed } from './format.js';
import { entryLineOf, type Kind, lineOf, RECORDS } from './records.js';
import { Spool } from './spool.js';

const CAMPAIGNS_AT_ONCE = 200;

/** All of a campaign that can change. What may be large is read fewer at a time. */
const PARTS: { kind: Kind; atOnce: number; only?: object }[] = [
  { kind: 'key', atOnce: 1000 },
  { kind: 'webhook', atOnce: 1000 },
  { kind: 'caster', atOnce: 32 },
  { kind: 'houseRule', atOnce: 4, only: sql`kind = 'table'` },
  { kind: 'houseRule', atOnce: 500, only: sql`kind <> 'table'` },
  { kind: 'answer', atOnce: 200 },
];

async function takeState(tx: Db, id: string, spool: Spool): Promise<HostedRow | undefined> {
  if (!tx.isTransaction) {
    const atOneMoment = tx.transaction().setIsolationLevel('repeatable read');
    return atOneMoment.execute((opened) => takeState(opened, id, spool));
  }
  const campaign = await liveCampaigns(tx).where('id', '=', id).executeTakeFirst();
  if (!campaign) return undefined;
  await spool.add(lineOf('campaign', campaign));
  for (const { kind, atOnce, only = sql`true` } of PARTS) {
    const query = sql`select * from ${sql.table(RECORDS[kind].table)} where campaign_id = ${id} and ${only}`;
    for await (const rows of pagesOf<object>(tx, query, atOnce)) {
      for (const row of rows) {
        await spool.add(lineOf(kind, row));
        await breathe();
      }
    }
  }
  return campaign;
}

async function* campaignRecords(db: Db, id: string): AsyncGenerator<string> {
  const spool = new Spool();
  try {
    const campaign = await takeState(db, id, spool);
    if (!campaign) return;
    yield* spool.read();
    // Entries up to that moment never change, so they are read afterwards, at leisure.
    for await (const rows of readPages(db, id, seqRange(1, campaign.seq))) {
      let text = '';
      for (const row of rows) {
        text += entryLineOf(row);
        await breathe();
      }
      yield text;
    }
    // But they may have gone with their campaign, and another may have its id by now.
    const now = await liveCampaigns(db).where('id', '=', id).executeTakeFirst();
    if (now?.incarnation !== campaign.incarnation) yield recordLine('deleted', {});
  } finally {
    await spool.close();
  }
}

async function* allRecords(db: Db): AsyncGenerator<string> {
  const pageAfter = (id = '') => campaignsAfter(db, id, CAMPAIGNS_AT_ONCE);
  for (let page = await pageAfter(); page.length > 0; page = await pageAfter(page.at(-1)?.id))
    for (const { id } of page) yield* campaignRecords(db, id);
  // Last, so that a key that was revoked meanwhile is not brought back.
  for (const key of await provisionerKeys(db)) yield lineOf('provisionerKey', key);
  for (const key of await db.selectFrom('admin_key').selectAll().execute()) yield lineOf('adminKey', key);
}

export const backupOf = (db: Db): AsyncGenerator<string> => sealed(allRecords(db));

export type BackupWriter = (backup: AsyncIterable<string | Buffer>) => Promise<void>;

/** An earlier release's database is read through an upgrade that is then rolled back, so that release can still open it. */
export const writeBackupOfEarlier = (db: Db, write: BackupWriter): Promise<void> =>
  db.transaction().execute(async (tx) => {
    // A server of that release may be running. It waits, so nothing changes meanwhile.
    await sql`lock table campaigns, keys, casters, house_rules, entries, answers`.execute(tx);
    await sql`savepoint earlier`.execute(tx);
    await migrateIn(tx);
    await write(backupOf(tx));
    await sql`rollback to earlier`.execute(tx);
  });
