// Free rolls, notes, rolls on a table, the recap, the clock, and players who keep their own sheets.
import { describe, expect, it } from 'vitest';
import { useService } from '../support/service.js';

const service = useService();
const SHEET = { classes: [{ class: 'wizard', level: 9 }], abilities: { intelligence: 17 }, will: 6 };

describe('a free roll', () => {
  it('is rolled by the server, and logged for whoever may see it', async () => {
    const table = await service.campaign();
    const [ann, bob] = [await table.member('player', 'ann'), await table.member('player', 'bob')];
    const { body } = await ann.post(`${table.url}/rolls`, { dice: '2d6 + 3', label: 'Reflex' }).expect(200);
    const [a, b] = body.rolls[0].faces;
    expect(body).toMatchObject({ total: a + b + 3, summary: `Reflex: ${a + b + 3} on 2d6+3 (${a}, ${b}).` });
    await ann.post(`${table.url}/rolls`, { dice: 'd%', visibility: 'gm' }).expect(200);
    expect([(await table.log(ann)).length, (await table.log(bob)).length]).toEqual([2, 1]);
    expect(await table.audit()).toMatchObject({ ok: true, replayed: 2 });
  });

  it.each([
    ['1001d6', 422],
    ['7', 400],
    ['a d20', 400],
  ])('of %s is refused', async (dice, status) => {
    const table = await service.campaign();
    await table.gm.post(`${table.url}/rolls`, { dice }).expect(status);
    expect(await table.log()).toEqual([]);
  });
});

describe("a GM's roll on a table", () => {
  it('lands on a caster if one is named, and can be undone', async () => {
    const table = await service.campaign();
    const mira = await table.caster('arduin', { id: 'mira' });
    const url = `${table.url}/rulesets/arduin/tables/minor-mishap`;
    const consequences = [{ kind: 'condition', id: 'dazed', duration: { amount: '1d4', unit: 'rounds' } }];
    await table.gm
      .put(url, { dice: '1d2', rows: [{ from: 1, to: 2, text: '[[1d1]] star.', consequences }] })
      .expect(200);
    const forNobody = (await table.gm.post(`${url}/roll`).expect(200)).body;
    expect([forNobody.effects[0].text, forNobody.sheet]).toEqual(['1 star.', undefined]);

    const dice = { 'minor-mishap': [2], consequence: [1, 3] };
    const { body } = await table.gm.post(`${url}/roll`, { casterId: 'mira', dice }).expect(200);
    expect(body.sheet.conditions).toMatchObject([{ id: 'dazed' }]);
    expect((await table.gm.post(`${mira.url}/undo`).expect(200)).body.sheet).toEqual(mira.sheet);
    await table.gm.post(`${mira.url}/undo`).expect(409);
    await table.gm.post(`${url}/roll`, { casterId: 'nobody' }).expect(404);
    expect(await table.audit()).toMatchObject({ ok: true, replayed: 5 });
  });
});

describe('the recap', () => {
  it('counts since the last session began, what stands and what the key may see', async () => {
    const table = await service.campaign();
    const { url } = await table.caster('arduin', { id: 'mira' });
    const viewer = await table.member('viewer');
    const cast = (natural, more = {}) =>
      table.gm
        .post(`${url}/cast`, { spell: 'Fireball', extraDice: 4, dice: { check: [natural] }, ...more })
        .expect(200);
    await cast(19);
    await (await table.member('player', 'ann'))
      .post(`${table.url}/notes`, { text: 'Ours.', startsSession: true })
      .expect(403);
    await table.gm.post(`${table.url}/notes`, { text: 'The\n tower.', startsSession: true }).expect(200);
    await cast(19);
    await cast(19, { visibility: 'gm' });
    await cast(19);
    await table.gm.post(`${url}/undo`).expect(200);
    await cast(2);

    const recap = async (client, query = '') => (await client.get(`${table.url}/recap${query}`).expect(200)).body;
    expect(await recap(viewer)).toMatchObject({
      afterSeq: 3,
      items: [
        {
          casterId: 'mira',
          casts: 2,
          worked: 1,
          expected: 1.4,
          spent: { mana: 16 },
          mishaps: [{ seq: 8, spell: 'Fireball', outcome: 'minor-mishap' }],
          summary: 'Mira: 1 of 2 casts worked, where the odds promised 1.4. Spent 16 mana. 1 mishap.',
        },
      ],
    });
    expect((await recap(table.gm)).items[0]).toMatchObject({ casts: 3, worked: 2 });
    expect((await recap(table.gm, '?afterSeq=0')).items[0].casts).toBe(4);
    expect((await table.log(viewer))[1].result.summary).toBe('A new session: The tower.');
  });
});

describe('the clock', () => {
  it('moves with the whole party, which leaves out the dead, and goes back with an undo', async () => {
    const table = await service.campaign();
    const pass = async (time) => (await table.gm.post(`${table.url}/pass-time`, time).expect(200)).body;
    expect(await pass({ minutes: 1 })).toEqual({ items: [], clock: 60 });
    await table.caster('arduin', { id: 'mira' });
    await table.caster('okeefe', {
      id: 'late',
      sheet: { level: 1, intelligence: 9, constitution: 9, hp: { max: 4 }, conditions: [{ id: 'dead' }] },
    });
    const round = await pass({ rounds: 2 });
    expect([round.clock, round.items.map(({ casterId }) => casterId)]).toEqual([72, ['mira']]);
    expect((await pass({ hours: 1, casterIds: ['mira'] })).clock).toBe(72);
    await pass({ seconds: 8 });
    await table.gm.post(`${table.url}/log/${round.items[0].entry.seq}/undo`).expect(200);
    expect((await table.gm.get(table.url)).body.clock).toBe(68);
    expect((await table.audit()).ok).toBe(true);
  });
});

describe("the log's filters", () => {
  it('take lists', async () => {
    const table = await service.campaign();
    const { url } = await table.caster('arduin', { id: 'mira' });
    await table.caster('okeefe', { id: 'ilvane' });
    for (const [action, spell] of [
      ['cast', 'Web'],
      ['counter', 'Shield'],
      ['cast', { name: 'Ice, Lesser', level: 1 }],
    ])
      await table.gm.post(`${url}/${action}`, { spell, dice: { check: [19] } }).expect(200);
    const seqs = async (query) =>
      (await table.gm.get(`${table.url}/log?${query}`).expect(200)).body.items.map(({ seq }) => seq).join('');
    const queries = {
      'action=cast,counter': '543',
      'action=counter&action=create-caster&afterSeq=1': '24',
      'action=cast,counter&limit=2&cursor=desc-5': '43',
      'casterId=ilvane,mira&action=create-caster,counter': '421',
      'spell=WEB,web, shield': '43',
      'spell=ice, lesser': '5',
    };
    for (const [query, expected] of Object.entries(queries)) expect(await seqs(query), query).toBe(expected);
    await table.gm.get(`${table.url}/log?action=cast;counter`).expect(400);
  });

  it("tell a name's own comma from a list's, and find a built-in spell in any spelling", async () => {
    const table = await service.campaign();
    const { url } = await table.caster('arduin');
    const cast = (name) =>
      table.gm.post(`${url}/cast`, { spell: { name, level: 1 }, dice: { check: [19] } }).expect(200);
    for (const name of ['Ice', 'Ice, Lesser', 'Invisibility', 'Glassee', 'Glasseye', "Zed's Glassee"]) await cast(name);
    const seqs = async (spell) =>
      (await table.gm.get(`${table.url}/log`).query({ spell }).expect(200)).body.items.map(({ seq }) => seq).join('');
    const queries = {
      'Ice, Lesser': '3',
      'Ice, Invisibility': '42',
      "Invisibility, 10' Radius": '',
      Glasseye: '65',
      "Zed's Glassee": '7',
    };
    for (const [spell, expected] of Object.entries(queries)) expect(await seqs(spell), spell).toBe(expected);
  });
});

describe('with playersMayEditSheets', () => {
  it('a player creates, edits and rests their own casters, and nothing more', async () => {
    const table = await service.campaign({ playersMayEditSheets: true });
    const [ann, bob] = [await table.member('player', 'ann'), await table.member('player', 'bob')];
    const create = (fields) => ann.post(`${table.url}/casters/arduin`, { name: 'Mira', sheet: SHEET, ...fields });
    const { url, ownerId } = (await create().expect(201)).body;
    expect(ownerId).toBe('ann');
    await ann.patch(url, { sheet: { will: 7 } }).expect(200);
    await ann.post(`${url}/pass-time`, { hours: 8, resting: true }).expect(200);

    for (const fields of [{ ownerId: 'bob' }, { ownerId: null }, { hidden: true }]) {
      await create(fields).expect(403);
      await ann.patch(url, fields).expect(403);
    }
    await bob.patch(url, { name: 'Mine' }).expect(403);
    await ann.post(`${table.url}/pass-time`, { hours: 8 }).expect(403);
    await ann.delete(url).expect(403);
    await table.gm.patch(table.url, { playersMayEditSheets: false }).expect(200);
    await ann.patch(url, { name: 'Late' }).expect(403);
    expect(await table.audit()).toMatchObject({ ok: true, replayed: 4 });
  });
});

describe('an edit', () => {
  it('takes a note, answers with its entry, and names what it dropped', async () => {
    const table = await service.campaign();
    const classes = [...SHEET.classes, { class: 'cleric', level: 2 }];
    const { url } = await table.caster('arduin', {
      sheet: { ...SHEET, classes, spellLists: { wizard: ['Web', 'Shield'] } },
    });
    const sheet = { classes: [{ class: 'wizard', level: 10 }], spellLists: { wizard: ['web', 'Firebal'] } };
    const { body } = await table.gm.patch(url, { sheet, note: 'Level up.' }).expect(200);
    expect(body).toMatchObject({
      entry: { seq: 2 },
      warnings: [{ name: 'Firebal', suggestions: expect.arrayContaining(['Fireball']) }],
    });
    expect((await table.log())[1]).toMatchObject({
      note: 'Level up.',
      result: { summary: expect.stringContaining('Dropped: cleric, Shield.') },
    });
  });

  it('keeps any text in meta, and a large entry that holds it is still read in lists', async () => {
    const table = await service.campaign();
    const { url, sheet } = await table.caster('arduin');
    const text = '\0 \ud800 \\u0000 \\/u \\//';
    const modifiers = Array(150).fill({ label: '火'.repeat(190), value: 1 });
    await table.gm.patch(table.url, { playersMayEditSheets: true }).expect(200);
    await table.gm.patch(url, { ownerId: 'ann' }).expect(200);
    const ann = await table.member('player', 'ann');
    await ann.patch(url, { meta: text, sheet: { ...sheet, modifiers } }).expect(200);
    expect((await table.log(ann)).at(-1)).toMatchObject({ abridged: true, result: { casterChanges: [{ to: text }] } });
    await table.gm.get(`${table.url}/recap`).expect(200);
  });

  it('refuses a number in meta that JSON cannot write back', async () => {
    const table = await service.campaign();
    const { url } = await table.caster('arduin');
    await table.gm.patch(url).type('json').send('{"meta": {"big": 1e400}}').expect(400);
  });

  it("merges a tool's meta, which only GMs and the owner see, and which an undo restores", async () => {
    const table = await service.campaign();
    const meta = { vtt: { actor: 'a1', tags: [1, null] } };
    const { url, id } = await table.caster('arduin', { meta });
    expect((await table.gm.patch(url, { meta: { vtt: { actor: null }, bot: true } })).body.meta).toEqual({
      vtt: { tags: [1, null] },
      bot: true,
    });
    expect(
      (await (await table.member('player', 'bob')).get(`${table.url}/casters/${id}`).expect(200)).body.meta,
    ).toBeUndefined();
    await table.gm.patch(url, { meta: 'x'.repeat(17_000) }).expect(413);
    await table.gm.post(`${table.url}/log/${(await table.log()).at(-1).seq}/undo`).expect(200);
    expect([(await table.gm.get(url)).body.meta, (await table.audit()).ok]).toEqual([meta, true]);
  });
});
