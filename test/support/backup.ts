import { join } from 'node:path';
import { sql } from 'kysely';
import { sha256 } from '../../src/campaign/digest.js';
import { scratchFolder } from './scratch.js';

export const newBackupPath = () => join(scratchFolder(), 'castwright.backup');

const NOT_DATA = ['kysely_migration', 'write_probes'];
/** What a restore makes anew. */
const MADE_ANEW = ['setup', 'incarnation', 'due_ms', 'lease'];

/** Every row of every table, so that a table or a column that a backup forgets shows up as a difference. */
export async function allRows(db) {
  const { rows: tables } = await sql<{ tablename: string }>`
    select tablename from pg_tables where schemaname = current_schema()`.execute(db);
  const all = {};
  for (const { tablename } of tables.filter((table) => !NOT_DATA.includes(table.tablename))) {
    const { rows } = await sql`select * from ${sql.table(tablename)}`.execute(db);
    const kept = (column, value) => (MADE_ANEW.includes(column) ? undefined : value);
    all[tablename] = rows
      .map((row) => JSON.stringify(row, kept))
      .map((text) => `${text.slice(0, 300)} ${sha256(text)}`)
      .sort();
  }
  return all;
}
