import { describe, expect, it } from 'vitest';
import { rulesets } from '../../src/rules/rulesets/index.js';
import { freshSettings, startService, useService } from '../support/service.js';
import { THOROUGH } from '../support/thorough.js';

const service = useService();
const FIREBALL = { spell: 'Fireball', extraDice: 4, dice: { check: [14], damage: [1, 2, 3, 4, 5, 6, 4, 3, 3] } };

describe('a stored cast', () => {
  it('shows the roll, each modifier, the mana left and its log entry', async () => {
    const table = await service.campaign();
    const mira = await table.caster();
    const { body, headers } = await table.gm.post(`${mira.url}/cast`, FIREBALL).expect(200);
    expect(body.summary).toBe(
      "Mira's Fireball works: 14 + 6 = 20 against DC 13. 31 damage. 8 mana spent. Dice supplied: check, damage.",
    );
    expect([body.pools.mana.current, body.entry.seq, headers.etag]).toEqual([48, 2, '"2"']);

    const { sheet, pools, entry, ...result } = body;
    expect((await table.log())[1]).toMatchObject({
      ...entry,
      action: 'cast',
      casterId: mira.id,
      actor: { role: 'gm' },
    });
    expect((await table.log())[1].result).toEqual(result);
    expect((await table.gm.get(mira.url)).body).toMatchObject({ sheet, pools });
  });

  it('is still there after a restart', async () => {
    const settings = await freshSettings();
    const first = await startService(settings);
    const table = await first.campaign();
    const mira = await table.caster();
    const { entry } = (await table.gm.post(`${mira.url}/cast`, FIREBALL)).body;
    await first.close();

    const second = await startService(settings);
    const gm = second.as(table.gm.key);
    expect((await gm.get(mira.url)).body.pools.mana.current).toBe(48);
    expect((await gm.get(`${table.url}/log/2`)).body.hash).toBe(entry.hash);
    await second.close();
  });

  it('writes nothing when it is refused or only previewed', async () => {
    const table = await service.campaign();
    const mira = await table.caster();
    await table.gm.post(`${mira.url}/cast`, { spell: 'Wish' }).expect(422);
    await table.gm.post(`${mira.url}/cast`, { spell: 'Fireball', dice: { damage: [7] } }).expect(422);
    await table.gm
      .post(`${mira.url}/cast`, { spell: 'Fireball', dice: { check: [20] }, rollMissing: false })
      .expect(422);
    await table.gm.post(`${mira.url}/cast`, { spel: 'Fireball' }).expect(400);
    await table.gm.post(`${mira.url}/cast?visibility=gm`, { spell: 'Fireball' }).expect(400);
    await table.gm.post(`${mira.url}/cast/preview`, { spell: 'Fireball' }).expect(200);
    expect(await table.log()).toHaveLength(1);
    expect((await table.gm.get(mira.url)).body).toEqual(mira);
  });

  it('never spends mana twice, however quick the casts', async () => {
    const table = await service.campaign();
    const mira = await table.caster();
    const casts = await Promise.all(Array.from({ length: 20 }, () => table.gm.post(`${mira.url}/cast`, FIREBALL)));
    expect(casts.filter(({ status }) => status === 200)).toHaveLength(7);
    expect(new Set(casts.map(({ body }) => body.code))).toEqual(new Set([undefined, 'not-enough-mana']));
    expect((await table.gm.get(mira.url)).body.sheet.manaSpent).toBe(56);
  });
});

describe.each(rulesets)('$id, stored and in the calculator', (ruleset) => {
  it.each([...ruleset.operations.values()])(
    '$id gives the same result for the same dice',
    async ({ id, action, hasPreview }) => {
      const table = await service.campaign();
      const { input } = action.example;
      const rounds = THOROUGH ? 5 : 2;
      for (let round = 0; round < rounds; round++) {
        const { url, sheet } = await table.caster(ruleset.id, {
          sheet: { ...ruleset.example.sheet, ...action.example.sheet },
        });
        const calculator = `/v1/rulesets/${ruleset.id}/${id}`;
        if (hasPreview) {
          const stored = await table.gm.post(`${url}/${id}/preview`, input).expect(200);
          expect((await service.open.post(`${calculator}/preview`, { sheet, ...input })).body).toEqual(stored.body);
        }
        const { entry, ...stored } = (await table.gm.post(`${url}/${id}`, input).expect(200)).body;
        const dice = {};
        for (const roll of stored.rolls) dice[roll.id] = [...(dice[roll.id] ?? []), ...roll.faces];
        const { body } = await service.open.post(calculator, { sheet, ...input, dice, rollMissing: false }).expect(200);
        expect(stored.summary).toContain(body.summary.slice(0, 250));
        expect(body).toEqual({
          ...stored,
          summary: body.summary,
          rolls: stored.rolls.map((roll) => ({ ...roll, supplied: true })),
        });
      }
      expect(await table.audit()).toMatchObject({ ok: true, replayed: 2 * rounds });
    },
  );
});

describe('editing a caster', () => {
  it('merges a patch, restores a default for null, and recomputes the pools', async () => {
    const table = await service.campaign();
    const mira = await table.caster('arduin', { ownerId: 'ann' });
    const patch = { name: 'Mira the Red', ownerId: null, sheet: { abilities: { intelligence: 21 }, will: null } };
    const { body } = await table.gm
      .patch(mira.url)
      .type('application/merge-patch+json')
      .send(JSON.stringify(patch))
      .expect(200);
    expect(body).toMatchObject({
      name: 'Mira the Red',
      ownerId: null,
      sheet: { will: 0, classes: mira.sheet.classes },
    });
    expect(body.pools.mana.current).toBe(65);
    expect(await table.audit()).toMatchObject({ ok: true, replayed: 2 });
  });

  it.each([
    [{ sheet: { wil: 3 } }, '/sheet/wil', 'Did you mean "will"?'],
    [{ sheet: { wil: null } }, '/sheet/wil', 'Did you mean "will"?'],
    [{ sheet: { classes: null } }, '/sheet/classes', 'required'],
    [{ sheet: { will: '3' } }, '/sheet/will', 'whole number'],
    [{ sheet: { spellLists: { constructor: [], wizard: ['Web'] } } }, '/sheet/spellLists/constructor', 'no class'],
    [{ sheet: { spellLists: { hasOwnProperty: [], x: null } } }, '/sheet/spellLists/hasOwnProperty', 'no class'],
    [{ name: null }, '/name', 'required'],
    [{ ruleset: 'okeefe' }, '/ruleset', 'Unknown field'],
  ])('refuses %j, and changes nothing', async (patch, pointer, words) => {
    const table = await service.campaign();
    const mira = await table.caster();
    const { errors } = (await table.gm.patch(mira.url, patch).expect(400)).body;
    expect(errors[0]).toEqual({ pointer, detail: expect.stringContaining(words) });
    expect((await table.gm.get(mira.url)).body).toEqual(mira);
  });

  it('takes back any sheet that it returned', async () => {
    const table = await service.campaign();
    for (const { id } of rulesets) {
      const { url, sheet } = await table.caster(id);
      expect((await table.gm.patch(url, { sheet }).expect(200)).body.sheet).toEqual(sheet);
    }
  });

  it("keeps a deleted caster's entries and id", async () => {
    const table = await service.campaign();
    const mira = await table.caster('arduin', { id: 'mira' });
    await table.gm.delete(mira.url).expect(204);
    await table.gm.get(mira.url).expect(404);
    await table.gm.post(`${mira.url}/cast`, FIREBALL).expect(404);
    await table.gm.post(`${table.url}/casters/enervation`, { id: 'mira', name: 'M', sheet: { level: 1 } }).expect(409);
    expect((await table.log()).map(({ action }) => action)).toEqual(['create-caster', 'delete-caster']);
  });

  it("does not find a caster under another ruleset's path", async () => {
    const table = await service.campaign();
    await table.caster('arduin', { id: 'mira' });
    await table.gm.get(`${table.url}/casters/okeefe/mira`).expect(404);
  });
});

describe('lists', () => {
  it('filters and pages the casters', async () => {
    const table = await service.campaign();
    await table.caster('arduin', { id: 'a', name: 'Mira', ownerId: 'ann' });
    await table.caster('okeefe', { id: 'b', name: 'Mirabel' });
    await table.caster('arduin', { id: 'c', name: '100%' });
    const ids = async (query) =>
      (await table.gm.get(`${table.url}/casters?${query}`).expect(200)).body.items.map(({ id }) => id).join('');
    const asked = ['', 'ruleset=arduin', 'ownerId=ann', 'name=MIRA', 'q=mira', 'q=%25', 'limit=2', 'cursor=b', 'id=b'];
    expect(await Promise.all(asked.map(ids))).toEqual(['abc', 'ac', 'a', 'a', 'ab', 'c', 'ab', 'c', 'b']);
  });

  it("offers only the spells that a caster could cast now, the campaign's among them", async () => {
    const table = await service.campaign();
    const { url } = await table.caster('enervation', {
      sheet: { level: 3, memorized: ['Web', 'Magic Missile', 'Mud Dart'] },
    });
    await table.gm.put(`${table.url}/rulesets/enervation/spells/Mud Dart`, { level: 1 }).expect(200);
    const names = async (q) => (await table.gm.get(`${url}/spells?q=${q}`)).body.items.map(({ name }) => name);
    expect(await names('m')).toEqual(['Mud Dart', 'Magic Missile']);
    await table.gm.post(`${url}/cast`, { spell: 'mud dart', dice: { check: [0, 0, 0, 0] } }).expect(200);
    expect(await names('m')).toEqual(['Magic Missile']);
  });
});

describe("the party's pass-time", () => {
  it('rests every caster, or those chosen, with an entry each', async () => {
    const table = await service.campaign();
    const mira = await table.caster('arduin', { id: 'mira' });
    await table.caster('okeefe', { id: 'ilvane' });
    await table.gm.post(`${mira.url}/cast`, FIREBALL);
    const { items } = (await table.gm.post(`${table.url}/pass-time`, { hours: 8, resting: true }).expect(200)).body;
    expect(items.map(({ casterId, entry }) => [casterId, entry.seq])).toEqual([
      ['ilvane', 4],
      ['mira', 5],
    ]);
    expect(items[1].pools.mana.current).toBe(56);

    expect((await table.log(await table.member('viewer'))).map(({ party }) => party)).toEqual([
      undefined,
      undefined,
      undefined,
    ]);

    const chosen = await table.gm
      .post(`${table.url}/pass-time`, { rounds: 1, casterIds: ['mira', 'mira'] })
      .expect(200);
    expect(chosen.body.items).toHaveLength(1);
  });

  it.each([
    [{ rounds: 1 }, 422, 'mixed-rounds'],
    [{ hours: 1, casterIds: ['mira', 'nobody'] }, 404, 'not-found'],
    [{}, 400, 'invalid-request'],
  ])('refuses %j whole', async (body, status, code) => {
    const table = await service.campaign();
    await table.caster('arduin', { id: 'mira' });
    await table.caster('okeefe');
    expect((await table.gm.post(`${table.url}/pass-time`, body).expect(status)).body.code).toBe(code);
    expect(await table.log()).toHaveLength(2);
  });
});
