// Audit, export, import and simulation: how long each takes, and how casts fare meanwhile.
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { rulesets } from '../../src/rules/rulesets/index.js';
import { type Call, load } from '../load.js';
import { failed, printTable, watching, whole } from '../measure.js';
import { ADMIN_KEY, bearer, freshDatabase, makeTable, type Server, send, startProduct } from '../servers.js';

async function whileCasting(server: Server, casts: Call[], work: () => Promise<unknown>) {
  const done = new AbortController();
  const casting = load(server.url, casts, { connections: 1, until: done.signal });
  const start = performance.now();
  const { peakMb } = await watching(server.pid, async () => ({ result: await work() }));
  const seconds = (performance.now() - start) / 1000;
  done.abort();
  const { p99, wrong } = await casting;
  if (wrong) failed('Casts failed meanwhile.');
  return [seconds.toFixed(1), whole(peakMb), p99.toFixed(1)];
}

const HEAD = ['Work', 'Seconds', 'MB', 'p99 ms of casts meanwhile'];

export async function bulk(postgresUrl: string): Promise<void> {
  const server = await startProduct(await freshDatabase(postgresUrl));
  const folder = await mkdtemp(join(tmpdir(), 'castwright-bench-'));
  const file = join(folder, 'export.ndjson');
  const other = await makeTable(server, 'other', 8);
  const headers = { ...bearer(ADMIN_KEY), 'content-type': 'application/x-ndjson' };
  const rows = [];

  for (const entries of [10_000, 100_000]) {
    const { url, casts } = await makeTable(server, `log${entries}`, 8);
    await load(server.url, casts, { count: entries - casts.length });
    const jobs = {
      async Audit() {
        const { replayed } = await send<{ replayed: number }>(server, `${url}/audit`);
        if (replayed !== entries) failed(`The audit replayed ${replayed} entries.`);
      },
      async Export() {
        const { body } = await fetch(`${server.url}${url}/export`, { headers });
        await pipeline(body ?? [], createWriteStream(file));
      },
      async Import() {
        const upload = { method: 'POST', headers, body: createReadStream(file), duplex: 'half' } as const;
        const response = await fetch(`${server.url}/v1/campaigns/import?id=copy${entries}`, upload);
        if (!response.ok) failed(await response.text());
      },
    };
    for (const [name, job] of Object.entries(jobs))
      rows.push([`${name}, ${whole(entries)} entries`, ...(await whileCasting(server, other.casts, job))]);
  }
  await rm(folder, { recursive: true });
  printTable('Audit, export and import, on PostgreSQL', HEAD, rows);
}

export async function simulation(postgresUrl: string): Promise<void> {
  const server = await startProduct(await freshDatabase(postgresUrl));
  const { casts } = await makeTable(server, 'other', 8);
  const rows = [];
  for (const { id, example } of rulesets) {
    const steps = Array.from({ length: 10 }, (_, index) => ({
      action: 'cast',
      input: { spell: index % 3 ? 'Magic Missile' : 'Fireball' },
    }));
    const day = {
      sheet: { ...example.sheet, memorized: undefined, ...(id === 'enervation' && { level: 7 }) },
      steps,
      runs: 10_000,
    };
    rows.push([id, ...(await whileCasting(server, casts, () => send(server, `/v1/rulesets/${id}/simulate`, day)))]);
  }
  printTable('Simulating 10,000 days of ten casts', HEAD, rows);
}
