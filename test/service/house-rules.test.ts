import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { useService } from '../support/service.js';

const service = useService();
const fixture = (name) => readFileSync(new URL(`../fixtures/imports/${name}`, import.meta.url));
const oneRow = (text, roll?) => ({ dice: '1d4', rows: [{ from: 1, to: 4, text, roll }] });

async function tableWithWizard() {
  const table = await service.campaign();
  const mira = await table.caster();
  const rules = `${table.url}/rulesets/arduin`;
  // DC 13 against 2 + 6: five short, a minor mishap.
  const mishap = async (dice = {}) =>
    (
      await table.gm
        .post(`${mira.url}/cast`, { spell: 'Fireball', extraDice: 4, dice: { check: [2], ...dice } })
        .expect(200)
    ).body;
  return { table, gm: table.gm, mira, rules, mishap };
}

describe('options', () => {
  it('moves pools, previews and casts at once, and older entries still replay', async () => {
    const { table, gm, rules } = await tableWithWizard();
    const sorcerer = await table.caster('arduin', {
      sheet: { classes: [{ class: 'sorcerer', level: 7 }], abilities: { charisma: 18 } },
    });
    const hard = { spell: 'Web', modifiers: [{ label: 'Curse', value: -20 }], dice: { check: [20] } };
    expect((await gm.post(`${sorcerer.url}/cast`, hard)).body.success).toBe(false);

    const { body } = await gm.patch(`${rules}/options`, { spontaneousDivisor: 2, natural20Succeeds: true }).expect(200);
    expect(body).toMatchObject({
      spontaneousDivisor: 2,
      bardRatingPerLevel: 0.5,
      natural20Succeeds: true,
      mishapStep: 10,
    });
    expect([sorcerer.pools.mana.max.total, (await gm.get(sorcerer.url)).body.pools.mana.max.total]).toEqual([67, 84]);
    expect((await gm.post(`${sorcerer.url}/cast/preview`, hard)).body.odds.success.fraction).toBe('1/20');
    expect((await gm.post(`${sorcerer.url}/cast`, hard)).body.success).toBe(true);

    await gm.patch(`${rules}/options`, { spontaneousDivisor: null }).expect(200);
    expect((await gm.get(`${rules}/options`)).body).toMatchObject({ spontaneousDivisor: 2.5, natural20Succeeds: true });
    expect(await table.audit()).toMatchObject({ ok: true, replayed: 6 });
  });

  it("leaves other campaigns' and the calculator's alone", async () => {
    const [first, second] = [await tableWithWizard(), await tableWithWizard()];
    await first.gm.patch(`${first.rules}/options`, { mishapStep: 3 }).expect(200);
    expect((await second.gm.get(`${second.rules}/options`)).body.mishapStep).toBe(10);
    expect((await service.open.get('/v1/rulesets/arduin')).body.options.mishapStep).toBe(10);
  });
});

describe('tables', () => {
  it('reads, replaces and restores one, and each decides a mishap in its day', async () => {
    const { table, gm, rules, mishap } = await tableWithWizard();
    const url = `${rules}/tables/minor-mishap`;
    const standIn = (await gm.get(url).expect(200)).body;
    expect(standIn.origin).toBe('stand-in');

    await gm.put(url, { ...standIn, ...oneRow('Frogs.') }).expect(200);
    expect((await gm.get(url)).body.origin).toBe('campaign');
    expect((await mishap()).effects[0]).toMatchObject({ id: 'minor-mishap', text: 'Frogs.' });

    await gm.delete(url).expect(204);
    expect((await mishap({ 'minor-mishap': [7] })).effects[0].text).toBe(standIn.rows[6].text);
    expect(await table.audit()).toMatchObject({ ok: true, replayed: 5 });
  });

  it.each([
    ['foundry-v9.json', 'application/json'],
    ['foundry-v13.json', 'application/json'],
    ['mishaps.csv', 'text/csv'],
    ['surges.csv', 'text/csv'],
  ])('lets %s decide a real mishap', async (name, type) => {
    const { table, gm, rules, mishap } = await tableWithWizard();
    await gm.put(`${rules}/tables/mishap?create=true`, oneRow('What a row of surges.csv leads to.')).expect(200);
    const { rows } = (
      await gm.post(`${rules}/tables/minor-mishap/import`).type(type).send(fixture(name).toString()).expect(200)
    ).body;
    const { text, value } = (await mishap()).effects[0];
    const row = rows.find(({ from, to }) => from <= value && value <= to);
    expect(text.replace(/^Lose [1-4] /, 'Lose [[1d4]] ')).toBe(row.text);
    expect((await table.audit()).ok).toBe(true);
  });

  it("rolls on a table of the GM's own that a row leads to", async () => {
    const { table, gm, rules, mishap } = await tableWithWizard();
    expect((await gm.put(`${rules}/tables/minor-mishaps`, oneRow('x')).expect(404)).body.detail).toContain(
      '"minor-mishap"',
    );
    await gm.put(`${rules}/tables/frogs?create=true`, oneRow('Green ones.')).expect(200);
    await gm.put(`${rules}/tables/minor-mishap`, oneRow('Frogs.', 'frogs')).expect(200);
    expect((await mishap({ frogs: [3] })).effects[1]).toEqual({ id: 'frogs', text: 'Green ones.', value: 3 });
    await gm.delete(`${rules}/tables/frogs`).expect(422);
    expect((await table.audit()).ok).toBe(true);
  });

  it.each([
    ['a gap', 'minor-mishap', { dice: '1d6', rows: oneRow('x').rows }, 'invalid-table'],
    ['a loop', 'minor-mishap', oneRow('x', 'minor-mishap'), 'table-loop'],
    ['a missing table', 'minor-mishap', oneRow('x', 'nowhere'), 'invalid-table'],
    ['too many dice', 'minor-mishap', { ...oneRow('x'), dice: '999999999999d6' }, 'too-many-dice'],
    ['an id that no export could hold', '__proto__?create=true', oneRow('x'), 'invalid-table'],
    ["a roll's id", 'damage?create=true', oneRow('x'), 'invalid-table'],
  ])('refuses %s, and writes nothing', async (_, id, body, code) => {
    const { table, gm, rules } = await tableWithWizard();
    expect((await gm.put(`${rules}/tables/${id}`, body).expect(422)).body.code).toBe(code);
    expect(await table.log()).toHaveLength(1);
  });

  it('reads a file in the charset that the request names, and refuses bytes that do not fit', async () => {
    const { gm, rules } = await tableWithWizard();
    const post = (type, encoding) =>
      gm.post(`${rules}/tables/minor-mishap/import`).type(type).send(Buffer.from('1-2;Café\n', encoding));
    expect((await post('text/csv; charset=windows-1252', 'latin1')).body.rows[0].text).toBe('Café');
    expect((await post('text/csv; charset=utf-16le', 'utf16le')).body.rows[0].text).toBe('Café');
    expect((await post('text/csv', 'latin1').expect(400)).body.detail).toContain('not valid UTF-8');
    await post('text/csv; charset=klingon', 'utf8').expect(415);
  });
});

describe('spells', () => {
  it('hides a built-in spell of the same name, until it is removed', async () => {
    const { table, gm, mira, rules } = await tableWithWizard();
    const level = async () =>
      (await gm.post(`${mira.url}/cast`, { spell: 'fireball', dice: { check: [15] } })).body.spell.level;
    await gm.put(`${rules}/spells/FIREBALL`, { name: 'Fireball', level: 1 }).expect(200);
    expect(await level()).toBe(1);
    await gm.delete(`${rules}/spells/fireball`).expect(204);
    expect(await level()).toBe(3);
    await gm.delete(`${rules}/spells/fireball`).expect(404);
    expect(await table.audit()).toMatchObject({ ok: true, replayed: 5 });
  });

  it('logs each spell that a cast looked up, as stored entries did, which the audit compares', async () => {
    const { table, gm, rules } = await tableWithWizard();
    await gm.put(`${rules}/spells/Zed's Fireball`, { level: 3 }).expect(200);
    const { url } = await table.caster();
    await gm.patch(url, { sheet: { alwaysAvailable: ["Zed's Fireball"] } }).expect(200);
    await gm.post(`${url}/cast`, { spell: 'Fireball' }).expect(200);
    expect((await table.log()).at(-1).used.spells.map(({ name }) => name)).toEqual(['Fireball', "Zed's Fireball"]);
  });

  it.each(['Melf’s 100% Acid/Arrow?', '火球', 'import', '__proto__', 'ﷺ'.repeat(200)])(
    'keeps a spell named %s',
    async (name) => {
      const { gm, mira, rules } = await tableWithWizard();
      const url = `${rules}/spells/${encodeURIComponent(name)}`;
      await gm.put(url, { level: 1 }).expect(200);
      expect((await gm.get(url)).body.name).toBe(name);
      await gm.post(`${mira.url}/cast`, { spell: name }).expect(200);
    },
  );

  it('refuses a body that names another spell than its path', async () => {
    const { gm, rules } = await tableWithWizard();
    expect((await gm.put(`${rules}/spells/Zap`, { name: 'Zip', level: 1 })).body.errors[0].pointer).toBe('/name');
  });

  it('imports 3,000 spells in 5 MB as one entry, and says what it could not read', async () => {
    const { table, gm, mira, rules } = await tableWithWizard();
    const rows = Array.from(
      { length: 3000 },
      (_, index) => `Spell ${index},Sor/Wiz 2,${index ? 'Touch' : 'See text'},${'prose '.repeat(290)}`,
    );
    const csv = ['Name,Level,Range,Description', ...rows].join('\n');
    expect(csv.length).toBeGreaterThan(5_000_000);
    const { body } = await gm.post(`${rules}/spells/import`).type('text/csv').send(csv).expect(200);
    expect(body).toMatchObject({
      imported: 3000,
      replaced: 0,
      unread: [{ row: 2, field: 'range', text: 'See text' }],
      entry: { seq: 2 },
    });

    const page = (await gm.get(`${rules}/spells?q=spell 299&limit=10`)).body;
    const rest = (await gm.get(`${rules}/spells`).query({ q: 'spell 299', cursor: page.next })).body;
    expect([page.items.length, rest.items.length, rest.next]).toEqual([10, 1, null]);
    await gm.post(`${mira.url}/cast`, { spell: 'spell 2999' }).expect(200);
    expect((await table.audit()).ok).toBe(true);
  });

  it('imports all or none, with every bad row at once', async () => {
    const { gm, rules } = await tableWithWizard();
    const csv = 'Name,Level\nGood,1\nBad,ninety\n,3\n';
    const { body } = await gm.post(`${rules}/spells/import`).type('text/csv').send(csv).expect(422);
    expect(body.errors.map(({ row }) => row)).toEqual([3, 4]);
    expect((await gm.get(`${rules}/spells`)).body.items).toEqual([]);
  });
});
