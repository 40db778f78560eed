import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { describe, expect, it } from 'vitest';
import { rulesets } from '../../src/rules/rulesets/index.js';
import { listen } from '../support/events.js';
import { eventually } from '../support/load.js';
import { ADMIN_KEY, useService } from '../support/service.js';
import { bearer } from '../support/wire.js';

const service = useService();

const NDJSON = 'application/x-ndjson';
const idsOf = async (client, query = '') =>
  (await client.get(`/v1/campaigns${query}`).expect(200)).body.items.map(({ id }) => id);
const exportOf = async ({ gm, url }) =>
  (await fetch(`${service.url}${url}/export`, { headers: bearer(gm.key) })).text();

describe('a provisioner key', () => {
  it('is listed without its secret, and knows itself', async () => {
    const bot = await service.provisioner();
    const { id, provisionerId } = bot;
    const listed = await service.admin.get('/v1/keys').expect(200);
    expect(listed.body.items).toContainEqual(expect.objectContaining({ id, role: 'provisioner', provisionerId }));
    expect(listed.text).not.toContain(bot.key.slice(-20));
    expect((await bot.get('/v1/me')).body).toMatchObject({ role: 'provisioner', provisionerId, campaignId: null });
    await service.admin.post('/v1/keys', { id, name: 'Again', role: 'provisioner' }).expect(409);
    await service.admin.post('/v1/keys', { name: 'A GM of nothing', role: 'gm' }).expect(400);
  });

  it('lists its own campaigns, page by page, and is a GM there for whom the audit vouches', async () => {
    const [bot, other] = [await service.provisioner(), await service.provisioner()];
    const tables = [
      await service.campaign({}, bot),
      await service.campaign({}, other),
      await service.campaign({}, bot),
    ];
    const own = [tables[0].id, tables[2].id].sort();
    expect(await idsOf(bot)).toEqual(own);
    expect(await idsOf(bot, `?limit=1&cursor=${own[0]}`)).toEqual([own[1]]);

    const [table] = tables;
    const { url } = await table.caster('arduin', { ownerId: 'ann' });
    const ann = service.as(bot.key, { 'on-behalf-of': 'ann' });
    await bot.post(`${url}/adjust`, {}).expect(200);
    await ann.post(`${url}/adjust`, {}).expect(200);
    await ann.post('/v1/campaigns', { name: "A player's" }).expect(403);
    expect((await ann.get(`${table.url}/me`)).body).toMatchObject({ role: 'player', casters: [{ url }] });
    expect((await table.log()).slice(1).map(({ actor }) => actor)).toEqual([
      { role: 'gm', via: 'provisioner', keyId: bot.id },
      { role: 'player', userId: 'ann', via: 'provisioner', keyId: bot.id },
    ]);
    expect(await table.audit()).toMatchObject({ ok: true, replayed: 3 });
  });

  it("cannot tell another's campaign from none, nor from its own once that is deleted", async () => {
    const bot = await service.provisioner();
    const [foreign, own] = [await service.campaign(), await service.campaign({}, bot)];
    const answer = async (id) => (await bot.get(`/v1/campaigns/${id}/log`).expect(404)).text.replace(id, 'ID');
    await bot.get(own.url).expect(200);
    await service.db.deleteFrom('campaigns').where('id', '=', own.id).execute();
    for (const id of [own.id, foreign.id]) expect(await answer(id)).toBe(await answer('nowhere'));
    await bot.get('/v1/campaigns/%00').expect(404);

    await bot.post('/v1/campaigns', { id: foreign.id, name: 'Mine now' }).expect(409);
    await service.campaign({ id: own.id });
    await bot.get(own.url).expect(404);
  });

  it('stops at once when revoked, and leaves its campaigns to their own keys and to its next key', async () => {
    const bot = await service.provisioner();
    const table = await service.campaign({}, bot);
    const note = (client) => client.post(`${table.url}/notes`, { text: 'Once' }).set('idempotency-key', 'one');
    const first = await note(bot).expect(200);
    const stream = await listen(service.url + table.url, bot.key);

    await service.admin.delete(`/v1/keys/${bot.id}`).expect(204);
    await note(bot).expect(401);
    await bot.get('/v1/campaigns').expect(401);
    await stream.ended;
    await table.gm.get(table.url).expect(200);

    expect(await idsOf(await service.provisioner({ id: bot.id }))).toEqual([]);
    const next = await service.provisioner({ provisionerId: bot.provisionerId });
    expect(await idsOf(next)).toEqual([table.id]);
    expect((await note(next).expect(200)).text).toBe(first.text);
  });

  it.each([
    ['takes with it', '', 401, 'disabled'],
    ['can leave', '?keepIssued=true', 200, 'active'],
  ])('%s the keys and webhooks that came from it, even where it is no longer a GM', async (_, query, status, state) => {
    const bot = await service.provisioner();
    const sibling = await service.provisioner({ provisionerId: bot.provisionerId });
    const { url, gm } = await service.campaign({}, bot);
    const keyBy = async (maker, role = 'gm') =>
      service.as((await maker.post(`${url}/keys`, { name: 'Made', role, userId: 'ann' }).expect(201)).body.key);
    const child = await keyBy(bot);
    const [issued, others] = [
      [child, await keyBy(child, 'player')],
      [gm, await keyBy(gm), await keyBy(sibling)],
    ];
    for (const [id, maker] of Object.entries({ bot, child, gm }))
      await maker.post(`${url}/webhooks`, { id, url: 'https://receiver.invalid' }).expect(201);
    await service.admin.put(`${url}/provisioner`, { provisionerId: null }).expect(200);
    for (const key of issued) await key.get(url).expect(200);

    await service.admin.delete(`/v1/keys/${bot.id}${query}`).expect(204);
    for (const key of issued) await key.get(url).expect(status);
    for (const key of others) await key.get(url).expect(200);
    expect((await gm.get(`${url}/webhooks`)).body.items.map((each) => each.state)).toEqual([state, state, 'active']);
  });

  it('gains and loses a campaign when the admin says so', async () => {
    const [bot, table] = [await service.provisioner(), await service.campaign()];
    const handOver = (provisionerId) => service.admin.put(`${table.url}/provisioner`, { provisionerId });
    await handOver('nobody').expect(404);
    expect((await handOver(bot.provisionerId).expect(200)).body.provisionerId).toBe(bot.provisionerId);
    await bot.get(table.url).expect(200);
    await handOver(null).expect(200);
    await bot.get(table.url).expect(404);
  });

  it('imports a campaign as its own', async () => {
    const [bot, id] = [await service.provisioner(), randomUUID()];
    const text = await exportOf(await service.campaign());
    await bot.post(`/v1/campaigns/import?id=${id}`).type(NDJSON).send(text).expect(201);
    expect(await idsOf(bot)).toEqual([id]);
  });

  it('keeps the id of an import under way from other provisioners, and loses the import when revoked', async () => {
    const [bot, other, id] = [await service.provisioner(), await service.provisioner(), randomUUID()];
    const [header, trailer] = (await exportOf(await service.campaign())).split('\n');
    const rows = () => service.db.selectFrom('campaigns').select('id').where('id', '=', id).execute();
    const headers = { ...bearer(bot.key), 'content-type': NDJSON };
    const upload = request(`${service.url}/v1/campaigns/import?id=${id}`, { method: 'POST', headers });
    const status = new Promise((resolve) => upload.on('response', (reply) => resolve(reply.resume().statusCode)));
    upload.write(`${header}\n`);
    await eventually(async () => expect(await rows()).toHaveLength(1));

    await other.post('/v1/campaigns', { id, name: 'Mine now' }).expect(409);
    await service.admin.delete(`/v1/keys/${bot.id}`).expect(204);
    upload.end(trailer);
    expect([await status, await rows()]).toEqual([401, []]);
  });
});

describe('a co-GM', () => {
  const coGm = (key, userId = 'cat') => service.as(key, { 'on-behalf-of': userId, 'on-behalf-role': 'gm' });

  it('is named in the log by any key that is a GM, and passes the audit', async () => {
    const bot = await service.provisioner();
    const table = await service.campaign({}, bot);
    for (const key of [table.gm.key, bot.key, ADMIN_KEY])
      await coGm(key).post(`${table.url}/pass-time`, { hours: 1 }).expect(200);
    expect((await table.log()).map(({ actor }) => actor)).toMatchObject(
      ['gm', 'provisioner', 'admin'].map((via) => ({ role: 'gm', userId: 'cat', via })),
    );
    expect(await table.audit()).toMatchObject({ ok: true, replayed: 3 });
    await coGm(ADMIN_KEY).get('/v1/keys').expect(403);
  });

  it('gains nothing by it as a player: no caster, no secret entry and no kept answer', async () => {
    const table = await service.campaign();
    const { name, sheet } = rulesets[0].example;
    const create = (client) =>
      client.post(`${table.url}/casters/${rulesets[0].id}`, { name, sheet }).set('idempotency-key', 'one');
    expect((await create(coGm(table.gm.key)).expect(201)).body.ownerId).toBeFalsy();
    const player = await table.member('player', 'cat');
    await create(player).expect(403);
    expect(await table.log(player)).toEqual([]);
  });

  it('cannot be claimed by a player, or without a name', async () => {
    const table = await service.campaign();
    const { key } = await table.member('player', 'cat');
    await coGm(key).get(table.url).expect(403);
    await service.as(table.gm.key, { 'on-behalf-role': 'gm' }).get(table.url).expect(400);
    await service.as(table.gm.key, { 'on-behalf-of': 'cat', 'on-behalf-role': 'admin' }).get(table.url).expect(400);
  });
});

describe("the host's list of campaigns", () => {
  it("has each log's length, size and latest time", async () => {
    const bot = await service.provisioner();
    const table = await service.campaign({}, bot);
    const listed = async () => (await bot.get('/v1/campaigns')).body.items[0];
    expect(await listed()).toMatchObject({ entries: 0, bytes: 0, lastActivityAt: null });

    await table.caster();
    await table.gm.post(`${table.url}/notes`, { text: 'Ünïcödé 🎲' }).expect(200);
    const log = await table.log();
    const bytes = log.reduce((sum, { hash, ...entry }) => sum + Buffer.byteLength(JSON.stringify(entry)), 0);
    expect(await listed()).toMatchObject({ entries: 2, bytes, lastActivityAt: log[1].at });
  });
});
