import { expect, it } from 'vitest';
import { createClient, unwrap } from '../../src/client/index.js';
import { useService } from '../support/service.js';
import { badNetwork } from './proxy.js';

const service = useService();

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

it("refuses a caster's url that is not a path", () => {
  expect(() => createClient({ baseUrl: service.url }).caster('mira')).toThrow('"mira" is not a caster\'s url.');
});
