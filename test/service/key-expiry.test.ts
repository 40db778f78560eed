import { afterEach, describe, expect, it, vi } from 'vitest';
import { listen } from '../support/events.js';
import { useService } from '../support/service.js';
import { bearer } from '../support/wire.js';

const service = useService();

const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();

afterEach(() => void vi.useRealTimers());

const KEYS = {
  "a campaign's": async (expiresAt) => {
    const table = await service.campaign();
    const { body } = await table.gm.post(`${table.url}/keys`, { name: 'Guest', role: 'gm', expiresAt }).expect(201);
    return { table, guest: service.as(body.key) };
  },
  "a provisioner's": async (expiresAt) => {
    const guest = await service.provisioner({ expiresAt });
    return { table: await service.campaign({}, guest), guest };
  },
};

describe.each(Object.entries(KEYS))('%s key that expires', (_kind, make) => {
  it('works until then, and from then on is refused everywhere, with the reason', async () => {
    const expiresAt = inMinutes(5);
    const { table, guest } = await make(expiresAt);
    const uses = [
      () => guest.post(`${table.url}/notes`, { text: 'Once' }).set('idempotency-key', 'one'),
      ...['', '/log', '/log.csv', '/keys', '/audit', '/export'].map((path) => () => guest.get(table.url + path)),
      () => guest.get('/v1/me'),
    ];
    for (const use of uses) await use().expect(200);
    expect((await guest.get('/v1/me')).body.expiresAt).toBe(expiresAt);
    const stream = await listen(service.url + table.url, guest.key);

    vi.setSystemTime(expiresAt);
    for (const use of uses) expect((await use().expect(401)).body.detail).toBe(`This key expired at ${expiresAt}.`);
    await table.gm.post(`${table.url}/notes`, { text: 'Too late' }).expect(200);
    await stream.ended;
    expect(stream.ids).toEqual([]);
  });

  it.each(['/export', '/log.csv'])('is cut off in the middle of %s', async (path) => {
    const expiresAt = inMinutes(5);
    const { table, guest } = await make(expiresAt);
    await table.gm.post(`${table.url}/notes`, { text: 'Too late' }).expect(200);
    // The key expires as the first line is sent.
    service.app.server.prependOnceListener('request', (_request, reply) => {
      const write = reply.write.bind(reply);
      reply.write = (line) => vi.setSystemTime(expiresAt) && write(line);
    });
    const download = fetch(service.url + table.url + path, { headers: bearer(guest.key) });
    await expect(download.then((reply) => reply.text())).rejects.toThrow(/terminated|fetch failed/);
  });

  it.each(['2020-01-01T00:00:00Z', '2999-12-31T23:59:60Z', 'tomorrow'])('cannot be made for %s', async (expiresAt) => {
    await expect(make(expiresAt)).rejects.toThrow('400');
  });
});

it('lets a guest GM make no GM key that lasts longer, and a provisioner any', async () => {
  const expiresAt = inMinutes(5);
  const expiryOfNew = async ({ table, guest }, fields) =>
    (await guest.post(`${table.url}/keys`, { name: 'Next', role: 'gm', ...fields }).expect(201)).body.expiresAt;
  const guest = await KEYS["a campaign's"](expiresAt);
  const sooner = inMinutes(4);
  expect(await expiryOfNew(guest, {})).toBe(expiresAt);
  expect(await expiryOfNew(guest, { expiresAt: inMinutes(60) })).toBe(expiresAt);
  expect(await expiryOfNew(guest, { expiresAt: sooner })).toBe(sooner);
  expect(await expiryOfNew(guest, { role: 'viewer' })).toBeUndefined();
  expect(await expiryOfNew(await KEYS["a provisioner's"](expiresAt), {})).toBeUndefined();
});
