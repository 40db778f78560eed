import { cpSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { sql } from 'kysely';
import request from 'supertest';
import { afterAll, beforeAll, inject } from 'vitest';
import { ProblemReply } from '../../schemas/problem.js';
import { createDatabase } from '../../scripts/postgres.js';
import { readConfig } from '../../src/config.js';
import { loadRegistry } from '../../src/rules/registry.js';
import { rulesets } from '../../src/rules/rulesets/index.js';
import { faultFinder } from '../../src/rules/validation/validate.js';
import { startServer } from '../../src/server.js';
import { testDice } from './dice.js';
import { lastingFolder, scratchFolder } from './scratch.js';
import { agent } from './wire.js';

export const ADMIN_KEY = 'the-admin-key-of-the-tests';
export const SETTINGS = { PORT: '0', ADMIN_KEY, RATE_LIMIT: '0', LOG_LEVEL: 'error' };
export const ON_POSTGRES = process.env.TEST_DATABASE_URL !== undefined;

export { scratchFolder };

/** While this is held, V8 keeps PostgreSQL's compiled code, and each file's database thread finds it ready. */
export const compiledPostgres = new WebAssembly.Module(
  readFileSync(createRequire(import.meta.url).resolve('@electric-sql/pglite/pglite.wasm')),
);

/**
 * A data folder whose database is there already, with no rows, or if `bare` with no tables either.
 * Copying one is several times quicker than making one.
 */
export function emptyDataFolder({ bare = false, newFolder = scratchFolder } = {}) {
  const folder = newFolder();
  const original = join(inject('dataFolders'), bare ? 'bare' : 'migrated', 'postgres');
  cpSync(original, join(folder, 'postgres'), { recursive: true });
  return folder;
}

/** Settings for a service on an empty database: PostgreSQL under `npm run test:postgres`, else the embedded one. */
export async function freshSettings(folderOptions = {}) {
  const database = ON_POSTGRES
    ? { DATABASE_URL: await createDatabase(process.env.TEST_DATABASE_URL) }
    : { DATA_DIR: emptyDataFolder(folderOptions) };
  return { ...database, ...SETTINGS };
}

/** The same, for a dump or a backup to be restored to. */
export const bareSettings = () => freshSettings({ bare: true });

const finders = new Map();

/** Holds a JSON reply to its route's shape, which is closed and so stricter than the OpenAPI document. */
function checkReply(specs, method, path, { status, type, body }) {
  if (!type.endsWith('json') || type.endsWith('ndjson')) return;
  const words = path.split('?')[0].split('/');
  function matches({ url }) {
    const wanted = url.split('/');
    return wanted.length === words.length && wanted.every((word, index) => word[0] === ':' || word === words[index]);
  }
  const shape =
    status >= 400 ? ProblemReply : specs.find((spec) => (spec.method ?? 'GET') === method && matches(spec))?.reply;
  if (!shape) return;
  if (!finders.has(shape)) finders.set(shape, faultFinder(shape));
  const faults = finders.get(shape)(structuredClone(body));
  if (faults) throw new Error(`${method} ${path} answered outside its schema: ${JSON.stringify(faults)}`);
}

/** Supertest requests with a key: `client.post(path, body).expect(200)`. */
export function clientFor(url, key?, { headers = {}, specs = [] } = {}) {
  const call = (method) => (path, body?) => {
    const test = request(url)[method.toLowerCase()](path).agent(agent).set(headers);
    if (key) test.auth(key, { type: 'bearer' });
    test.expect((response) => checkReply(specs, method, path, response));
    return body === undefined ? test : test.send(body);
  };
  return { key, get: call('GET'), post: call('POST'), put: call('PUT'), patch: call('PATCH'), delete: call('DELETE') };
}

let campaigns = 0;

/** What tests do with a service at an address, in this process or another. */
export function serviceAt(url, specs = []) {
  const as = (key, headers = {}) => clientFor(url, key, { headers, specs });
  const admin = as(ADMIN_KEY);

  /** A client with a new provisioner key, and that key's `id` and `provisionerId`. */
  async function provisioner(fields = {}) {
    const { body } = await admin.post('/v1/keys', { name: 'A bot', role: 'provisioner', ...fields }).expect(201);
    return { ...as(body.key), id: body.id, provisionerId: body.provisionerId };
  }

  async function campaign(settings = {}, maker = admin) {
    const { body } = await maker
      .post('/v1/campaigns', { id: `c${++campaigns}`, name: 'A table', ...settings })
      .expect(201);
    const gm = as(body.key);
    return {
      id: body.id,
      url: body.url,
      gm,
      /** A ruleset's example caster, unless `fields` says otherwise. */
      async caster(ruleset = 'arduin', fields = {}) {
        const { name, sheet } = rulesets.find(({ id }) => id === ruleset)?.example ?? {};
        return (await gm.post(`${body.url}/casters/${ruleset}`, { name, sheet, ...fields }).expect(201)).body;
      },
      /** A client with a new key, and that key's `id`. */
      async member(role, userId?) {
        const made = await gm.post(`${body.url}/keys`, { name: role, role, userId }).expect(201);
        return { ...as(made.body.key), id: made.body.id };
      },
      /** The first 500 entries, oldest first. */
      log: async (reader = gm) => (await reader.get(`${body.url}/log?afterSeq=0&limit=500`).expect(200)).body.items,
      audit: async (query = '') => (await gm.get(`${body.url}/audit${query}`).expect(200)).body,
    };
  }
  return { url, as, admin, open: as(undefined), campaign, provisioner };
}

export const startService = async (settings, modules?) => startServiceWith(settings, await loadRegistry(modules));

export async function startServiceWith(settings, registry) {
  const server = await startServer({ ...readConfig(settings), dice: testDice }, registry, () => {});
  return { ...server, ...serviceAt(server.url, server.app.specs), settings };
}

type Service = Awaited<ReturnType<typeof startService>>;

/** The service that this process keeps between test files, since starting one takes longer than most files do. */
let spare: Service | undefined;

/** Before fake timers, which would fire the time-outs of its background queries. */
export async function closeSpareService() {
  await spare?.close();
  spare = undefined;
}

async function emptied(service: Service) {
  const tables = sql<{ name: string }>`
    select tablename as name from pg_tables
    where schemaname = current_schema() and tablename not in ('kysely_migration', 'admin_key')
    order by tablename <> 'campaigns'`;
  const { rows } = await tables.execute(service.db);
  for (const { name } of rows) await sql`delete from ${sql.table(name)}`.execute(service.db);
  return service;
}

/**
 * One service on an empty database, in this process, for a whole test file. The object is filled before the first test.
 * Without settings or modules it may have served other files, and its metrics show that. A file that leaves more
 * than rows in the database passes settings, if only `{}`.
 */
export function useService(overrides?, modules?) {
  const service = {} as Service;
  let started: Service;
  const isShared = !overrides && !modules;
  beforeAll(async () => {
    if (isShared) [started, spare] = [spare, undefined];
    started ??= await startService(
      { ...(await freshSettings({ newFolder: isShared ? lastingFolder : scratchFolder })), ...overrides },
      modules,
    );
    Object.assign(service, started);
  });
  afterAll(async () => {
    if (started && isShared && !spare) spare = await emptied(started);
    else await started?.close();
  });
  return service;
}
