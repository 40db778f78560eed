// A pg pool as Kysely wants it, which also tells "the database is away" from "this statement is wrong".
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';

export class DatabaseAway extends Error {
  /** The database is there, but is read-only or its disk takes no more. */
  readonly isRefusedWrite: boolean;

  constructor(cause: unknown) {
    const { message, code } = cause as NodeJS.ErrnoException;
    super(`The database cannot be reached: ${message || code}`, { cause });
    this.isRefusedWrite = /^(53100|58030|25006)$/.test(code ?? '');
  }
}

/** Another process has the embedded database's folder. */
export class FolderInUse extends Error {}

// SQLSTATE: connection exception, insufficient resources, operator intervention, system error;
// a read-only standby after a failover; a session that was ended for idling in a transaction.
const AWAY = /^(08|53|57|58|25006|25P03)/;
const DISK_FULL = '53100';
const INTERNAL_ERROR = 'XX000';
/** A file that cannot grow for another reason, such as a limit on its size, is an "internal error" of this source file. */
const STORAGE_MANAGER = 'md.c';

/** A full disk fails the statement and leaves the connection fit for the next, such as a read. */
const isOutOfRoom = ({ severity, code, file }: pg.DatabaseError) =>
  severity === 'ERROR' && (code === DISK_FULL || (code === INTERNAL_ERROR && file === STORAGE_MANAGER));

/** An error with no SQLSTATE came from the socket or a time-out, not from the server. */
const isAway = ({ severity, code = '' }: Partial<pg.DatabaseError>) => severity === undefined || AWAY.test(code);

const BEGINS = /^(begin|start transaction)\b[^;]*$/;

function guarded(client: pg.PoolClient, afterBegin: string | undefined, limitMs: number): PostgresPoolClient {
  let broken: DatabaseAway | undefined;
  async function query(text: string, values: unknown[]) {
    if (broken) throw broken;
    try {
      const sent = afterBegin && BEGINS.test(text) ? `${text}; ${afterBegin}` : text;
      return await client.query({ text: sent, values, query_timeout: limitMs } as pg.QueryConfig);
    } catch (error) {
      if (isOutOfRoom(error as pg.DatabaseError)) throw new DatabaseAway(error);
      if (!isAway(error as pg.DatabaseError)) throw error;
      broken = new DatabaseAway(error);
      throw broken;
    }
  }
  // Kysely's other use of `query` is for cursors, which we have none of.
  return { query: query as unknown as PostgresPoolClient['query'], release: () => client.release(broken) };
}

/** Long enough to delete a campaign of millions of entries. After it, the database counts as hung. */
const LONGEST_QUERY_MS = 120_000;

export interface Pool extends PostgresPool {
  /** Lifts the limit on a query's time while it runs. For a migration, which may have to read every log. */
  patiently(work: () => Promise<void>): Promise<void>;
}

/** `afterBegin` is a statement that opens every transaction, sent in one round trip with its `begin`. */
export function openPool(config: pg.PoolConfig, afterBegin?: string): Pool {
  const types = new pg.TypeOverrides();
  // Sequence numbers and times stay far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ ...config, types });
  // A lost connection fails its next query. Without listeners it would also end the process.
  const ignore = () => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const usualMs = config.query_timeout ?? LONGEST_QUERY_MS;
  let limitMs = usualMs;
  return {
    patiently(work) {
      limitMs = 0;
      return work().finally(() => (limitMs = usualMs));
    },
    connect: () =>
      pool.connect().then(
        (client) => guarded(client, afterBegin, limitMs),
        (error) => Promise.reject(new DatabaseAway(error)),
      ),
    end: () => pool.end(),
  };
}
