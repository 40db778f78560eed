// What one client can make the service hold.
import { describe, expect, it } from 'vitest';
import { useService } from '../support/service.js';
import { inParallel, openSocket, post, requestHead } from '../support/wire.js';

const service = useService();
const POOLS = '/v1/rulesets/enervation/pools';
const MIB = 1024 * 1024;

async function stalledUpload(length) {
  const { write, rest } = await openSocket(service.url);
  await write(requestHead(`POST ${POOLS}`, { 'content-type': 'application/json', 'content-length': length }));
  void write(Buffer.alloc(length - 10, ' '));
  return { reply: rest() };
}

describe('a body that stops arriving', () => {
  it('is dropped, holds only its share of memory, and keeps nobody else out', async () => {
    const sockets = [];
    const collect = (socket) => sockets.push(socket);
    service.app.server.on('connection', collect);
    const stalled = await inParallel(48, 48, () => stalledUpload(MIB));
    stalled.push(await stalledUpload(100));
    service.app.server.off('connection', collect);

    expect((await post(service.url, POOLS, '', { sheet: { level: 1 } })).status).toBe(200);
    const held = sockets.filter(({ destroyed }) => !destroyed).reduce((sum, { bytesRead }) => sum + bytesRead, 0);
    expect(held).toBeLessThan(36 * MIB);
    const memorized = Array.from({ length: 900 }, () => 'x'.repeat(200));
    expect((await post(service.url, POOLS, '', { sheet: { level: 1, memorized } })).status).toBe(200);
    for (const { reply } of stalled) expect(await reply).toMatch(/^HTTP\/1.1 408 .*"timed-out"/s);
  });
});

describe('a party of very large sheets', () => {
  const names = Array.from({ length: 830 }, (_, index) => `${index}${'火'.repeat(196)}`);
  const sheet = { level: 9, memorized: names };

  it('is listed in pages of a few megabytes, and passes time up to a stated size', async () => {
    const table = await service.campaign();
    await inParallel(52, 4, (index) => table.caster('enervation', { id: `c${index + 10}`, sheet, ownerId: 'ann' }));
    const ids = [];
    for (let cursor = ''; cursor !== null && ids.length < 10; ) {
      const { body, text } = await table.gm.get(`${table.url}/casters?cursor=${cursor}`).expect(200);
      expect(Buffer.byteLength(text)).toBeLessThan(3 * MIB);
      ids.push(...body.items.map(({ id }) => id));
      cursor = body.next;
    }
    expect(ids).toEqual(ids.map((_, index) => `c${index + 10}`));
    const stranger = await table.member('player', 'bob');
    expect((await stranger.get(`${table.url}/casters`)).body).toMatchObject({ items: { length: 52 }, next: null });

    const { body } = await table.gm.post(`${table.url}/pass-time`, { hours: 1 }).expect(422);
    expect(body).toMatchObject({ code: 'party-too-large', detail: expect.stringContaining('24 MiB') });
    const some = await table.gm.post(`${table.url}/pass-time`, { hours: 1, casterIds: ids }).expect(200);
    expect(some.body.items.map(({ casterId }) => casterId)).toEqual(ids);
  });
});
