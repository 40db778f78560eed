// Kysely's Migrator locks for the session, which a transaction pooler hands to other clients, and looks for its table
// in every schema. This keeps its table and its lock's number, and does all its work in one transaction.
import { type Migration, sql } from 'kysely';
import * as initial from './migrations/001-initial.js';
import * as versions from './migrations/002-versions-and-settings.js';
import * as webhooks from './migrations/003-webhooks.js';
import * as hosting from './migrations/004-hosting.js';
import * as packedLog from './migrations/005-packed-log.js';
import * as storeCommits from './migrations/006-store-commits.js';
import type { Db } from './tables.js';

const migrations: Record<string, Migration> = {
  '001-initial': initial,
  '002-versions-and-settings': versions,
  '003-webhooks': webhooks,
  '004-hosting': hosting,
  '005-packed-log': packedLog,
  '006-store-commits': storeCommits,
};

const LOCK = sql.raw('3853314791062309107');

interface Found {
  schema: string;
  installed: boolean;
}

/** The schema on the search path that already holds Castwright, known by a function of the first migration. */
async function findSchema(db: Db): Promise<Found> {
  const { rows } = await sql<{ ours: string | null; current: string | null }>`
    select current_schema() as current, (
      select nspname from pg_proc join pg_namespace on pg_namespace.oid = pronamespace
      where pg_proc.oid = to_regproc('forbid_changing_entries')) as ours`.execute(db);
  const schema = rows[0]?.ours ?? rows[0]?.current;
  if (!schema) throw new Error('The search_path names no schema that exists and that this user may use.');
  return { schema, installed: Boolean(rows[0]?.ours) };
}

export const isInstalled = async (db: Db): Promise<boolean> => (await findSchema(db)).installed;

const tableIn = (schema: string) => sql.id(schema, 'kysely_migration');

/** The migrations that have not been run. It throws if the table holds another program's, or a newer release's. */
async function migrationsDue(db: Db, { schema, installed }: Found): Promise<[string, Migration][]> {
  const { rows } = await sql<{ name: string }>`select name from ${tableIn(schema)} order by name`.execute(db);
  const done = rows.map(({ name }) => name);
  if (!installed && done.length > 0) {
    throw new Error(
      `Another program keeps its migrations in the schema "${schema}". Give Castwright a database or a schema of its own.`,
    );
  }
  const unknown = done.find((name) => !Object.hasOwn(migrations, name));
  if (unknown) {
    throw new Error(
      `A newer release of Castwright has upgraded this database (migration "${unknown}"), and this release cannot ` +
        'read it. Nothing was changed. Run the newer release, or restore a backup from before the upgrade.',
    );
  }
  return Object.entries(migrations).filter(([name]) => !done.includes(name));
}

export const isUpToDate = async (db: Db): Promise<boolean> =>
  (await migrationsDue(db, await findSchema(db))).length === 0;

/** Several servers may start at once: one migrates, and the others wait for its transaction. */
export async function migrateIn(tx: Db): Promise<void> {
  await sql`select pg_advisory_xact_lock(${LOCK})`.execute(tx);
  const found = await findSchema(tx);
  const table = tableIn(found.schema);
  if (!found.installed) {
    await sql`create table if not exists ${table} (name varchar(255) primary key, timestamp varchar(255) not null)`.execute(
      tx,
    );
  }
  for (const [name, { up }] of await migrationsDue(tx, found)) {
    await up(tx);
    await sql`insert into ${table} values (${name}, ${new Date().toISOString()})`.execute(tx);
  }
}

/** A failure changes nothing. */
export const migrate = (db: Db): Promise<void> => db.transaction().execute(migrateIn);
