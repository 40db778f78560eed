// A throwaway PostgreSQL server and PgBouncer on loopback, for the tests and the benchmark.
import { execFile, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chmod, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

const run = promisify(execFile);

// PostgreSQL and PgBouncer refuse to run as root.
const asRoot = process.getuid?.() === 0;

/** Below the ports that the system hands out, so that no other socket gets it while its server is stopped. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(10_000, 32_768);
    const server = createServer().listen(port, '127.0.0.1');
    try {
      await once(server, 'listening');
      await once(server.close(), 'close');
      return port;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    }
  }
}

/** Makes an empty database on a server, and returns its URL. */
export async function createDatabase(serverUrl: string): Promise<string> {
  const name = `castwright_${Math.random().toString(36).slice(2)}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  return new URL(name, serverUrl).href;
}

/** Its programs are in `PG_BIN`, or where `pg_config` says. */
export async function startPostgres(settings: string[] = []) {
  const bin = process.env.PG_BIN ?? (await run('pg_config', ['--bindir'])).stdout.trim();
  const folder = await mkdtemp(join(tmpdir(), 'castwright-postgres-'));
  const data = join(folder, 'data');
  const port = await freePort();

  if (asRoot) await chmod(folder, 0o777);
  const program = (name: string, ...args: string[]) =>
    asRoot
      ? run('runuser', ['-u', 'postgres', '--', join(bin, name), ...args], { cwd: folder })
      : run(join(bin, name), args);

  const options = [`port=${port}`, 'listen_addresses=127.0.0.1', `unix_socket_directories=${folder}`, ...settings];
  const start = () =>
    program(
      'pg_ctl',
      'start',
      '-w',
      '-D',
      data,
      '-l',
      join(folder, 'log'),
      '-o',
      options.map((each) => `-c ${each}`).join(' '),
    );
  const stop = (mode: 'fast' | 'immediate' = 'fast') => program('pg_ctl', 'stop', '-w', '-D', data, '-m', mode);

  await program('initdb', '-D', data, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    stop,
    async destroy() {
      await stop('immediate').catch(() => 'It was already stopped.');
      await rm(folder, { recursive: true });
    },
  };
}

/** In transaction mode, and otherwise as it comes. `through` turns the URL of a database on the server into a pooled one. */
export async function startPgBouncer(serverUrl: string, settings: string[] = []) {
  const folder = await mkdtemp(join(tmpdir(), 'castwright-pgbouncer-'));
  const server = new URL(serverUrl);
  const port = await freePort();
  const lines = [
    '[databases]',
    `* = host=${server.hostname} port=${server.port} user=${server.username}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    ...settings,
  ];
  const file = join(folder, 'pgbouncer.ini');
  await writeFile(file, lines.join('\n'));
  // Debian puts it where only root's PATH looks.
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn('pgbouncer', [...(asRoot ? ['-u', 'postgres'] : []), file], { env });
  const ended = once(child, 'close');
  let log = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => {
      log += text;
      if (log.includes('process up')) resolve(true);
    });
    ended.then(() => reject(new Error(`PgBouncer ended: ${log}`)), reject);
  });
  return {
    through: (databaseUrl: string) => Object.assign(new URL(databaseUrl), { port }).href,
    async destroy() {
      child.kill('SIGQUIT');
      await ended;
      await rm(folder, { recursive: true });
    },
  };
}
