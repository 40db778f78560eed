// A caster whom an undo brings back is held against a twin who never left.
import { describe, expect, it } from 'vitest';
import { exportOf, importInto } from '../support/evening.js';
import { useService } from '../support/service.js';

const service = useService();
const SHEET = {
  classes: [{ class: 'wizard', level: 9 }],
  abilities: { intelligence: 17 },
  will: 6,
  manaSpent: 9,
  conditions: [{ id: 'deaf', secondsLeft: 100_000 }],
};

async function twins() {
  const table = await service.campaign();
  const { gm, url } = table;
  const gone = await table.caster('arduin', { id: 'gone', sheet: SHEET });
  const twin = await table.caster('arduin', { id: 'twin', sheet: SHEET });
  const post = async (path, body = {}) => (await gm.post(path, body).expect(200)).body;
  const sheetOf = async (caster) => (await gm.get(caster.url).expect(200)).body.sheet;
  return {
    ...table,
    gone,
    post,
    death: async () => (await post(`${gone.url}/adjust`, { addConditions: [{ id: 'dead' }] })).entry.seq,
    deletion: () => gm.delete(gone.url).then(async () => (await table.log()).at(-1).seq),
    pass: async (time) => (await post(`${url}/pass-time`, time)).items[0].entry.seq,
    undo: (seq) => post(`${url}/log/${seq}/undo`),
    async expectBothHad(seconds) {
      const sheet = await sheetOf(gone);
      expect(sheet).toEqual(await sheetOf(twin));
      expect(sheet.conditions[0].secondsLeft).toBe(100_000 - seconds);
      expect(await table.audit()).toMatchObject({ ok: true, skipped: 0 });
      return sheet;
    },
  };
}

describe.each(['death', 'deletion'])('a caster whose %s is undone', (how) => {
  it('gets the time that the party had meanwhile', async () => {
    const table = await twins();
    const leaving = await table[how]();
    for (const time of [{ rounds: 1 }, { hours: 4, resting: true }, { hours: 4, resting: true }])
      await table.pass(time);
    const { sheet } = await table.undo(leaving);
    expect(await table.expectBothHad(6 + 8 * 3600)).toEqual({ ...sheet, manaSpent: 0 });
  });

  it('loses a passage again when it is undone for the party, and keeps the others in their order', async () => {
    const table = await twins();
    const leaving = await table[how]();
    await table.pass({ hours: 4, resting: true });
    const watch = await table.pass({ minutes: 1 });
    await table.undo(leaving);
    await table.pass({ hours: 4, resting: true });
    expect((await table.expectBothHad(60 + 8 * 3600)).manaSpent).toBe(9);

    expect((await table.undo(watch)).items.map(({ casterId }) => casterId)).toEqual(['twin', 'gone']);
    expect((await table.expectBothHad(8 * 3600)).manaSpent).toBe(0);
    await importInto(service, `${table.id}-copy`, await exportOf(table)).expect(201);
  });
});

describe('time that is given late', () => {
  it('is undone with its passage from either end, and not past a later action', async () => {
    const table = await twins();
    const death = await table.death();
    const passage = await table.pass({ hours: 1 });
    const late = (await table.undo(death)).entry.seq + 1;
    const { entry } = await table.post(`${table.gone.url}/adjust`);
    const { body } = await table.gm.post(`${table.url}/log/${passage}/undo`).expect(409);
    expect(body.blockedBy).toEqual([entry.seq]);

    await table.undo(entry.seq);
    expect(await table.undo(late)).toMatchObject({ undone: late, items: [{ undone: passage }, { undone: late }] });
    await table.expectBothHad(0);
    expect((await table.gm.get(table.url)).body.clock).toBe(0);
  });

  it('is not given twice by a second revival', async () => {
    const table = await twins();
    const mark = { addConditions: [{ id: 'dead', secondsLeft: 90_000 }] };
    const first = (await table.post(`${table.gone.url}/adjust`, mark)).entry.seq;
    const raised = (await table.post(`${table.gone.url}/adjust`, { removeConditions: ['dead'] })).entry.seq;
    const second = await table.death();
    await table.pass({ hours: 1 });
    await table.undo(second);
    await table.undo(raised);
    await table.pass({ minutes: 1 });
    await table.undo(first);
    await table.expectBothHad(3660);
  });

  it('is as secret as its passage', async () => {
    const table = await twins();
    const death = await table.death();
    await table.pass({ hours: 1, visibility: 'gm' });
    await table.undo(death);
    expect((await table.log(await table.member('viewer'))).map(({ action }) => action)).not.toContain('pass-time');
    await table.expectBothHad(3600);
  });

  it('joins the oldest of very many passages, and still gives up just one of them', async () => {
    const table = await twins();
    const death = await table.death();
    const ticks = [];
    for (let seconds = 1; seconds <= 104; seconds++) ticks.push(await table.pass({ seconds }));
    const { entry } = await table.undo(death);
    expect((await table.log()).length - entry.seq).toBe(101);
    await table.undo(ticks[1]);
    await table.undo(ticks[2]);
    await table.expectBothHad((104 * 105) / 2 - 2 - 3);
  });
});
