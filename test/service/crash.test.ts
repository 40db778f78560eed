import { afterEach, describe, expect, it } from 'vitest';
import { spawnService } from '../support/command.js';
import { listen } from '../support/events.js';
import { busyTable, eventually, expectKept, notesIn } from '../support/load.js';
import { freshSettings, ON_POSTGRES, serviceAt } from '../support/service.js';
import { bearer, inParallel, openSocket, requestHead } from '../support/wire.js';

const KILL_ROUNDS = Number(process.env.KILL_ROUNDS ?? 1);
const WRITERS = 16;

const servers = [];
async function start(settings) {
  servers.push(await spawnService(settings));
  return servers.at(-1);
}
afterEach(() => Promise.all(servers.splice(0).map((server) => server.stop('SIGKILL'))));

/** Writers that go on until the server is gone. Each leaves one write whose fate it does not know. */
function writeUntilGone(url, table, acknowledged, nextNumber) {
  return inParallel(WRITERS, WRITERS, async () => {
    for (;;) {
      const number = nextNumber();
      const reply = await table.write(url, number).catch(() => undefined);
      if (!reply) return number;
      expect(reply.status, reply.text).toBe(200);
      acknowledged.set(number, reply);
    }
  });
}

describe('kill -9 under write load', () => {
  it(`loses no acknowledged entry, and starts again unaided (rounds: ${KILL_ROUNDS})`, {
    timeout: 60_000 * KILL_ROUNDS,
  }, async () => {
    const settings = await freshSettings();
    let server = await start(settings);
    const table = await busyTable(serviceAt(server.url));
    const acknowledged = new Map();
    let writes = 0;

    for (let round = 1; round <= KILL_ROUNDS; round++) {
      const enough = acknowledged.size + 50 + ((round * 67) % 200);
      const writing = writeUntilGone(server.url, table, acknowledged, () => ++writes);
      await eventually(() => expect(acknowledged.size).toBeGreaterThan(enough));
      await server.stop('SIGKILL');
      const inDoubt = await writing;

      server = await start(settings);
      await expectKept(server.url, table, acknowledged);
      for (const number of inDoubt) {
        const reply = await table.write(server.url, number);
        expect(reply.status, reply.text).toBe(200);
        acknowledged.set(number, reply);
      }
    }
    const log = await expectKept(server.url, table, acknowledged);
    expect(notesIn(log).size).toBe(acknowledged.size);
    expect(new Set(log.map(({ action }) => action))).toEqual(
      new Set(['create-caster', 'cast', 'take-hit', 'adjust', 'roll', 'note', 'pass-time', 'undo']),
    );
  });
});

describe('SIGTERM', () => {
  it('finishes the requests in flight, ends the streams, and exits with 0', async () => {
    const settings = await freshSettings();
    const server = await start(settings);
    const table = await busyTable(serviceAt(server.url));
    const stream = await listen(server.url + table.url, table.gm.key);
    const acknowledged = new Map();
    let writes = 0;
    const writing = writeUntilGone(server.url, table, acknowledged, () => ++writes);
    await stream.reaches(50);

    // Only now, since a body that stalls for ten seconds is dropped.
    const body = JSON.stringify({ hours: 1, note: 'in flight' });
    const headers = { ...bearer(table.gm.key), 'content-type': 'application/json', 'content-length': body.length };
    const [halfWritten, halfOpened] = [await openSocket(server.url), await openSocket(server.url)];
    await halfWritten.write(requestHead(`POST ${table.url}/pass-time`, headers));
    const streamHead = requestHead(`GET ${table.url}/events`, bearer(table.gm.key));
    await halfOpened.write(streamHead.subarray(0, -2));
    // The answer to a later request shows that both have been read.
    await table.gm.get(table.url).expect(200);

    const stopped = server.stop('SIGTERM');
    await stream.ended;
    await halfWritten.write(body);
    await halfOpened.write(streamHead.subarray(-2));
    expect(await halfWritten.rest()).toMatch(/^HTTP\/1.1 200/);
    expect(await halfOpened.rest()).toMatch(/^HTTP\/1.1 (200|503)/);
    expect(await stopped).toBe(0);
    await writing;

    const log = await expectKept((await start(settings)).url, table, acknowledged);
    const notes = notesIn(log);
    expect(notes).toContain('in flight');
    expect(notes.size).toBe(acknowledged.size + 1);
  });
});

describe.skipIf(ON_POSTGRES)('one DATA_DIR', () => {
  it('tells a second process that it is in use, and leaves the first unharmed', async () => {
    const settings = await freshSettings();
    const first = serviceAt((await start(settings)).url);
    const table = await first.campaign();
    await expect(start(settings)).rejects.toThrow(/ended with 1: .*DATA_DIR: .* is in use by another/);
    await table.caster();
    expect(await table.audit()).toMatchObject({ ok: true, entries: 1 });
  });
});
