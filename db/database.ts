import { Kysely, PostgresDialect } from 'kysely';
import type { PoolConfig } from 'pg';
import { migrate } from './migrate.js';
import { openPool } from './pool.js';
import type { Db } from './tables.js';

export interface Database {
  db: Db;
  isEmbedded: boolean;
  migrate(): Promise<void>;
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

export interface DatabaseSettings {
  databaseUrl?: string;
  dataDir: string;
}

/** A PostgreSQL server if there is a URL, else the embedded database, with whatever tables it has. */
export async function connectDatabase({ databaseUrl, dataDir }: DatabaseSettings): Promise<Database> {
  const embedded = databaseUrl ? undefined : await import('./embedded.js');
  const pglite = await embedded?.openEmbedded(dataDir);
  const pool = pglite ? openPool(pglite.config) : openPool(serverConfig(databaseUrl ?? ''), LIMIT_IDLING);
  const db: Db = new Kysely({ dialect: new PostgresDialect({ pool }) });
  async function close() {
    await db.destroy();
    await pglite?.close();
  }
  return {
    db,
    isEmbedded: !databaseUrl,
    migrate: () => pool.patiently(() => migrate(db)),
    tidy: async () => embedded?.tidy(db),
    close,
  };
}

/** Connects, and migrates. */
export async function openDatabase(settings: DatabaseSettings): Promise<Database> {
  const database = await connectDatabase(settings);
  try {
    await database.migrate();
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}
