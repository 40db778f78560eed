import { sql } from 'kysely';
import { beforeAll, describe, expect, it } from 'vitest';
import { readPage } from '../../src/store/log.js';
import { exportOf, importInto, playEvening, readExport, rechained, writeExport } from '../support/evening.js';
import { useService } from '../support/service.js';

const service = useService();

/** Entry 1 makes the wizard, and 2 to 5 are casts. */
async function tableWithCasts() {
  const table = await service.campaign();
  const mira = await table.caster('arduin', { id: 'mira' });
  for (const natural of [15, 16, 17, 18])
    await table.gm.post(`${mira.url}/cast`, { spell: 'Fireball', dice: { check: [natural] } });
  return table;
}

/** As someone with the database's own password could, who first writes the entries out as text. */
const tamper = (id, statement) =>
  service.db.transaction().execute(async (db) => {
    await sql`set local session_replication_role = replica`.execute(db);
    for (const { seq, body } of (await readPage(db, id, { order: 'asc' }, 10)).rows)
      await sql`update entries set body = ${body}, packed = null where campaign_id = ${id} and seq = ${seq}`.execute(
        db,
      );
    await sql.raw(statement.replaceAll('HERE', `campaign_id = '${id}'`)).execute(db);
  });

async function importedCopy(table, forge) {
  const file = readExport(await exportOf(table));
  forge(file.entries);
  return importInto(service, `${table.id}-copy`, writeExport(rechained(file)));
}

describe('the audit', () => {
  it('replays every kind of entry in every ruleset', async () => {
    const table = await service.campaign();
    await playEvening(table);
    const log = await table.log();
    expect(await table.audit()).toEqual({
      ok: true,
      entries: log.length,
      replayed: log.length,
      skipped: 0,
      head: log.at(-1).hash,
    });
  });

  it('passes an empty campaign', async () => {
    expect(await (await service.campaign()).audit()).toMatchObject({ ok: true, entries: 0 });
  });

  it.each([
    [
      'a changed die',
      `update entries set body = replace(body, '"faces":[16]', '"faces":[20]') where HERE and seq = 3`,
      3,
    ],
    ['a deleted entry', 'delete from entries where HERE and seq = 3', 3],
    ['a deleted last entry', 'delete from entries where HERE and seq = 5', 5],
    [
      'reordered entries',
      'update entries e set (body, hash) = (select body, hash from entries where HERE and seq = 7 - e.seq) where HERE and seq in (3, 4)',
      3,
    ],
    ['an entry hidden from players', `update entries set audience = 'gm' where HERE and seq = 4`, 4],
    [
      'an entry added past the end',
      'insert into entries select campaign_id, 6, at_ms, caster_id, action, outcome, spell_key, audience, undoes, hash, body, moves_clock from entries where HERE and seq = 5',
      6,
    ],
    [
      'an entry added before the start',
      'insert into entries select campaign_id, 0, at_ms, caster_id, action, outcome, spell_key, audience, undoes, hash, body, moves_clock from entries where HERE and seq = 5',
      1,
    ],
    ['bytes that cannot be unpacked', `update entries set packed = 'damaged' where HERE and seq = 2`, 2],
    ['an entry that says it is undone', `update entries set body = '{"undoneBy":5,' || substr(body, 2) where HERE`, 1],
    ['an entry that is not JSON', `update entries set body = 'x' where HERE and seq = 2`, 2],
    [
      "a sheet edited behind the log's back",
      `update casters set sheet = replace(sheet, '"manaSpent":16', '"manaSpent":0') where HERE`,
      5,
    ],
    ['a sheet that is spoiled', `update casters set sheet = '{}' where HERE`, 5],
    ['a changed owner', `update casters set owner_id = 'eve' where HERE`, 5],
    [
      'a clock moved behind its back',
      `update campaigns set state = replace(state, '"clock":0', '"clock":9') where id in (select campaign_id from casters where HERE)`,
      undefined,
    ],
    ['a caster that is gone', 'delete from casters where HERE', 5],
    [
      'a house rule that no entry made',
      `insert into house_rules select campaign_id, 'arduin', 'options', '', '{}' from casters where HERE`,
      undefined,
    ],
  ])('names the first bad entry after %s', async (_, statement, firstBadSeq) => {
    const table = await tableWithCasts();
    await tamper(table.id, statement);
    const report = await table.audit();
    expect([report.ok, report.firstBadSeq]).toEqual([false, firstBadSeq]);
  });

  it.each([
    ['a die', (entries) => entries[2].result.rolls[1].faces.push(6)],
    ['a total', (entries) => entries[2].result.spell.damage.total++],
    ['an outcome', (entries) => Object.assign(entries[2].result, { outcome: 'fizzle' })],
    ['a cost', (entries) => Object.assign(entries[2].result.changes[0], { to: 4 })],
    ['an input', (entries) => Object.assign(entries[2].input, { stabilize: 2 })],
    ['the order', (entries) => entries.splice(2, 1)],
  ])('catches by replay a forger who changes %s and mends the chain', async (_, forge) => {
    const { body } = await importedCopy(await tableWithCasts(), forge);
    expect(body).toMatchObject({ code: 'audit-failed', firstBadSeq: 3 });
  });

  it('notices a chain that was rewritten whole, given a head noted earlier', async () => {
    const table = await tableWithCasts();
    const log = await table.log();
    const { body } = await importedCopy(table, (entries) => Object.assign(entries[1], { note: 'Never said.' }));
    const audit = async (query) => (await service.admin.get(`${body.url}/audit${query}`)).body.ok;
    expect([await audit(''), await audit(`?head=${log[0].hash}`), await audit(`?head=${log[3].hash}`)]).toEqual([
      true,
      true,
      false,
    ]);
    expect((await table.audit(`?head=${log[3].hash}`)).ok).toBe(true);
  });

  it('passes while casts go on', async () => {
    const table = await service.campaign();
    const { url } = await table.caster('enervation', { sheet: { level: 20 } });
    const casts = Array.from({ length: 450 }, () => table.gm.post(`${url}/adjust`, {}).then(({ status }) => status));
    for (let audits = 0; audits < 3; audits++) expect((await table.audit()).ok).toBe(true);
    await Promise.all(casts);
    expect(await table.audit()).toMatchObject({ ok: true, entries: 451 });
  });
});

describe("the audit of the filters' index", () => {
  let text;
  let copies = 0;
  beforeAll(async () => {
    const table = await service.campaign();
    for (let index = 0; index < 19; index++) await table.caster('enervation', { id: `mage-${index}` });
    for (let hour = 0; hour < 26; hour++) await table.gm.post(`${table.url}/pass-time`, { hours: 1 }).expect(200);
    text = await exportOf(table);
  });

  it.each([
    ['an entry hidden from players', "update log_index set bits = bits << 1 where HERE and value = 'public'", 1],
    ['a row that is gone', "delete from log_index where HERE and value = 'mage-7'", 1],
    [
      'a row that no entry made',
      "insert into log_index select campaign_id, field, 'cast', block, bits from log_index where HERE and value = 'pass-time'",
      undefined,
    ],
  ])('notices %s', async (_, statement, firstBadSeq) => {
    const { id, url } = (await importInto(service, `indexed-${++copies}`, text).expect(201)).body;
    const audit = async () => (await service.admin.get(`${url}/audit`)).body;
    if (copies === 1) expect(await audit()).toMatchObject({ ok: true, entries: 513 });
    await tamper(id, statement);
    const report = await audit();
    expect([report.reason, report.firstBadSeq]).toEqual([expect.stringContaining("filters' index"), firstBadSeq]);
  });
});

it('lets no text hide in an entry behind a key that is given twice, though it is no longer for it', async () => {
  const table = await service.campaign();
  await table.caster('arduin', { meta: [1e20, 1e20] });
  const [plain, hiding] = [`"meta":${JSON.stringify([1e20, 1e20])}`, `"meta":"${'x'.repeat(24)}","meta":[1e20,1e20]`];
  expect(hiding).toHaveLength(plain.length);
  const text = await exportOf(table);
  const { body } = await importInto(service, `${table.id}-copy`, text.replace(plain, hiding)).expect(201);
  const copied = await exportOf({ url: body.url, gm: service.as(body.key) });
  expect(copied.split('\n')[1]).toBe(text.split('\n')[1]);

  await tamper(table.id, `update entries set body = replace(body, '${plain}', '${hiding}') where HERE`);
  expect(await table.audit()).toMatchObject({ ok: false, firstBadSeq: 1 });
});

it('replays totals, digit dice, consequences, a cursed 20 and a benefit', async () => {
  const table = await service.campaign();
  const { url } = await table.caster('evisath', { id: 'oswin' });
  const post = async (action, input) => (await table.gm.post(`${url}/${action}`, input).expect(200)).body;
  const rows = [{ from: 11, to: 66, text: '[[1d4]] frogs.', consequences: [{ kind: 'damage', amount: '1d2' }] }];
  await table.gm.put(`${table.url}/rulesets/evisath/tables/arcane-mishap`, { dice: 'd66', rows }).expect(200);

  await post('cast', { spell: 'Fireball', dice: { check: { total: 15 }, damage: { total: 27 } } });
  const [{ action, input }] = (await post('cast', { spell: 'Haste', dice: { check: [20] } })).followUps;
  await post(action, input);
  await post('adjust', { addConditions: [{ id: 'ill-fated' }] });
  const dice = { check: [20], 'arcane-mishap': { total: 41 }, consequence: { total: 3 } };
  expect((await post('cast', { spell: 'Web', dice })).summary).toContain('3 frogs.');
  await post('pass-time', { days: 2, resting: true });

  expect((await table.gm.get(`${table.url}/audit`)).body).toMatchObject({ ok: true, skipped: 0 });
  await importInto(service, `${table.id}-copy`, await exportOf(table)).expect(201);
});
