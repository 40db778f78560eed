import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { listen } from '../support/events.js';
import { eventually, range, wholeLog } from '../support/load.js';
import { ADMIN_KEY, useService } from '../support/service.js';
import { bearer, inParallel, openSocket, post, requestHead } from '../support/wire.js';

const service = useService();

async function playing() {
  const table = await service.campaign();
  const caster = await table.caster();
  return {
    ...table,
    write: (input = {}) => post(service.url, `${caster.url}/adjust`, table.gm.key, input),
    listen: (key = table.gm.key, headers = {}) => listen(service.url + table.url, key, headers),
  };
}

describe('a stream of events', () => {
  it('starts now, and sends each entry as the log has it, with its seq as the id', async () => {
    const table = await playing();
    await table.write();
    const stream = await table.listen();
    expect(stream.response.headers.get('content-type')).toMatch(/^text\/event-stream/);
    expect(stream.response.headers.get('starts-after-seq')).toBe('2');
    await table.write({ note: 'Two\n\nid: 99\r\ndata: lines' });
    await table.write();
    await stream.reaches(4);
    expect(stream.ids).toEqual([3, 4]);
    expect(stream.entries).toEqual((await table.log()).slice(2));
    stream.close();
  });

  it('resumes with no gap and no repeat, again and again, while others write', async () => {
    const table = await playing();
    const last = 601;
    const writing = inParallel(last - 1, 8, () => table.write());
    const seen = [];
    while (seen.at(-1) !== last) {
      const from = seen.at(-1) ?? 0;
      const stream = await table.listen(table.gm.key, { 'last-event-id': String(from) });
      await stream.reaches(Math.min(last, from + 20));
      seen.push(...stream.ids.slice(0, 45));
      stream.close();
    }
    await writing;
    expect(seen).toEqual(range(1, last));
  });

  it('reads on past whole pages of entries that its reader may not see', async () => {
    const table = await playing();
    await inParallel(250, 8, () => table.write({ visibility: 'gm' }));
    await table.write();
    const stream = await table.listen((await table.member('viewer')).key, { 'last-event-id': '0' });
    await stream.reaches(252);
    expect(stream.ids).toEqual([252]);
    stream.close();
  });

  it('sends a viewer nothing, not even a keep-alive, because a secret entry was written', async () => {
    const table = await playing();
    const headers = bearer((await table.member('viewer')).key);
    const opened = performance.now();
    const reader = (await fetch(`${service.url}${table.url}/events`, { headers })).body.getReader();
    const heard = async () => (await reader.read()) && performance.now();
    await heard();
    let writing = true;
    const secrets = (async () => {
      while (writing) await table.write({ visibility: 'gm' }).then(() => setTimeout(100));
    })();
    // Under a steady run of secrets it still waits its whole four seconds. A busy machine only makes that longer.
    expect((await heard()) - opened).toBeGreaterThanOrEqual(4000);
    writing = false;
    await Promise.all([secrets, reader.cancel()]);
  });

  it.each(['2', '-1', '0.5', 'latest'])('refuses to resume from %s in a log of one entry', async (id) => {
    const table = await playing();
    await table.gm.get(`${table.url}/events`).set('last-event-id', id).expect(400);
  });

  it('ends when its key is revoked, with nothing that was written afterwards', async () => {
    const table = await playing();
    const viewer = await table.member('viewer');
    const [revoked, other] = [await table.listen(viewer.key), await table.listen()];
    await table.write();
    await revoked.reaches(2);
    await table.gm.delete(`${table.url}/keys/${viewer.id}`).expect(204);
    await table.write();
    await revoked.ended;
    await other.reaches(3);
    expect([revoked.ids, other.ids]).toEqual([[2], [2, 3]]);
    other.close();
  });

  it('ends when its campaign is deleted', async () => {
    const table = await playing();
    const streams = [await table.listen(), await table.listen(ADMIN_KEY)];
    await table.gm.delete(`${table.url}?confirm=${table.id}`).expect(204);
    await Promise.all(streams.map(({ ended }) => ended));
    expect(streams.flatMap(({ ids }) => ids)).toEqual([]);
  });

  it('drops a reader who takes nothing, while the others get everything', async () => {
    const table = await playing();
    const accepted = once(service.app.server, 'connection');
    const slow = await openSocket(service.url);
    const [serverSide] = await accepted;
    await slow.write(requestHead(`GET ${table.url}/events`, { ...bearer(table.gm.key), 'last-event-id': 0 }));
    const quick = await table.listen(table.gm.key, { 'last-event-id': '0' });

    // Entries of half a megabyte: first until the system's buffers are full, and then a backlog.
    const rows = range(1, 50).map((face) => ({ from: face, to: face, text: 'x'.repeat(10_000) }));
    const writeLarge = () =>
      table.gm.put(`${table.url}/rulesets/arduin/tables/minor-mishap`, { dice: '1d50', rows }).expect(200);
    while (serverSide.writableLength === 0) await writeLarge();
    for (let more = 0; more < 20; more++) await writeLarge();
    expect(serverSide.writableLength).toBeLessThan(5_000_000);

    // The socket's own time-out does the dropping, so the test can bring it forward.
    expect(serverSide.timeout).toBe(10_000);
    serverSide.setTimeout(100);
    await eventually(() => expect(serverSide.destroyed).toBe(true));
    const { seq } = (await table.write()).body.entry;
    await quick.reaches(seq);
    expect(quick.ids).toEqual((await wholeLog(service.url, table)).map((entry) => entry.seq));
    expect(await slow.rest()).not.toContain(`id: ${seq - 1}\n`);
    quick.close();
  });
});
