// How much a request adds to the log and the kept answers, with their indexes, today and in the first release.
import pg from 'pg';
import { rulesets } from '../../src/rules/rulesets/index.js';
import { type Call, load } from '../load.js';
import { failed, headline, printTable } from '../measure.js';
import { RELEASE } from '../released.js';
import { bearer, freshDatabase, type Server, send, startProduct, startReleased, type Table } from '../servers.js';

const CAMPAIGNS = 128;
/** Each makes one request, so that none runs dry. */
const CASTERS = 8;
const SPELLS = ['Magic Missile', 'Fireball', 'Web', 'Shield', 'Haste'];

/** Sheets are left out, since each is replaced and so takes no more room. */
async function bytesIn(databaseUrl: string): Promise<number> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  const { rows } = await client.query(`select sum(pg_total_relation_size(oid)) as bytes from pg_class
    where relkind = 'r' and relname in ('entries', 'log_index', 'answers')`);
  await client.end();
  return Number(rows[0].bytes);
}

interface Work {
  ruleset: string;
  sheet: object;
  action: string;
  bodyOf(index: number): object;
  idempotent: boolean;
}

async function kilobytesEach(
  server: Server,
  databaseUrl: string,
  { ruleset, sheet, action, bodyOf, idempotent }: Work,
) {
  const calls: Call[] = [];
  for (let made = 0; made < CAMPAIGNS; made++) {
    const { url, key } = await send<Table>(server, '/v1/campaigns', { name: 'A table' });
    const ids = Array.from({ length: CASTERS }, (_, index) => `caster-${index}`);
    const path = `${url}/casters/${ruleset}`;
    const asked = { headers: bearer(key), holds: '"sheet":' };
    const creations = ids.map((id) => ({ ...asked, path, body: { id, name: 'Tamsin', sheet } }));
    await load(server.url, creations, { count: CASTERS, connections: CASTERS });
    calls.push(...ids.map((id, index) => ({ ...asked, path: `${path}/${id}/${action}`, body: bodyOf(index) })));
  }
  const before = await bytesIn(databaseUrl);
  const { wrong } = await load(server.url, calls, { count: calls.length, idempotent });
  if (wrong) failed(`${wrong} requests of ${ruleset} failed.`);
  return ((await bytesIn(databaseUrl)) - before) / calls.length / 1000;
}

const sheetOf = (id: string) => ({
  ...rulesets.find((ruleset) => ruleset.id === id)?.example.sheet,
  ...(id === 'enervation' && { level: 7, memorized: SPELLS }),
  ...(id === 'spellcraft' && { spellcraft: { evocation: 10, conjuration: 8, abjuration: 8, transmutation: 8 } }),
});

const casting = (ruleset: string): Work => ({
  ruleset,
  sheet: sheetOf(ruleset),
  action: 'cast',
  bodyOf: (index) => ({ spell: SPELLS[index % SPELLS.length] }),
  idempotent: true,
});

function passingTime(running: number, idempotent: boolean): Work {
  const active = Array.from({ length: running }, (_, index) => ({
    name: `${SPELLS[index % SPELLS.length]} ${index}`,
    secondsLeft: 3000 + 377 * index,
  }));
  const sheet = { ...sheetOf('okeefe'), active };
  return { ruleset: 'okeefe', sheet, action: 'pass-time', bodyOf: () => ({ rounds: 1 }), idempotent };
}

export async function disk(postgresUrl: string): Promise<void> {
  const measurer = async (start: typeof startReleased) => {
    const database = await freshDatabase(postgresUrl);
    const server = await start(database);
    return (work: Work) => kilobytesEach(server, database.DATABASE_URL, work);
  };
  const [today, released] = [await measurer(startProduct), await measurer(startReleased)];
  const rows: string[][] = [];
  async function measured(name: string, work: Work) {
    const figures = [await today(work), await released(work)] as const;
    rows.push([name, ...figures.map((kilobytes) => kilobytes.toFixed(2))]);
    return figures[0];
  }

  const casts = [];
  for (const { id } of rulesets) casts.push(await measured(`A cast with a key, ${id}`, casting(id)));
  headline('Disk for a cast with an Idempotency-Key', '1.5 kB', casts, ' kB');
  await measured('A round passes, with no spell running, with a key', passingTime(0, true));
  const rounds = [
    await measured('A round passes, with 85 spells running', passingTime(85, false)),
    await measured('The same, with a key', passingTime(85, true)),
  ];
  headline('Disk for a pass-time with 85 running spells, without and with a key', 'In proportion', rounds, ' kB');
  printTable('Disk for a request, on PostgreSQL', ['Request', 'kB', `kB in ${RELEASE}`], rows);
}
