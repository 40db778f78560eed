// What a table waits for in an evening, one request at a time, at its usual size and at ten times that.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { rulesets } from '../../src/rules/rulesets/index.js';
import { load } from '../load.js';
import { median, millisecondsOf, printTable } from '../measure.js';
import { ADMIN_KEY, bearer, freshDatabase, makeTable, type Server, send, startProduct } from '../servers.js';

const TIMES = 9;
const USUAL = { casters: 5, runningSpells: 8, ownSpells: 50, tableRows: 100, entries: 1000, targets: 2, rounds: 10 };

type Sizes = typeof USUAL;
type Played = { entry: { seq: number } };

/** A request, or what must come before it and then gives the request. */
type Timed = (() => Promise<unknown>) | { after(): Promise<() => Promise<unknown>> };

const numbered = <Item>(length: number, make: (index: number) => Item) => Array.from({ length }, (_, at) => make(at));

async function eveningAt(server: Server, id: string, size: Sizes): Promise<Record<string, Timed>> {
  const { url, key, casts } = await makeTable(server, id);
  const ask = <Reply>(path: string, body?: object, by = key) => send<Reply>(server, url + path, body, by);
  const raw = async (path: string, { headers, ...init }: RequestInit & { headers?: object } = {}) => {
    const response = await fetch(server.url + url + path, { ...init, headers: { ...bearer(key), ...headers } });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.arrayBuffer();
  };
  const upload = (path: string, lines: string[]) =>
    raw(path, { method: 'POST', headers: { 'content-type': 'text/csv' }, body: lines.join('\n') });

  const active = numbered(size.runningSpells, (index) => ({ name: `Ward ${index}`, secondsLeft: 1e7 + index }));
  for (let index = 0; index < size.casters; index++) {
    const { id: ruleset, example } = rulesets[index % rulesets.length] as (typeof rulesets)[number];
    const sheet = { ...example.sheet, active, hp: { max: 1000 } };
    await ask(`/casters/${ruleset}`, { id: `p${index}`, name: example.name, ownerId: 'ann', sheet });
  }
  const player = await ask<{ key: string }>('/keys', { name: 'Ann', role: 'player', userId: 'ann' });
  let imports = 0;
  const spellList = () => [
    'Name,Level,Range',
    ...numbered(size.ownSpells, (at) => `Hex ${at},${at % 4},${++imports} ft.`),
  ];
  const table = () => ['Roll,Result', ...numbered(size.tableRows, (at) => `${at + 1},Omen ${++imports}`)];
  await upload('/rulesets/spellcraft/spells/import', spellList());
  await load(server.url, casts, { count: size.entries });

  const corvin = '/casters/spellcraft/c0';
  const cast = (more = {}) => ask<Played>(`${corvin}/cast`, { spell: 'Magic Missile', dice: { check: [15] }, ...more });
  const round = () => ask('/pass-time', { seconds: 6 });
  const targets = numbered(size.targets, (index) => ({ casterId: `p${index}`, saved: true }));
  const day = {
    steps: numbered(10, () => ({ action: 'cast', input: { spell: 'Fireball' } })),
    runs: 100 * size.rounds,
  };
  const again = { 'content-type': 'application/json', 'idempotency-key': 'again' };
  const keyedCast = () => raw(`${corvin}/cast`, { method: 'POST', headers: again, body: '{"spell":"Fireball"}' });
  return {
    'The party': () => ask('/casters'),
    'A caster': () => ask('/casters/arduin/p0'),
    "A caster's menu": () => ask(`${corvin}/menu`, {}),
    'A preview': () => ask(`${corvin}/cast/preview`, { spell: 'Fireball' }),
    'A cast': cast,
    'A repeated cast': keyedCast,
    'A cast at targets': () => cast({ spell: 'Fireball', targets }),
    'A round for the party': round,
    'A free roll': () => ask('/rolls', { dice: '1d20+5' }),
    'A roll on a table': () => ask('/rulesets/arduin/tables/minor-mishap/roll', {}),
    'An undo': { after: () => cast().then(() => () => ask(`${corvin}/undo`, {})) },
    'An undo across rounds': {
      async after() {
        const { entry } = await cast();
        for (let passed = 0; passed < size.rounds; passed++) await ask(`${corvin}/pass-time`, { rounds: 1 });
        return () => ask(`/log/${entry.seq}/undo`, {});
      },
    },
    "A player's page of the log": () => ask('/log', undefined, player.key),
    'The recap': () => ask('/recap'),
    'The log as CSV': () => raw('/log.csv'),
    'A simulation': () => ask('/casters/arduin/p0/simulate', day),
    'Importing a spell list': () => upload('/rulesets/spellcraft/spells/import', spellList()),
    'Importing a table': () => upload('/rulesets/arduin/tables/minor-mishap/import', table()),
    "The admin's campaigns": () => send(server, '/v1/campaigns', undefined, ADMIN_KEY),
  };
}

async function timesAt(server: Server, factor: number): Promise<Map<string, number>> {
  const size = Object.fromEntries(Object.entries(USUAL).map(([name, count]) => [name, factor * count])) as Sizes;
  const times = new Map<string, number>();
  for (const [name, timed] of Object.entries(await eveningAt(server, `times${factor}`, size))) {
    const all = [];
    while (all.length < TIMES) all.push(await millisecondsOf('after' in timed ? await timed.after() : timed));
    times.set(name, median(all));
  }
  return times;
}

export async function evening(postgresUrl: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'castwright-bench-'));
  const columns: Map<string, number>[] = [];
  for (const database of [await freshDatabase(postgresUrl), { DATA_DIR: folder }]) {
    const server = await startProduct(database);
    columns.push(await timesAt(server, 1), await timesAt(server, 10));
    await server.stop();
  }
  await rm(folder, { recursive: true });
  printTable(
    'An evening, in ms a request',
    ['Request', 'PostgreSQL', 'Ten times the size', 'Embedded', 'Ten times the size'],
    Array.from(columns[0]?.keys() ?? [], (name) => [
      name,
      ...columns.map((times) => times.get(name)?.toFixed(1) ?? ''),
    ]),
  );
}
