import { describe, expect, it, onTestFinished } from 'vitest';
import { startPgBouncer } from '../../scripts/postgres.js';
import { spawnService } from '../support/command.js';
import { range } from '../support/load.js';
import { addLastingWebhook, answering, hanging, LOOPBACK, note, startReceiver } from '../support/receiver.js';
import { freshSettings, ON_POSTGRES, serviceAt } from '../support/service.js';

async function start(settings) {
  const server = await spawnService({ ...LOOPBACK, ...settings });
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  return { ...server, ...serviceAt(server.url) };
}

/** On PostgreSQL, behind a pooler that gives nearly every statement another session. */
async function sharedSettings() {
  const settings = await freshSettings();
  if (!ON_POSTGRES) return settings;
  const pooler = await startPgBouncer(settings.DATABASE_URL, ['server_round_robin = 1', 'default_pool_size = 3']);
  onTestFinished(pooler.destroy);
  return { ...settings, DATABASE_URL: pooler.through(settings.DATABASE_URL) };
}

describe('a webhook', () => {
  it("loses no entry and keeps their order through the receiver's outage, kill -9 and, on PostgreSQL, two servers", async () => {
    const settings = await sharedSettings();
    const taken = [];
    let hangsAt = 15;
    const receiver = await startReceiver((response, { json: { data } }) => {
      if (data.seq === hangsAt) return;
      taken.push(data.seq);
      response.end();
    });
    const startAll = () => Promise.all(range(1, ON_POSTGRES ? 2 : 1).map(() => start(settings)));
    let servers = await startAll();
    const table = await servers[0].campaign();
    const webhook = await addLastingWebhook(table, receiver.url);
    const gmAt = (number) => servers[number % servers.length].as(table.gm.key);
    const write = (count) => Promise.all(range(1, count).map((number) => note(table, 'A note', {}, gmAt(number))));

    await write(10);
    await webhook.becomes({ backlog: 0 });
    receiver.setDown(true);
    await write(10);
    await webhook.becomes({ state: 'retrying', backlog: 10 });
    receiver.setDown(false);

    // They die with an entry on its way, and so with the lease in hand.
    await receiver.reaches(hangsAt);
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    hangsAt = 0;
    servers = await startAll();
    await write(40);
    await receiver.reaches(21);
    await write(40);
    await webhook.becomes({ state: 'active', backlog: 0 }, gmAt(1));
    expect([...new Set(taken)]).toEqual(range(1, 100));
    // Nothing before the crash is replayed. Only a server that stalls for a whole lease repeats an entry.
    expect(taken.length).toBeLessThan(105);
  });

  it('does not hold up a SIGTERM, and is refused once its address is no longer listed', async () => {
    const settings = await freshSettings();
    const receiver = await startReceiver(hanging);
    const first = await start(settings);
    const table = await first.campaign();
    const webhook = await addLastingWebhook(table, receiver.url);
    await note(table);
    const testing = webhook.test();
    await receiver.has(2);
    expect(await first.stop('SIGTERM')).toBe(0);
    expect(await testing).toMatchObject({ ok: false });
    expect(first.output()).not.toContain('"level"');

    receiver.answer = answering(204);
    const { connections } = receiver;
    const second = await start({ ...settings, WEBHOOK_HOSTS: '' });
    const refused = { state: 'retrying', backlog: 1, reason: expect.stringContaining('private network') };
    await webhook.becomes(refused, second.as(table.gm.key));
    const again = await second.as(table.gm.key).post(`${table.url}/webhooks`, { url: receiver.url }).expect(422);
    expect([again.body.code, receiver.connections]).toEqual(['private-address', connections]);
  });
});
