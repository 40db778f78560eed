import { Kysely, PostgresDialect } from 'kysely';
import type { PoolConfig } from 'pg';
import { migrate } from './migrate.js';
import { openPool } from './pool.js';
import type { Db } from './tables.js';

export interface Database {
  db: Db;
  /** Upkeep that this kind of database does not do by itself. Call it every few seconds. */
  tidy(): Promise<void>;
  close(): Promise<void>;
}

// Nothing here or elsewhere sets anything for a whole session: behind a pooler, sessions are shared with other clients.
const serverConfig = (connectionString: string): PoolConfig => ({
  connectionString,
  application_name: 'castwright',
  max: 10,
  keepAlive: true,
  connectionTimeoutMillis: 5_000,
});

// A server that hangs while it holds a campaign's lock must not stop the others for ever.
const LIMIT_IDLING = "set local idle_in_transaction_session_timeout = '30s'";

/** Opens a PostgreSQL server if there is a URL, else the embedded database, and migrates it. */
export async function openDatabase({
  databaseUrl,
  dataDir,
}: {
  databaseUrl?: string;
  dataDir: string;
}): Promise<Database> {
  const embedded = databaseUrl ? undefined : await import('./embedded.js');
  const pglite = await embedded?.openEmbedded(dataDir);
  const pool = pglite ? openPool(pglite.config) : openPool(serverConfig(databaseUrl ?? ''), LIMIT_IDLING);
  const db: Db = new Kysely({ dialect: new PostgresDialect({ pool }) });
  async function close() {
    await db.destroy();
    await pglite?.close();
  }
  try {
    await migrate(db);
  } catch (error) {
    await close();
    throw error;
  }
  return { db, tidy: async () => embedded?.tidy(db), close };
}
