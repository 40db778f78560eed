import { describe, expect, it } from 'vitest';
import { rulesets as library } from '../../src/rules/index.js';
import { rulesets } from '../../src/rules/rulesets/index.js';
import { useService } from '../support/service.js';

const service = useService();
const names = ({ items }) => items.map(({ name }) => name);

describe.each(rulesets)('the menu of $id', ({ id, example: { sheet, options }, spellbook }) => {
  const inputs = { modifiers: [{ label: 'Storm', value: -2 }], lacking: ['M'] };

  it('has exactly the spells whose preview is not refused, with its figures', () => {
    const body = { sheet, options, ...inputs, customSpells: [{ name: 'Zap', level: 1 }] };
    const previews = [...spellbook.search('', Infinity), { name: 'Zap' }].flatMap(({ name }) => {
      try {
        const { spell, odds, costs } = library[id].preview('cast', { ...body, spell: name });
        return { name, level: spell.level, success: odds.success, costs };
      } catch (error) {
        expect(error.status).toBe(422);
        return [];
      }
    });
    expect(previews.length).toBeGreaterThan(0);
    previews.sort((a, b) => a.level - b.level || a.name.localeCompare(b.name, 'en'));
    expect(library[id].menu(body).items).toEqual(previews);
  });

  it('is the same from the library, the calculator and a stored caster', async () => {
    const table = await service.campaign();
    const { url } = await table.caster(id);
    await table.gm.patch(`${table.url}/rulesets/${id}/options`, options).expect(200);
    const menu = library[id].menu({ sheet, options, ...inputs });
    await service.open.post(`/v1/rulesets/${id}/menu`, { sheet, options, ...inputs }).expect(200, menu);
    await table.gm.post(`${url}/menu`, inputs).expect(200, menu);
  });
});

describe("a stored caster's menu", () => {
  it("has the campaign's spells and no banned one, and a secret one only for those who may know", async () => {
    const table = await service.campaign();
    const ann = await table.member('player', 'ann');
    const { url } = await table.caster('arduin', { ownerId: 'ann' });
    const house = `${table.url}/rulesets/arduin`;
    await table.gm.put(`${house}/spells/Zap`, { level: 1 }).expect(200);
    await table.gm.put(`${house}/spells/Zorch`, { level: 1, secret: true }).expect(200);
    await table.gm.put(`${house}/bans/Web`, {}).expect(200);
    const offered = async (client) =>
      names((await client.post(`${url}/menu`, {}).expect(200)).body).filter((name) => /^(Zap|Zorch|Web)$/.test(name));
    expect([await offered(table.gm), await offered(ann)]).toEqual([['Zap', 'Zorch'], ['Zap']]);
  });

  it('refuses a player what a preview would, and takes no spell', async () => {
    const table = await service.campaign();
    const ann = await table.member('player', 'ann');
    const { url } = await table.caster('arduin', { ownerId: 'ann' });
    for (const input of [{ modifiers: [{ label: 'Luck', value: 1 }] }, { dice: { check: [20] } }]) {
      const { body } = await ann.post(`${url}/cast/preview`, { spell: 'Web', ...input }).expect(403);
      await ann.post(`${url}/menu`, input).expect(403, body);
    }
    await ann.post(`${url}/menu`, { spell: 'Web' }).expect(400);
  });

  it('takes stored targets as a preview does', async () => {
    const table = await service.campaign();
    const ann = await table.member('player', 'ann');
    const { id, url } = await table.caster('arduin', { ownerId: 'ann' });
    const hidden = await table.caster('arduin', { hidden: true });
    await ann.post(`${url}/menu`, { targets: [{ casterId: hidden.id }] }).expect(404);
    const shared = names((await ann.post(`${url}/menu`, { targets: [{ casterId: id, share: 3 }] })).body);
    expect([shared.includes('Fireball'), shared.includes('Web')]).toEqual([true, false]);
  });

  it('is empty while the caster cannot act', async () => {
    const table = await service.campaign();
    const { url } = await table.caster();
    await table.gm.post(`${url}/adjust`, { addConditions: [{ id: 'stunned' }] }).expect(200);
    await table.gm.post(`${url}/menu`, {}).expect(200, { items: [] });
  });
});

it('fills the limit of a search from the spells that can be cast', async () => {
  const table = await service.campaign();
  const { url } = await table.caster();
  const castable = names((await table.gm.post(`${url}/menu`, { lacking: ['S'] })).body);
  await table.gm.post(`${url}/adjust`, { addConditions: [{ id: 'bound' }] }).expect(200);
  const found = names((await table.gm.get(`${url}/spells?limit=3`).expect(200)).body);
  expect(found.map((name) => castable.includes(name))).toEqual([true, true, true]);
});
