import { openDatabase } from '../db/database.js';
import { DatabaseAway } from '../db/pool.js';
import { serveBackups } from './backup-port.js';
import type { Config } from './config.js';
import { watchConnections } from './connections.js';
import type { HttpConfig } from './http/app.js';
import type { Registry } from './rules/registry.js';
import { backupOf } from './store/backup/back-up.js';
import { settleAdminKey } from './store/keys.js';
import { startUpkeep } from './store/upkeep.js';

function blaming(setting: string) {
  return (error: Error): never => {
    throw error.message.startsWith(setting) ? error : new Error(`${setting}: ${error.message}`, { cause: error });
  };
}

/** `onNewAdminKey` is called as soon as the key is stored, so that a start that then fails does not lose it. */
export async function startServer(
  config: Config & HttpConfig,
  registry: Registry,
  onNewAdminKey: (key: string) => void,
) {
  // The routes load while the embedded database starts in its thread.
  const [database, { buildApp }] = await Promise.all([
    openDatabase(config).catch(blaming(config.databaseUrl ? 'DATABASE_URL' : 'DATA_DIR')),
    import('./http/app.js'),
  ]);
  const app = await buildApp(config, database.db, registry);
  const logError = (error: unknown) => app.log[error instanceof DatabaseAway ? 'warn' : 'error'](error);
  const stopUpkeep = startUpkeep(database, logError);
  const stopBackups = database.isEmbedded
    ? await serveBackups(config.dataDir, () => backupOf(database.db), logError)
    : undefined;
  const dropConnectionsUntil = watchConnections(app.server);

  /** Finishes the requests that have arrived whole, drops the rest, and closes the database. */
  async function close() {
    await dropConnectionsUntil(app.close());
    await stopBackups?.();
    await stopUpkeep();
    await database.close();
  }

  try {
    const newKey = await settleAdminKey(database.db, config.adminKey);
    if (newKey) onNewAdminKey(newKey);
    const url = await app.listen({ port: config.port, host: config.host }).catch(blaming('HOST and PORT'));
    return { url, app, db: database.db, close };
  } catch (error) {
    await close();
    throw error;
  }
}
