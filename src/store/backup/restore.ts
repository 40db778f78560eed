// Fills an empty database from a backup. Its tables are made in the same transaction, so a failure leaves nothing.
import { sql } from 'kysely';
import type { Database } from '../../../db/database.js';
import { isInstalled, migrateIn } from '../../../db/migrate.js';
import type { Db, EntryRow } from '../../../db/tables.js';
import { randomToken } from '../../campaign/digest.js';
import { nameKey } from '../../rules/engine/names.js';
import { packedRow } from '../packing.js';
import { BackupFault, recordsIn } from './format.js';
import { entryRowOf, type Kind, RECORDS, type Row, rowOf } from './records.js';

const ROWS_AT_ONCE = 500;
const CHARACTERS_AT_ONCE = 2 * 1024 * 1024;
const CHARACTERS_A_CHECKPOINT = 128 * 1024 * 1024;

type Table = (typeof RECORDS)[Kind]['table'];

/** A record as a row, with the columns that are worked out from its fields. */
function placed(kind: string, line: string, campaignId: string): [Table, Row] {
  if (kind === 'entry') return ['entries', { ...packedRow(entryRowOf(campaignId, line)) }];
  if (!Object.hasOwn(RECORDS, kind)) throw new BackupFault('It has a line that is no record of a backup.');
  const { table } = RECORDS[kind as Kind];
  const row = rowOf(kind as Kind, line);
  if (table === 'admin_key' || table === 'provisioner_keys') return [table, row];
  if (table === 'campaigns') return [table, { ...row, setup: randomToken() }];
  row.campaign_id = campaignId;
  if (table === 'entries') return [table, { ...packedRow(row as unknown as EntryRow) }];
  return [table, table === 'casters' ? { ...row, name_key: nameKey(`${row.name}`) } : row];
}

/** Inserts rows in their order, many to a statement. */
class Inserts {
  private table?: Table;
  private rows: Row[] = [];
  private characters = 0;

  constructor(private readonly tx: Db) {}

  async add(table: Table, row: Row, characters: number): Promise<void> {
    const isFull = this.rows.length >= ROWS_AT_ONCE || this.characters >= CHARACTERS_AT_ONCE;
    if (isFull || table !== this.table) await this.flush();
    this.table = table;
    this.rows.push(row);
    this.characters += characters;
  }

  async flush(): Promise<void> {
    const { table, rows } = this;
    [this.rows, this.characters] = [[], 0];
    if (table && rows.length > 0)
      await this.tx
        .insertInto(table)
        .values(rows as never)
        .execute();
  }
}

async function requireEmpty(tx: Db, table: 'campaigns' | 'provisioner_keys'): Promise<void> {
  if (await tx.selectFrom(table).select('id').limit(1).executeTakeFirst())
    throw new Error(
      `The database already has ${table.replace('_', ' ')}, and a backup is restored only into an empty one. Nothing was changed.`,
    );
}

/** A database that a service has only been started on counts as empty, and its admin key is replaced. */
export const restore = ({ db, isEmbedded }: Database, text: AsyncIterable<string>): Promise<void> =>
  db.transaction().execute(async (tx) => {
    // First, so that a database in use is neither upgraded nor held up.
    if (await isInstalled(tx)) await requireEmpty(tx, 'campaigns');
    await migrateIn(tx);
    await sql`lock table provisioner_keys, campaigns in exclusive mode`.execute(tx);
    for (const table of ['campaigns', 'provisioner_keys'] as const) await requireEmpty(tx, table);
    await tx.deleteFrom('admin_key').execute();

    const inserts = new Inserts(tx);
    let campaignId = '';
    let sinceCheckpoint = 0;
    for await (const [kind, line] of recordsIn(text)) {
      if (kind === 'deleted') {
        await inserts.flush();
        await tx.deleteFrom('campaigns').where('id', '=', campaignId).execute();
        continue;
      }
      const [table, row] = placed(kind, line, campaignId);
      if (table === 'campaigns') campaignId = `${row.id}`;
      await inserts.add(table, row, line.length);
      sinceCheckpoint += line.length;
      if (!isEmbedded || sinceCheckpoint < CHARACTERS_A_CHECKPOINT) continue;
      // It has no checkpointer, and its WAL would grow as large as the data.
      await sql`checkpoint`.execute(tx);
      sinceCheckpoint = 0;
    }
    await inserts.flush();
  });
