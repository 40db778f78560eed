// The embedded database: its folder's lock and format, a new thread whenever the last has ended, and its upkeep.
import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { tryLock } from 'fs-native-extensions';
import { sql } from 'kysely';
import type { PoolConfig } from 'pg';
import { EmbeddedThread } from './embedded-thread.js';
import { FolderInUse } from './pool.js';
import type { Db } from './tables.js';

/** The PostgreSQL inside PGlite. No other major version can open the folders that users have. */
const POSTGRES_MAJOR = '19';
const RESTART_PAUSE_MS = 1000;
/** For the one connection, behind other queries. */
const LONGEST_WAIT_MS = 20_000;

/** The operating system drops this lock when the process ends, however it ends. */
function lock(dataDir: string): number {
  const file = openSync(join(dataDir, 'castwright.lock'), 'a+');
  if (tryLock(file)) return file;
  closeSync(file);
  throw new FolderInUse(
    `DATA_DIR: ${dataDir} is in use by another Castwright process. Stop it, or give this one another folder.`,
  );
}

function checkFormat(dataDir: string, folder: string): void {
  if (!existsSync(folder)) return;
  const major = readFileSync(join(folder, 'PG_VERSION'), 'utf8').trim();
  if (major === POSTGRES_MAJOR) return;
  throw new Error(
    `DATA_DIR: ${dataDir} was written by PostgreSQL ${major}, and this release embeds PostgreSQL ${POSTGRES_MAJOR}, ` +
      'which cannot open it. Nothing was changed. Go back to the release of Castwright that wrote it, ' +
      'or run `castwright backup` with that release, and `castwright restore` with this one and a new DATA_DIR.',
  );
}

/** A socket that fails as soon as it is connected. */
function refusing(reason: Error): Socket {
  const socket = new Socket();
  return Object.assign(socket, { connect: () => socket.destroy(reason) });
}

/** Keeps a thread running on a folder, and never two. */
class Supervisor {
  private readonly stopping = new AbortController();
  private thread: EmbeddedThread;
  private unconnected = false;
  private fault = new Error('The embedded database is starting again.');

  constructor(private readonly folder: string) {
    this.thread = this.spawn();
  }

  /** A first start that fails is not tried again. */
  async start(): Promise<void> {
    await once(this.thread, 'ready');
    void this.restartAfterEachExit();
  }

  socket(): Duplex {
    if (!this.unconnected || this.thread.destroyed) return refusing(this.fault);
    this.unconnected = false;
    return this.thread;
  }

  stop(): Promise<void> {
    this.stopping.abort();
    return this.thread.end().exited;
  }

  private spawn(): EmbeddedThread {
    this.unconnected = false;
    return new EmbeddedThread(this.folder)
      .on('ready', () => (this.unconnected = true))
      .on('error', (error) => (this.fault = error));
  }

  private async restartAfterEachExit(): Promise<void> {
    const { signal } = this.stopping;
    const pause = () => setTimeout(RESTART_PAUSE_MS, true, { signal }).catch(() => false);
    while (await this.thread.exited.then(pause)) this.thread = this.spawn();
  }
}

/** `config` is for one pool. While the database starts again after a crash, connecting fails at once with the cause. */
export async function openEmbedded(dataDir: string): Promise<{ config: PoolConfig; close(): Promise<void> }> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const folder = join(dataDir, 'postgres');
  checkFormat(dataDir, folder);
  const lockFile = lock(dataDir);
  const supervisor = new Supervisor(folder);
  async function close() {
    await supervisor.stop();
    closeSync(lockFile);
  }
  await supervisor.start().catch(async (error) => {
    await close();
    throw error;
  });
  const connection = { user: 'postgres', database: 'postgres', ssl: false, stream: () => supervisor.socket() };
  return { config: { ...connection, max: 1, idleTimeoutMillis: 0, connectionTimeoutMillis: LONGEST_WAIT_MS }, close };
}

const WAL_BETWEEN_TIDYINGS = 16 * 1024 * 1024;
const MOST_PROBE_BYTES = 4 * 1024 * 1024;

/** Does the work of a server's autovacuum and checkpointer, once enough has been written since the last time. */
export async function tidy(db: Db): Promise<void> {
  const { rows } = await sql<{ due: boolean; probed: boolean }>`
    select pg_current_wal_lsn() - redo_lsn > ${WAL_BETWEEN_TIDYINGS} as due,
      pg_relation_size('write_probes') > ${MOST_PROBE_BYTES} as probed
    from pg_control_checkpoint()`.execute(db);
  if (rows[0]?.probed) await sql`vacuum write_probes`.execute(db);
  if (!rows[0]?.due) return;
  // Skipping the indexes of the log keeps this as quick on a long log as on a short one.
  await sql`vacuum (index_cleanup off) entries`.execute(db);
  await sql`vacuum campaigns, keys, casters, house_rules, answers, webhooks`.execute(db);
  await sql`checkpoint`.execute(db);
}
