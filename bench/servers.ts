// Starts the product and the baselines, and fills them through their own API.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createDatabase } from '../scripts/postgres.js';
import { CLI, spawnServer } from '../scripts/service-process.js';
import { type Call, load } from './load.js';
import { SECONDS, watching } from './measure.js';
import { releasedFolder } from './released.js';

export type Server = Awaited<ReturnType<typeof spawnServer>>;

export const ADMIN_KEY = 'the-admin-key-of-the-benchmark';
export const bearer = (key: string) => ({ authorization: `Bearer ${key}` });

const running = new Set<Server>();

async function started(server: Promise<Server>): Promise<Server> {
  running.add(await server);
  return server;
}

export async function stopServers(): Promise<void> {
  await Promise.all(Array.from(running, (server) => server.stop()));
  running.clear();
}

/** Default settings, but for a rate limit that counts every request and refuses none. */
const startService = (environment: Record<string, string>, args: string[]) =>
  started(spawnServer({ ...environment, ADMIN_KEY, RATE_LIMIT: '1000000000' }, args));

/** BENCH_PROFILE names a folder for CPU profiles. */
export function startProduct(environment: Record<string, string>, nodeFlags: string[] = []): Promise<Server> {
  const profile = process.env.BENCH_PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${process.env.BENCH_PROFILE}`] : [];
  return startService(environment, [...profile, ...nodeFlags, CLI]);
}

/** It needs a database of its own. */
export const startReleased = (environment: Record<string, string>): Promise<Server> =>
  startService(environment, [join(releasedFolder(), 'dist', 'src', 'cli.js')]);

export const freshDatabase = async (postgresUrl: string) => ({ DATABASE_URL: await createDatabase(postgresUrl) });

/** Compiled, as the product is. */
export const startBaseline = (name: string, environment = {}): Promise<Server> =>
  started(spawnServer(environment, [fileURLToPath(new URL(`dist/bench/baselines/${name}.js`, import.meta.url))]));

export async function send<Reply>(server: Server, path: string, body?: unknown, key = ADMIN_KEY): Promise<Reply> {
  const headers = { ...bearer(key), 'content-type': 'application/json' };
  const response = await fetch(server.url + path, {
    method: body ? 'POST' : 'GET',
    headers,
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.json() as Promise<Reply>;
}

export const loading =
  (server: Server, calls: Call[], options: Parameters<typeof load>[2] = {}) =>
  () =>
    watching(server.pid, () => load(server.url, calls, { ...(!options.count && { seconds: SECONDS }), ...options }));

export interface Table {
  url: string;
  key: string;
  /** A cast for each of its casters. */
  casts: Call[];
}

// A caster whose every cast changes the sheet, and who can go on for tens of thousands of them.
const TIRELESS = {
  level: 9,
  intelligence: 16,
  spellcraft: { evocation: 10 },
  vitality: 100_000,
  book: ['Fireball', 'Shield'],
};
const SPELLS = ['Magic Missile', 'Burning Hands', 'Fireball', 'Shocking Grasp'];

export async function makeTable(server: Server, id: string, casters = 1): Promise<Table> {
  const { url, key } = await send<Table>(server, '/v1/campaigns', { id, name: id });
  const casts: Call[] = [];
  for (let index = 0; index < casters; index++) {
    const caster = await send<{ url: string }>(
      server,
      `${url}/casters/spellcraft`,
      { id: `c${index}`, name: 'Corvin', sheet: TIRELESS },
      key,
    );
    casts.push({
      path: `${caster.url}/cast`,
      headers: bearer(key),
      body: { spell: SPELLS[index % SPELLS.length] },
      holds: '"entry":{"seq":',
    });
  }
  return { url, key, casts };
}

export async function makeTables(server: Server, prefix: string, count: number, casters = 1): Promise<Table[]> {
  const tables: Table[] = [];
  let next = 0;
  async function worker() {
    for (let index = next++; index < count; index = next++)
      tables[index] = await makeTable(server, `${prefix}${index}`, casters);
  }
  await Promise.all(Array.from({ length: 32 }, worker));
  return tables;
}

/** Every table's first caster, then every table's second, so that neighbouring calls go to different campaigns. */
export const castsAcross = (tables: Table[]): Call[] =>
  (tables[0]?.casts ?? []).flatMap((_, index) => tables.flatMap(({ casts }) => casts[index] ?? []));
