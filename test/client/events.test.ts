import { expect, it, vi } from 'vitest';
import { createClient } from '../../src/client/index.js';
import { eventually } from '../support/load.js';
import { useService } from '../support/service.js';
import { follow } from './follow.js';
import { badNetwork } from './proxy.js';

const service = useService();

async function tableBehind(faults = []) {
  const campaign = await service.campaign();
  const { url } = await campaign.caster();
  const network = await badNetwork(service.url, faults);
  const client = createClient({ baseUrl: network.url, key: campaign.gm.key });
  const write = () => campaign.gm.post(`${url}/pass-time`, { minutes: 1 }).expect(200);
  return { campaign, network, client, write };
}

it('loses nothing when dropped before its first entry, and ends quietly when aborted', async () => {
  const { campaign, network, client, write } = await tableBehind([undefined, { status: 502 }]);
  const feed = follow(client, campaign.id);
  await eventually(() => expect(feed.states).toEqual(['open']));
  network.drop();
  await write();
  await eventually(() => expect(feed.seqs).toEqual([2]));
  feed.stop();
  await feed.ended;
  expect(feed.states).toEqual(['open', 'reconnecting', 'open']);
});

it('has no gap and no repeat, however it is cut', async () => {
  const { campaign, network, client, write } = await tableBehind(['reply-cut', 'unsent', { status: 429 }, 'reply-cut']);
  for (let count = 0; count < 8; count++) await write();
  const feed = follow(client, campaign.id, 0);
  for (const reached of [9, 13, 17]) {
    await eventually(() => expect(feed.seqs.at(-1)).toBeGreaterThanOrEqual(reached));
    await Promise.all([write(), write()]);
    network.drop();
    await Promise.all([write(), write()]);
  }
  await eventually(() => expect(feed.seqs).toEqual(Array.from({ length: 21 }, (_, index) => index + 1)));
});

it('hangs up when the loop is left', async () => {
  const { gm, id, caster } = await service.campaign();
  await caster();
  const fetch = vi.fn(globalThis.fetch);
  const entries = createClient({ baseUrl: service.url, key: gm.key, fetch }).events(id, { after: 0 });
  expect((await entries.next()).value.action).toBe('create-caster');
  await entries.return();
  expect(fetch.mock.calls[0][0].signal.aborted).toBe(true);
});

it('ends with the reason when it is refused', async () => {
  const { gm, id, member } = await service.campaign();
  const first = (settings, campaignId = id, options = {}) =>
    createClient({ baseUrl: service.url, key: gm.key, ...settings })
      .events(campaignId, options)
      .next();
  const viewer = await member('viewer');
  await expect(first({}, id, { after: 99 })).rejects.toThrow('Last-Event-ID');
  await expect(first({ key: 'wrong' })).rejects.toMatchObject({ name: 'CastwrightError', status: 401 });
  await expect(first({ key: viewer.key, onBehalfOf: 'ann' })).rejects.toThrow('on behalf of a player');
  await expect(first({}, 'another')).rejects.toMatchObject({ status: 404 });
});

it('ends when its key is revoked', async () => {
  const { gm, id, url, member } = await service.campaign();
  const viewer = await member('viewer');
  const feed = follow(createClient({ baseUrl: service.url, key: viewer.key }), id);
  await eventually(() => expect(feed.states).toEqual(['open']));
  await Promise.all([expect(feed.ended).rejects.toMatchObject({ status: 401 }), gm.delete(`${url}/keys/${viewer.id}`)]);
});

it("tells of a secret change to the player's caster, and yields no entry for it", async () => {
  const { gm, id, caster, member } = await service.campaign();
  const mira = await caster('arduin', { ownerId: 'ann' });
  const { key } = await member('player', 'ann');
  const onCaster = vi.fn();
  const entries = createClient({ baseUrl: service.url, key }).events(id, { after: 1, onCaster });
  const first = entries.next();
  await gm.patch(mira.url, { sheet: { manaSpent: 5 } }).expect(200);
  await eventually(() => expect(onCaster.mock.calls).toEqual([[mira.id]]));
  await gm.post(`${mira.url}/adjust`, {}).expect(200);
  expect((await first).value.seq).toBe(3);
  await entries.return();
});
