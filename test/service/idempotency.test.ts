import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { sweep } from '../../src/store/upkeep.js';
import { useService } from '../support/service.js';

const service = useService();
const MISSILE = { spell: 'Magic Missile' };
const HOUR = 60 * 60 * 1000;

async function tableWithWizard() {
  const table = await service.campaign();
  const mira = await table.caster('arduin', { ownerId: 'ann' });
  const cast = (key, body = MISSILE, client = table.gm) =>
    client.post(`${mira.url}/cast`, body).set('idempotency-key', key);
  return { table, mira, cast };
}

describe('Idempotency-Key', () => {
  it('gives a repeat the first answer, quoted or bare, and rolls nothing', async () => {
    const { table, cast } = await tableWithWizard();
    const first = await cast('click-1').expect(200);
    const again = await cast('"click-1"').expect(200);
    expect([again.text, again.headers.etag]).toEqual([first.text, first.headers.etag]);
    expect(await table.log()).toHaveLength(2);
  });

  it('gives the sheet and the pools as they were, whatever has happened since', async () => {
    const { table, mira, cast } = await tableWithWizard();
    const ilvane = await table.caster('okeefe');
    const atHerself = { spell: 'Fireball', dice: { check: [15] }, targets: [{ casterId: mira.id, saved: true }] };
    await table.gm.patch(mira.url, { sheet: { hp: { max: 90 } } }).expect(200);
    await table.gm.patch(`${table.url}/rulesets/arduin/options`, { manaDivisor: 3 }).expect(200);
    const post = (path, body) => table.gm.post(path, body).set('idempotency-key', path).expect(200);
    const requests = [
      () => cast('self', atHerself).expect(200),
      () => cast('secret', { spell: 'Mage Armor', dice: { check: [15] }, visibility: 'gm' }).expect(200),
      () => post(`${table.url}/pass-time`, { minutes: 1 }),
      () => post(`${table.url}/rulesets/arduin/tables/minor-mishap/roll`, { casterId: mira.id }),
    ];
    const first = [];
    for (const request of requests) first.push(await request());

    await table.gm.patch(mira.url, { name: 'Other', sheet: { classes: [{ class: 'wizard', level: 15 }] } }).expect(200);
    await table.gm.post(`${mira.url}/undo`).expect(200);
    await table.gm.patch(`${table.url}/rulesets/arduin/options`, { manaDivisor: 2 }).expect(200);
    for (let hour = 0; hour < 6; hour++) await table.gm.post(`${table.url}/pass-time`, { hours: 1 }).expect(200);
    await table.gm.delete(ilvane.url).expect(204);
    for (const [index, request] of requests.entries()) {
      const { body, headers } = await request();
      expect([body, headers.etag]).toEqual([first[index].body, first[index].headers.etag]);
    }
  });

  it('gives a repeat its answer where the cast would now be refused', async () => {
    const { table, mira, cast } = await tableWithWizard();
    const first = await cast('k').expect(200);
    await table.gm.delete(mira.url).expect(204);
    expect((await cast('k').expect(200)).text).toBe(first.text);
  });

  it('keeps under 1 kB of a cast and its answer, however large the sheet', async () => {
    const { table, mira, cast } = await tableWithWizard();
    const active = Array.from({ length: 85 }, (_, index) => ({ name: `Ward ${index}`, secondsLeft: 9000 + 7 * index }));
    await table.gm.patch(mira.url, { sheet: { active } }).expect(200);
    await cast('k', { spell: 'Fireball', dice: { check: [15] } }).expect(200);
    const { rows } = await sql`
      select pg_column_size(entries) + pg_column_size(answers) as bytes from entries join answers using (campaign_id)
      where campaign_id = ${table.id} and seq = etag`.execute(service.db);
    expect(rows[0].bytes).toBeLessThan(1000);
  });

  it('knows the repeat of a creation whose sheet the rules completed', async () => {
    const { table, mira } = await tableWithWizard();
    const body = { name: 'Vex', sheet: { ...mira.sheet, hp: { max: 9 } } };
    const create = () => table.gm.post(`${table.url}/casters/arduin`, body).set('idempotency-key', 'new').expect(201);
    expect((await create()).text).toBe((await create()).text);
  });

  it('charges a double click once, when the requests overlap', async () => {
    const { table, cast } = await tableWithWizard();
    const answers = await Promise.all(Array.from({ length: 12 }, () => cast('click').expect(200)));
    expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
    expect(await table.log()).toHaveLength(2);
  });

  it('refuses the same key with another body or path, but not with fields in another order', async () => {
    const { table, mira, cast } = await tableWithWizard();
    await cast('k', { spell: 'Web', stabilize: 1 }).expect(200);
    await cast('k', { stabilize: 1, spell: 'Web' }).expect(200);
    expect((await cast('k', MISSILE).expect(422)).body.code).toBe('idempotency-key-reused');
    await table.gm.post(`${mira.url}/counter`, { spell: 'Web' }).set('idempotency-key', 'k').expect(422);
  });

  it('is not used up by a refusal', async () => {
    const { cast } = await tableWithWizard();
    await cast('k', { spell: 'Wish' }).expect(422);
    await cast('k').expect(200);
  });

  it("belongs to an actor: one player's keys share it, and others do not", async () => {
    const { table, cast } = await tableWithWizard();
    const byHer = await cast('k', MISSILE, await table.member('player', 'ann')).expect(200);
    const byBot = await cast('k', MISSILE, service.as(table.gm.key, { 'on-behalf-of': 'ann' })).expect(200);
    const byGm = await cast('k', { spell: 'Web' }).expect(200);
    expect([byHer, byBot, byGm].map(({ body }) => body.entry.seq)).toEqual([2, 2, 3]);
  });

  it('is not shared by the admin key and a key whose id is admin', async () => {
    const { table, cast } = await tableWithWizard();
    const { body } = await table.gm.post(`${table.url}/keys`, { id: 'admin', name: 'A GM', role: 'gm' }).expect(201);
    await cast('k', MISSILE, service.admin).expect(200);
    expect((await cast('k', { spell: 'Web' }, service.as(body.key))).body.entry.seq).toBe(3);
  });

  it('works on every POST that writes an entry', async () => {
    const { table } = await tableWithWizard();
    const posts = [
      ['/casters/enervation', { name: 'Tamsin', sheet: { level: 3 } }, 201],
      ['/pass-time', { hours: 1 }, 200],
      ['/log/3/undo', {}, 200],
      ['/rulesets/arduin/spells/import', [{ name: 'Zap', level: 1 }], 200],
      [
        '/rulesets/arduin/tables/minor-mishap/import',
        { formula: '1d2', results: [{ range: [1, 2], text: 'Pop.' }] },
        200,
      ],
    ];
    for (const [path, body, status] of posts) {
      const post = () =>
        table.gm
          .post(table.url + path, body)
          .set('idempotency-key', path)
          .expect(status);
      expect((await post()).text).toBe((await post()).text);
    }
    expect(await table.log()).toHaveLength(8);
  });

  it('is kept for 24 hours, and swept away later', async () => {
    const { cast } = await tableWithWizard();
    const fixed = { ...MISSILE, dice: { check: [15] } };
    await cast('k', fixed);
    await sweep(service, Date.now() + 24 * HOUR);
    expect((await cast('k', fixed)).body.entry.seq).toBe(2);
    await sweep(service, Date.now() + 26 * HOUR);
    expect((await cast('k', fixed)).body.entry.seq).toBe(3);
  });
});

describe('If-Match', () => {
  it('makes a stale button, form or deletion do nothing', async () => {
    const { table, mira } = await tableWithWizard();
    const { etag } = (await table.gm.get(mira.url)).headers;
    await table.gm.post(`${mira.url}/cast`, MISSILE).set('if-match', etag).expect(200);
    await table.gm.post(`${mira.url}/cast`, MISSILE).set('if-match', etag).expect(412);
    await table.gm.patch(mira.url, { name: 'Other' }).set('if-match', etag).expect(412);
    await table.gm.delete(mira.url).set('if-match', etag).expect(412);
    expect(await table.log()).toHaveLength(2);
  });

  it.each(['"1"', '1', 'W/"1"', '*', '"7", "1"', '"1-gzip"', 'W/"1-zstd"', '"1-br"'])(
    'takes %s for the first entry',
    async (tag) => {
      const { table, mira } = await tableWithWizard();
      expect((await table.gm.patch(mira.url, { name: 'Other' }).set('if-match', tag)).status).toBe(200);
    },
  );

  it.each(['"2-gzip"', '"11"', '"1x"', '""'])('does not take %s for it', async (tag) => {
    const { table, mira } = await tableWithWizard();
    expect((await table.gm.patch(mira.url, { name: 'Other' }).set('if-match', tag)).status).toBe(412);
  });

  it("guards a campaign's settings, whatever is cast meanwhile", async () => {
    const { table, cast } = await tableWithWizard();
    const { etag } = (await table.gm.get(table.url)).headers;
    await cast('k').expect(200);
    const { headers } = await table.gm.patch(table.url, { name: 'First' }).set('if-match', etag).expect(200);
    await table.gm.patch(table.url, { name: 'Second' }).set('if-match', etag).expect(412);
    await table.gm.delete(`${table.url}?confirm=${table.id}`).set('if-match', etag).expect(412);
    expect(await table.gm.get(table.url)).toMatchObject({ body: { name: 'First' }, headers: { etag: headers.etag } });
  });

  it('is never ignored by a write', async () => {
    const { table } = await tableWithWizard();
    await table.gm.patch(`${table.url}/rulesets/arduin/options`, { mishapStep: 5 }).set('if-match', '"1"').expect(412);
    await table.gm.post(`${table.url}/pass-time`, { hours: 1 }).set('if-match', '*').expect(200);
    await table.gm.post(`${table.url}/log/2/undo`).set('if-match', '"1"').expect(412);
    expect(await table.log()).toHaveLength(2);
  });

  it('is checked after a repeat is recognised', async () => {
    const { cast } = await tableWithWizard();
    const first = await cast('k').set('if-match', '"1"').expect(200);
    expect((await cast('k').set('if-match', '"1"').expect(200)).text).toBe(first.text);
  });
});
