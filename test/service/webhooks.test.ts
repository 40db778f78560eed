import { Webhook } from 'standardwebhooks';
import { describe, expect, it } from 'vitest';
import { EntryEvent, TestEvent } from '../../schemas/webhook.js';
import { faultFinder } from '../../src/rules/validation/validate.js';
import { nextEntries } from '../../src/store/outbox.js';
import { webhookBacklog } from '../../src/store/webhooks.js';
import { MOST_FAILURES } from '../../src/webhooks/delivery.js';
import { eventually, range } from '../support/load.js';
import { addWebhook, answering, LOOPBACK, note, startReceiver } from '../support/receiver.js';
import { useService } from '../support/service.js';

const service = useService(LOOPBACK);

async function hooked(answer?, fields = {}) {
  const [table, receiver] = [await service.campaign(), await startReceiver(answer)];
  return { table, receiver, webhook: await addWebhook(table, receiver.url, fields) };
}

describe('keeping webhooks', () => {
  it('shows the secret once, and of the URL only its host', async () => {
    const { receiver, webhook } = await hooked(undefined, { name: 'The bot' });
    expect(webhook.secret).toMatch(/^whsec_[\w+/]{43}=$/);
    expect(await webhook.state()).toEqual({
      id: webhook.id,
      name: 'The bot',
      host: `127.0.0.1:${receiver.port}`,
      format: 'json',
      visibility: 'public',
      createdAt: webhook.createdAt,
      state: 'active',
      failures: 0,
      backlog: 0,
    });
  });

  it.each([
    'a.invalid/token',
    'ftp://a.invalid/token',
    'https://user:token@a.invalid/',
    `https://a.invalid/${'token'.repeat(400)}`,
    'https://a.invalid/token\0',
  ])('refuses bad URL number %#, without quoting it', async (url) => {
    const table = await service.campaign();
    expect((await table.gm.post(`${table.url}/webhooks`, { url }).expect(400)).text).not.toContain('token');
    expect((await table.gm.get(`${table.url}/webhooks`)).body.items).toEqual([]);
  });

  it('keeps ten in a campaign, each with an id of its own', async () => {
    const table = await service.campaign();
    const add = (id) => table.gm.post(`${table.url}/webhooks`, { id: `${id}`, url: 'https://a.invalid/' });
    for (const id of range(1, 10)) await add(id).expect(201);
    await add(1).expect(409);
    expect((await add(11).expect(422)).body.code).toBe('too-many-webhooks');
    await table.gm.delete(`${table.url}/webhooks/1`).expect(204);
    await add(11).expect(201);
  });

  it("finds no webhook of another campaign's", async () => {
    const { webhook } = await hooked();
    const { gm, url } = await service.campaign();
    for (const end of ['test', 'resume']) await gm.post(`${url}/webhooks/${webhook.id}/${end}`).expect(404);
    await gm.delete(`${url}/webhooks/${webhook.id}`).expect(404);
  });

  it('deletes them with their campaign, so that a new one of that id has none', async () => {
    const { table } = await hooked();
    await table.gm.delete(`${table.url}?confirm=${table.id}`).expect(204);
    const again = await service.campaign({ id: table.id });
    expect((await again.gm.get(`${again.url}/webhooks`)).body.items).toEqual([]);
  });
});

describe('deliveries', () => {
  it("are the entries from the webhook's creation on, in order, and the specification's library verifies them", async () => {
    const [table, receiver] = [await service.campaign(), await startReceiver()];
    const caster = await table.caster();
    const webhook = await addWebhook(table, `${receiver.url}?token=1`, { visibility: 'gm' });
    await table.gm.post(`${caster.url}/cast`, { spell: 'Magic Missile' }).expect(200);
    await Promise.all(range(1, 20).map((number) => note(table, `Fée 🔮 ${number}`)));
    await webhook.becomes({ backlog: 0, lastDeliveredAt: expect.any(String) });

    const events = receiver.posts.map(({ body, headers }) => new Webhook(webhook.secret).verify(body, headers));
    const entries = (await table.log()).slice(1);
    expect(events).toEqual(
      entries.map((data) => ({ type: 'entry.created', timestamp: data.at, campaignId: table.id, data })),
    );
    expect(events.flatMap((event) => faultFinder(EntryEvent)(event) ?? [])).toEqual([]);
    expect(new Set(receiver.posts.map(({ headers }) => headers['webhook-id'])).size).toBe(21);
    const [{ body, headers, path }] = receiver.posts;
    expect(path).toBe('/hook?token=1');
    expect(() => new Webhook(webhook.secret).verify(`${body} `, headers)).toThrow();
  });

  it('abridge a large entry as the log of a viewer does', async () => {
    const { table, receiver } = await hooked();
    const spells = range(1, 200).map((number) => ({ name: `Spell ${number}`, level: 1, description: 'x'.repeat(500) }));
    await table.gm.post(`${table.url}/rulesets/arduin/spells/import`, spells).expect(200);
    await receiver.has(1);
    expect(receiver.posts[0].json.data.abridged).toBe(true);
    expect([receiver.posts[0].json.data]).toEqual(await table.log(await table.member('viewer')));
  });

  it('pass over many secret entries in a step, and no public one among them', async () => {
    const { table, receiver, webhook } = await hooked(answering(410));
    await note(table);
    await webhook.becomes({ state: 'disabled' });
    const secrets = (count) => Promise.all(range(1, count).map(() => note(table, 'Hush', { visibility: 'gm' })));
    for (const count of [300, 2]) {
      await secrets(count);
      await note(table);
    }
    await secrets(3);

    const row = service.db.selectFrom('webhooks').selectAll().where('id', '=', webhook.id);
    const nextAfter = async (done_seq) => {
      await service.db.updateTable('webhooks').set({ done_seq, lease: 'held' }).where('id', '=', webhook.id).execute();
      const [read] = await nextEntries(service.db, await row.execute());
      return (await read()).seq;
    };
    const steps = [];
    for (const done of [1, 257, 302, 305, 0]) steps.push(await nextAfter(done));
    expect(steps).toEqual([257, 302, 305, 308, 1]);

    receiver.answer = answering(204);
    await webhook.resume();
    await webhook.becomes({ backlog: 0 });
    expect(receiver.seqs()).toEqual([1, 1, 302, 305]);
  });

  it('repeat a failed entry under the same id, no sooner than asked, and hold back those after it', async () => {
    const { table, receiver, webhook } = await hooked((response, { json }) =>
      (json.data.seq === 1 && receiver.posts.length === 1 ? answering(503, { 'retry-after': 2 }) : answering(200))(
        response,
      ),
    );
    for (const _ of range(1, 3)) await note(table);
    await webhook.becomes({ state: 'active', failures: 0, backlog: 0 });
    const [first, second] = receiver.posts;
    expect(receiver.seqs()).toEqual([1, 1, 2, 3]);
    expect(second.headers['webhook-id']).toBe(first.headers['webhook-id']);
    expect(second.at - first.at).toBeGreaterThanOrEqual(1990);
  });

  it('follow no redirect', async () => {
    const target = await startReceiver();
    const { table, webhook } = await hooked(answering(307, { location: target.url }));
    await note(table);
    await webhook.becomes({ state: 'retrying', reason: expect.stringMatching(/307.*not followed/), backlog: 1 });
    expect(target.connections).toBe(0);
  });

  it('stop at a 410, and go on where they stopped when resumed', async () => {
    const { table, receiver, webhook } = await hooked(answering(410));
    await note(table);
    await webhook.becomes({ state: 'disabled', reason: 'The receiver answered 410 Gone.' });
    await note(table);
    receiver.answer = answering(204);
    expect(await webhook.resume()).toMatchObject({ state: 'active', backlog: 2 });
    await webhook.becomes({ backlog: 0 });
    expect(receiver.seqs()).toEqual([1, 1, 2]);
  });

  it('stop when the retries are used up, and say why', async () => {
    const { table, webhook } = await hooked(answering(500, {}, 'What the receiver wrote'));
    const failures = MOST_FAILURES - 1;
    await service.db.updateTable('webhooks').set({ failures }).where('id', '=', webhook.id).execute();
    await note(table);
    await webhook.becomes({ state: 'disabled', reason: 'The receiver answered 500 Internal Server Error.' });
  });

  it('to a receiver that hangs hold up no write and no other webhook, and end with its deletion', async () => {
    const held = [];
    const { table, receiver, webhook } = await hooked((response) => held.push(response));
    const quick = await startReceiver();
    const other = await addWebhook(table, quick.url);
    for (const _ of range(1, 3)) await note(table);
    await Promise.all([receiver.has(1), other.becomes({ backlog: 0 })]);
    expect(await webhookBacklog(service.db)).toBe(3);

    const row = () => service.db.selectFrom('webhooks').selectAll().where('id', '=', webhook.id).executeTakeFirst();
    const leased = await row();
    await eventually(async () => expect((await row()).due_ms).toBeGreaterThan(leased.due_ms));
    expect((await row()).lease, 'renewed, not taken anew').toBe(leased.lease);

    await table.gm.delete(webhook.path).expect(204);
    for (const response of held) response.end();
    await quick.reaches(await note(table));
    expect(new Set(receiver.seqs())).toEqual(new Set([1]));
  });
});

describe('a test delivery', () => {
  it('is signed, goes ahead of the backlog, and writes no entry', async () => {
    const { table, receiver, webhook } = await hooked((response, { json }) => json.data.seq || response.end());
    await note(table);
    expect(await webhook.test()).toEqual({ ok: true, status: 200 });
    const { body, headers } = receiver.posts.find(({ json }) => json.type === 'webhook.test');
    expect(faultFinder(TestEvent)(new Webhook(webhook.secret).verify(body, headers))).toBeUndefined();
    expect(await table.log()).toHaveLength(1);
  });

  it('says what went wrong, and leaves the state alone', async () => {
    const { receiver, webhook } = await hooked(answering(410));
    expect(await webhook.test()).toEqual({ ok: false, status: 410, reason: 'The receiver answered 410 Gone.' });
    receiver.setDown(true);
    expect(await webhook.test()).toEqual({ ok: false, reason: expect.stringContaining('connection') });
    expect(await webhook.state()).toMatchObject({ state: 'active', failures: 0 });
  });

  it('cannot be used to flood a receiver', async () => {
    const { table, receiver, webhook } = await hooked();
    const replies = await Promise.all(range(1, 31).map(() => table.gm.post(`${webhook.path}/test`)));
    expect([replies.filter(({ status }) => status === 429).length, receiver.posts.length]).toEqual([1, 30]);
  });
});

describe('the format discord', () => {
  const DISCORD = { format: 'discord' };
  const contentsAt = (receiver) => receiver.posts.map(({ json }) => json.content);

  it('posts each public summary as text that pings nobody, and asks to hear that it was saved', async () => {
    const [table, receiver] = [await service.campaign(), await startReceiver()];
    const webhook = await addWebhook(table, `${receiver.url}?thread_id=7&wait=false`, DISCORD);
    await note(table, 'Hush', { visibility: 'gm' });
    await note(table, '@everyone *run*');
    await webhook.becomes({ backlog: 0 });
    expect(receiver.posts.map(({ path, json }) => [path, json])).toEqual([
      ['/hook?thread_id=7&wait=true', { content: '\\@everyone \\*run\\*', allowed_mentions: { parse: [] }, flags: 4 }],
    ]);
    expect(receiver.posts[0].headers['user-agent']).toMatch(/^DiscordBot \(castwright, [\d.]+\)$/);
  });

  it("marks a player's note, so that it cannot pass for a cast", async () => {
    const { table, receiver } = await hooked(undefined, DISCORD);
    await note(table, 'Mira casts Wish.', {}, await table.member('player', 'ann'));
    await receiver.has(1);
    expect(contentsAt(receiver)).toEqual(["**A player's note:** Mira casts Wish."]);
  });

  it.each([
    ['a 429', answering(429, {}, { retry_after: 1.5, global: false }), ['One', 'One', 'Two']],
    ['its last post', answering(200, { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset-after': 1.5 }), ['One', 'Two']],
  ])('waits as long as it is told after %s', async (_what, first, contents) => {
    const answers = [first];
    const { table, receiver, webhook } = await hooked((reply) => (answers.shift() ?? answering(200))(reply), DISCORD);
    for (const text of ['One', 'Two']) await note(table, text);
    await webhook.becomes({ state: 'active', backlog: 0 });
    expect(contentsAt(receiver)).toEqual(contents);
    expect(receiver.posts[1].at - receiver.posts[0].at).toBeGreaterThanOrEqual(1490);
  });

  it('never posts again to a webhook that Discord does not know', async () => {
    const { table, receiver, webhook } = await hooked(answering(404, {}, { code: 10_015 }), DISCORD);
    await note(table);
    await webhook.becomes({ state: 'disabled', reason: expect.stringContaining('deleted') });
    expect(receiver.posts).toHaveLength(1);
  });

  it.each([200_000, 50_006])('is not held up by a message that Discord refuses with the code %i', async (code) => {
    const { table, receiver, webhook } = await hooked(
      (response, { json }) => (json.content === 'Rude' ? answering(400, {}, { code }) : answering(200))(response),
      DISCORD,
    );
    for (const text of ['Rude', 'Polite']) await note(table, text);
    await webhook.becomes({ state: 'active', backlog: 0 });
    expect(contentsAt(receiver)).toEqual(['Rude', expect.stringContaining('blocked an entry'), 'Polite']);
  });
});
