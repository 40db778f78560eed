import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { spawnServer } from '../../scripts/service-process.js';
import { listen } from '../support/events.js';
import { range, wholeLog } from '../support/load.js';
import { freshSettings, serviceAt } from '../support/service.js';
import { inParallel, post } from '../support/wire.js';

let servers = [];
let [one, other] = [] as ReturnType<typeof serviceAt>[];

beforeAll(async () => {
  const settings = await freshSettings();
  // Both at once, on an empty database, so that they race to migrate it.
  const starts = await Promise.allSettled([spawnServer(settings), spawnServer(settings)]);
  servers = starts.flatMap((start) => (start.status === 'fulfilled' ? start.value : []));
  expect(starts.filter(({ status }) => status === 'rejected')).toEqual([]);
  [one, other] = servers.map(({ url }) => serviceAt(url));
});
afterAll(() => Promise.all(servers.map((server) => server.stop())));

const CAST = { spell: 'Magic Missile', dice: { check: [19] } };

describe('racing casts on one caster', () => {
  it('rolls once for each of 1,000 idempotency keys, each sent to both servers, with no gap in seq', async () => {
    const table = await one.campaign();
    const { url } = await table.caster('enervation', { sheet: { level: 9 } });
    const cast = (server, number) =>
      post(
        server.url,
        `${url}/cast`,
        table.gm.key,
        { spell: 'Magic Missile', note: `${number}` },
        { 'idempotency-key': `${number}` },
      );
    const pairs = await inParallel(1000, 25, (number) => Promise.all([cast(one, number), cast(other, number)]));

    const log = await wholeLog(one.url, table);
    expect(log.map(({ seq }) => seq)).toEqual(range(1, 1001));
    for (const [number, [first, second]] of pairs.entries()) {
      expect([first.status, second.status, second.text]).toEqual([200, 200, first.text]);
      expect(log[first.body.entry.seq - 1]).toMatchObject({ note: `${number}`, result: { rolls: first.body.rolls } });
    }
    expect(await table.audit()).toMatchObject({ ok: true, entries: 1001 });
  });

  it('spends a pool to its end and no further, in 1,000 casts', async () => {
    const table = await one.campaign();
    const { url, pools } = await table.caster('arduin', {
      sheet: { classes: [{ class: 'wizard', level: 20 }], abilities: { intelligence: 30 }, will: 12 },
    });
    const replies = await inParallel(1000, 50, (number) =>
      post(servers[number % 2].url, `${url}/cast`, table.gm.key, CAST),
    );

    const paid = replies.filter(({ status }) => status === 200).map(({ body }) => body);
    const cost = paid[0].costs.mana.total;
    const left = paid.sort((a, b) => a.entry.seq - b.entry.seq).map((result) => result.pools.mana.current);
    expect(left).toEqual(
      range(1, Math.floor(pools.mana.current / cost)).map((casts) => pools.mana.current - casts * cost),
    );
    expect(replies.filter(({ status }) => status === 422)).toHaveLength(1000 - paid.length);
    expect((await other.admin.get(url)).body.pools.mana.current).toBe(left.at(-1));
    expect(await table.audit()).toMatchObject({ ok: true, entries: paid.length + 1 });
  });

  it('starves neither server: one with a single client is served while the other has forty', async () => {
    const table = await one.campaign();
    const { url } = await table.caster();
    const write = async (server) =>
      expect((await post(server.url, `${url}/adjust`, table.gm.key, {})).status).toBe(200);
    for (const [crowded, quiet] of [servers, servers.toReversed()]) {
      let served = 0;
      // The crowd does not let up until the single client is done.
      const crowd = inParallel(40, 40, async () => {
        while (served < 30) await write(crowded);
      });
      for (; served < 30; served++) await write(quiet);
      await crowd;
    }
    expect(await table.audit()).toMatchObject({ ok: true });
  });
});

describe('what one server changes, the other knows at once', () => {
  it('refuses a revoked key on every kind of route, and ends its stream', async () => {
    const table = await one.campaign();
    const { url } = await table.caster('arduin', { ownerId: 'ann' });
    const uses = [
      (client) => client.get(url),
      (client) => client.get('/v1/me'),
      (client) => client.get(`${table.url}/log`),
      (client) => client.get(`${table.url}/log.csv`),
      (client) => client.get(`${table.url}/casters`),
      (client) => client.post(`${url}/cast/preview`, { spell: 'Web' }),
      (client) => client.post(`${url}/adjust`, {}).set('idempotency-key', 'repeated'),
    ];
    for (const use of uses) {
      const { key, id } = await table.member('player', 'ann');
      await use(other.as(key)).expect(200);
      await table.gm.delete(`${table.url}/keys/${id}`).expect(204);
      await use(other.as(key)).expect(401);

      const bot = await one.provisioner();
      await one.admin.put(`${table.url}/provisioner`, { provisionerId: bot.provisionerId }).expect(200);
      await use(other.as(bot.key)).expect(200);
      await one.admin.delete(`/v1/keys/${bot.id}`).expect(204);
      await use(other.as(bot.key)).expect(401);
    }

    const revoked = await table.member('player', 'ann');
    await other.as(revoked.key).post(`${url}/adjust`, { wrong: 1 }).expect(400);
    await table.gm.delete(`${table.url}/keys/${revoked.id}`).expect(204);
    await other.as(revoked.key).post(`${url}/adjust`, { wrong: 1 }).expect(401);

    const { key, id } = await table.member('viewer');
    const stream = await listen(other.url + table.url, key);
    await table.gm.delete(`${table.url}/keys/${id}`).expect(204);
    await table.gm.post(`${url}/adjust`, {}).expect(200);
    await stream.ended;
    expect(stream.ids).toEqual([]);
  });

  it('never previews, refuses or permits from stale state', async () => {
    const table = await one.campaign();
    const { url } = await table.caster('arduin', { ownerId: 'ann' });
    const [ann, gm] = [other.as((await table.member('player', 'ann')).key), other.as(table.gm.key)];
    const preview = () => ann.post(`${url}/cast/preview`, { spell: 'Web' });
    const options = `${table.url}/rulesets/arduin/options`;
    for (const on of [true, false, true, false]) {
      await table.gm.patch(url, { sheet: { manaSpent: on ? 0 : 1000 } }).expect(200);
      await preview().expect(on ? 200 : 422);
      await table.gm.patch(url, { sheet: { manaSpent: on ? 1000 : 0 } }).expect(200);
      await gm.post(`${url}/cast`, CAST).expect(on ? 422 : 200);
      await table.gm.patch(options, { natural20Succeeds: on }).expect(200);
      expect((await gm.get(options)).text).toContain(`"natural20Succeeds":${on}`);
      await table.gm.patch(url, { sheet: { manaSpent: 0 } }).expect(200);
      await table.gm.patch(table.url, { playersMaySupplyDice: on }).expect(200);
      await ann.post(`${url}/cast`, CAST).expect(on ? 200 : 403);

      const spell = `${table.url}/rulesets/arduin/spells/Frost%20Dart`;
      await (on ? table.gm.put(spell, { level: 1 }) : table.gm.delete(spell));
      await ann.post(`${url}/cast/preview`, { spell: 'Frost Dart' }).expect(on ? 200 : 422);
    }
  });

  it('does not take a new campaign for the deleted one whose id it has', async () => {
    const table = await one.campaign();
    const { url } = await table.caster();
    await other.as(table.gm.key).get(url).expect(200);
    await table.gm.delete(`${table.url}?confirm=${table.id}`).expect(204);
    await (await one.campaign({ id: table.id })).caster('okeefe');
    await other.as(table.gm.key).get(`${table.url}/log`).expect(401);
    await other.admin.get(url).expect(404);
  });

  it('streams the writes of both servers from each, in order', async () => {
    const table = await one.campaign();
    const { url } = await table.caster();
    const streams = await Promise.all(servers.map((server) => listen(server.url + table.url, table.gm.key)));
    await inParallel(200, 10, (number) => post(servers[number % 2].url, `${url}/adjust`, table.gm.key, {}));
    for (const stream of streams) {
      await stream.reaches(201);
      expect(stream.ids).toEqual(range(2, 201));
      stream.close();
    }
  });
});
