import { describe, expect, it } from 'vitest';
import { listen } from '../support/events.js';
import { useService } from '../support/service.js';

const service = useService();

async function tableWith(ruleset) {
  const table = await service.campaign();
  const { id, url } = await table.caster(ruleset, { ownerId: 'ann' });
  const post = async (action, body) => (await table.gm.post(`${url}/${action}`, body).expect(200)).body;
  return { table, id, url, post, ann: await table.member('player', 'ann') };
}

describe("a stored caster's follow-ups", () => {
  const nearMiss = async (post, more = {}) => {
    const { check } = await post('cast/preview', { spell: 'Knock' });
    const face = check.kind === 'roll-under' ? check.target.total + 1 : check.target.total - check.bonus.total - 1;
    return post('cast', { spell: 'Knock', dice: { check: [face] }, ...more });
  };
  const open = ({ followUps }) => followUps.filter(({ unavailable }) => !unavailable);

  it.each(['public', 'gm'])('are those of the %s cast that left them, until the next action', async (visibility) => {
    const { table, url, post, ann } = await tableWith('evisath');
    const { followUps } = await nearMiss(post, { visibility });
    expect(followUps.map(({ input }) => input.visibility ?? 'public')).toContain(visibility);
    const reloaded = async () => open((await ann.get(url).expect(200)).body);
    expect(await reloaded()).toEqual(followUps);
    expect(open((await ann.get(`${table.url}/casters`)).body.items[0])).toEqual(followUps);
    expect(open((await table.gm.patch(url, { name: 'Renamed' })).body)).toEqual(followUps);

    const { entry } = await post('force', { ...followUps[0].input, visibility: visibility === 'gm' ? 'public' : 'gm' });
    expect(await reloaded()).toEqual([]);
    await table.gm.post(`${table.url}/log/${entry.seq}/undo`, {}).expect(200);
    expect(await reloaded()).toEqual(followUps);
  });

  it("include a mishap's save, until it is posted", async () => {
    const { table, url, post, ann } = await tableWith('arduin');
    const dice = { check: [2], 'catastrophic-mishap': [17] };
    const { followUps } = await post('cast', { spell: 'Web', modifiers: [{ label: 'Doom', value: -40 }], dice });
    expect(followUps).toMatchObject([{ action: 'adjust', input: { addConditions: [{ id: 'petrified' }] } }]);
    expect((await ann.get(url)).body.followUps).toEqual(followUps);
    await post('adjust', followUps[0].input);
    expect((await ann.get(url)).body.followUps).toEqual([]);
    expect(await table.audit()).toMatchObject({ ok: true });
  });

  it('say why one cannot be afforded', async () => {
    const { table, url, post } = await tableWith('evisath');
    await nearMiss(post);
    await table.gm.patch(url, { sheet: { pendingForce: { points: 40 } } }).expect(200);
    const [{ input, unavailable }] = (await table.gm.get(url)).body.followUps;
    expect(unavailable).toBe((await table.gm.post(`${url}/force`, input).expect(422)).body.detail);
  });
});

describe('events with casters=true', () => {
  it('tell the owner, and nobody else, of a secret entry that changed the sheet', async () => {
    const { table, id, post, ann } = await tableWith('arduin');
    const others = [await table.member('player', 'bob'), await table.member('viewer', 'ann'), table.gm];
    const follow = ({ key }, query = '?casters=true') => listen(service.url + table.url, key, {}, query);
    const streams = await Promise.all([follow(ann), follow(ann, ''), ...others.map((member) => follow(member))]);
    async function heardAfter(action, body) {
      await post(action, body);
      // The second of two public entries comes after all that the secret one set off.
      for (let count = 0; count < 2; count++) {
        const { entry } = await post('adjust', {});
        await Promise.all(streams.map((stream) => stream.reaches(entry.seq)));
      }
      return streams.map((stream) => stream.others.splice(0));
    }
    const told = { event: 'caster', data: JSON.stringify({ casterId: id }) };
    expect(await heardAfter('cast', { spell: 'Web', visibility: 'gm' })).toEqual([[told], [], [], [], []]);
    expect(await heardAfter('adjust', { visibility: 'gm' })).toEqual([[], [], [], [], []]);
    for (const stream of streams) stream.close();
  });
});
