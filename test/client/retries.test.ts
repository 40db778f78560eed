import { readFileSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { createClient, unwrap } from '../../src/client/index.js';
import { useService } from '../support/service.js';
import { badNetwork } from './proxy.js';

const service = useService();
afterEach(() => vi.useRealTimers());

async function tableBehind(faults, settings = {}) {
  const campaign = await service.campaign();
  const { url } = await campaign.caster('arduin');
  const network = await badNetwork(service.url, faults);
  const client = createClient({ baseUrl: network.url, key: campaign.gm.key, ...settings });
  const keys = () => network.seen.map(({ headers }) => headers['idempotency-key']);
  return { campaign, network, keys, mira: client.caster(url) };
}

const FIREBALL = { spell: 'Fireball', dice: { check: [15] } };

it.each([[['unsent']], [['reply-lost']], [['reply-cut']], [[{ status: 503 }, 'reply-lost', { status: 429 }]]])(
  'charges a cast once after %j',
  async (faults) => {
    const { campaign, keys, mira } = await tableBehind(faults);
    const result = await unwrap(mira.act('cast', FIREBALL));
    expect(keys()).toEqual(Array(faults.length + 1).fill(keys()[0]));
    expect((await campaign.log()).map(({ action }) => action)).toEqual(['create-caster', 'cast']);
    expect((await unwrap(mira.get())).sheet.manaSpent).toBe(result.costs.mana.total);
  },
);

it("keeps the caller's key, and otherwise makes a new one for each call", async () => {
  const { campaign, keys, mira } = await tableBehind(['reply-lost']);
  await unwrap(mira.act('cast', FIREBALL, { idempotencyKey: 'mine', ifMatch: 1 }));
  await unwrap(mira.act('cast', FIREBALL));
  await unwrap(mira.act('cast', FIREBALL));
  expect(keys().slice(0, 2)).toEqual(['mine', 'mine']);
  expect(await campaign.log()).toHaveLength(4);
});

it('asks again for a menu and a simulation, with no key', async () => {
  const { keys, mira } = await tableBehind(['reply-lost', undefined, 'reply-lost']);
  expect((await unwrap(mira.menu())).items.length).toBeGreaterThan(0);
  expect((await unwrap(mira.simulate({ steps: [{ action: 'cast', input: FIREBALL }], runs: 2 }))).runs).toBe(2);
  expect(keys()).toEqual(Array(4).fill(undefined));
});

it.each([0, 2])('gives up after %i retries', async (retries) => {
  const { network, mira } = await tableBehind(Array(5).fill('unsent'), { retries });
  await expect(mira.get()).rejects.toThrow('fetch failed');
  expect(network.seen).toHaveLength(retries + 1);
});

it('hands over a refusal, a 500 and a very long Retry-After at once', async () => {
  const { network, mira } = await tableBehind([{ status: 500 }, { status: 503, headers: { 'retry-after': '3600' } }]);
  await expect(unwrap(mira.get())).rejects.toMatchObject({ status: 500, problem: undefined });
  await expect(unwrap(mira.get())).rejects.toMatchObject({ status: 503 });
  await expect(unwrap(mira.act('cast', { spell: 'Firebal' }))).rejects.toMatchObject({
    message: expect.stringContaining('Firebal'),
    problem: { code: 'unknown-spell' },
  });
  expect(network.seen).toHaveLength(3);
});

const busy = (retryAfter) =>
  vi.fn(async () => new Response(null, { status: 429, headers: { 'retry-after': retryAfter } }));

it.each(['30', 'Thu, 01 Jan 1970 00:00:30 GMT'])('waits out Retry-After: %s', async (retryAfter) => {
  vi.useFakeTimers({ now: 0 });
  const fetch = busy(retryAfter);
  const call = createClient({ baseUrl: service.url, fetch, retries: 1 }).GET('/health');
  await vi.advanceTimersByTimeAsync(29_999);
  expect(fetch).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(1);
  expect(fetch).toHaveBeenCalledTimes(2);
  expect((await call).response.status).toBe(429);
});

it('stops waiting when aborted', async () => {
  vi.useFakeTimers();
  const fetch = busy('30');
  const leaving = new AbortController();
  const call = createClient({ baseUrl: service.url, fetch }).GET('/health', { signal: leaving.signal });
  await vi.advanceTimersByTimeAsync(1000);
  leaving.abort(new Error('Gone'));
  await expect(call).rejects.toThrow('Gone');
  expect(fetch).toHaveBeenCalledTimes(1);
});

it.each(['', '/v1/magic/'])('repeats exactly what the OpenAPI document makes safe, below "%s"', async (prefix) => {
  vi.useFakeTimers();
  const { paths } = JSON.parse(readFileSync('openapi/openapi.json', 'utf8'));
  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, { parameters = [] }] of Object.entries(operations)) {
      const keyed = parameters.some(({ name, $ref }) => /Idempotency-?Key/.test(name ?? $ref));
      const storesNothing =
        method === 'get' || path.startsWith('/v1/rulesets/') || /\/(preview|menu|simulate)$/.test(path);
      const fetch = busy('1');
      const client = createClient({ baseUrl: service.url + prefix, fetch, retries: 1 });
      await Promise.all([client.request(method, path.replace(/{\w+}/g, 'preview')), vi.runAllTimersAsync()]);
      const sentKeys = fetch.mock.calls.map(([request]) => request.headers.has('idempotency-key'));
      expect(sentKeys, `${method} ${path}`).toEqual(keyed || storesNothing ? [keyed, keyed] : [false]);
    }
  }
});

it("refuses a caster's url that is not a path", () => {
  expect(() => createClient({ baseUrl: service.url }).caster('mira')).toThrow('"mira" is not a caster\'s url.');
});
