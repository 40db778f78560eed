import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startPostgres } from '../../scripts/postgres.js';
import { spawnServer } from '../../scripts/service-process.js';
import { listen } from '../support/events.js';
import { busyTable, eventually, expectKept, notesIn, range } from '../support/load.js';
import { ADMIN_KEY, serviceAt } from '../support/service.js';
import { bearer, inParallel, send } from '../support/wire.js';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
let server: Awaited<ReturnType<typeof spawnServer>>;

beforeAll(async () => {
  postgres = await startPostgres();
  server = await spawnServer({ DATABASE_URL: postgres.url, ADMIN_KEY, RATE_LIMIT: '0', LOG_LEVEL: 'error' });
});
afterAll(async () => {
  await server?.stop();
  await postgres?.destroy();
});

const WRITERS = 12;
const READS = ['', '/log', '/casters', '/keys'];

/** Clients that repeat each request, under its one idempotency key, until it is answered with a 200. */
function startLoad(table) {
  const load = { acknowledged: new Map(), unavailable: 0, faults: [], writes: 0, running: true };
  async function insist(attempt) {
    for (; ; await setTimeout(20)) {
      const reply = await attempt();
      if (reply.status === 200) return reply;
      if (reply.status !== 503 || !(Number(reply.headers['retry-after']) > 0)) return void load.faults.push(reply.text);
      load.unavailable++;
    }
  }
  const writing = inParallel(WRITERS, WRITERS, async () => {
    while (load.running) {
      const number = ++load.writes;
      load.acknowledged.set(number, await insist(() => table.write(server.url, number)));
    }
  });
  const reading = READS.map(async (end) => {
    while (load.running) await insist(() => send(server.url, { path: table.url + end, headers: bearer(table.gm.key) }));
  });
  return { load, finished: Promise.all([writing, ...reading]) };
}

describe('PostgreSQL stopped and started under load', () => {
  it.each(['fast', 'immediate'] as const)(
    'answers only 200 and 503 through a %s stop, and loses nothing',
    async (mode) => {
      const service = serviceAt(server.url);
      const table = await busyTable(service);
      const streams = await Promise.all([table.gm.key, ADMIN_KEY].map((key) => listen(server.url + table.url, key)));
      const { load, finished } = startLoad(table);
      const grows = (count, by) => {
        const target = count() + by;
        return eventually(() => expect(count()).toBeGreaterThan(target));
      };

      for (let outage = 0; outage < 3; outage++) {
        await grows(() => load.acknowledged.size, 100);
        await postgres.stop(mode);
        await grows(() => load.unavailable, 100);
        await eventually(() => service.open.get('/health').expect(503));
        for (const end of ['/events', '/log.csv', '/export', '/audit']) await table.gm.get(table.url + end).expect(503);
        await service.open.get('/v1/rulesets').expect(200);
        await postgres.start();
      }
      load.running = false;
      await finished;

      expect(load.faults).toEqual([]);
      const log = await expectKept(server.url, table, load.acknowledged);
      expect(notesIn(log).size).toBe(load.writes);
      for (const stream of streams) {
        await stream.reaches(log.length);
        expect(stream.ids).toEqual(range(3, log.length));
        stream.close();
      }
      await eventually(() => service.open.get('/health').expect(200));
      expect(server.output()).not.toMatch(/"level":[56]0/);
    },
  );
});
