import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { sql } from 'kysely';
import { beforeAll, describe, expect, it } from 'vitest';
import { castwright } from '../support/command.js';
import { exportOf, importInto, playEvening, readExport, rechained, writeExport } from '../support/evening.js';
import { eventually } from '../support/load.js';
import { ADMIN_KEY, scratchFolder, useService } from '../support/service.js';
import { bearer, send } from '../support/wire.js';

const service = useService();
let table;
let exported;

beforeAll(async () => {
  table = await service.campaign({ playersMaySupplyDice: true });
  await playEvening(table);
  exported = await exportOf(table);
});

function changed(change) {
  const file = readExport(exported);
  change(file);
  return writeExport(file);
}

function uploadTable({ gm, url }, rows) {
  const results = Array.from({ length: rows }, (_, index) => ({
    range: [index + 1, index + 1],
    text: 'x'.repeat(9000),
  }));
  return gm.post(`${url}/rulesets/arduin/tables/minor-mishap/import`, { formula: `1d${rows}`, results });
}

describe('export and import', () => {
  it('writes a header, the entries and a trailer, and no key', async () => {
    const { header, entries, trailer } = readExport(exported);
    const log = await table.log();
    expect(header).toEqual({
      formatVersion: 2,
      campaign: {
        id: table.id,
        name: 'A table',
        playersMaySupplyDice: true,
        playersMayAdjudicate: false,
        playersMayEditSheets: true,
      },
    });
    expect(entries).toEqual(log.map(({ undoneBy, ...entry }) => entry));
    expect(trailer).toEqual({ count: log.length, head: log.at(-1).hash });
    expect(exported).not.toContain(table.gm.key);
  });

  it('restores a whole campaign beside its original, and play goes on', async () => {
    const { body } = await importInto(service, 'copy', exported).expect(201);
    const gm = service.as(body.key);
    const paths = [
      '',
      '/casters',
      '/log?limit=500',
      '/audit',
      '/rulesets/arduin/tables',
      '/rulesets/arduin/spells',
      '/rulesets/okeefe/options',
    ];
    for (const path of paths) {
      const original = JSON.stringify((await table.gm.get(table.url + path)).body).replaceAll(`${table.url}`, body.url);
      expect((await gm.get(body.url + path)).body).toEqual({
        ...JSON.parse(original),
        ...(path === '' && { id: 'copy' }),
      });
    }
    await gm
      .post(`${body.url}/casters/arduin`, { id: 'spy', name: 'S', sheet: { classes: [{ class: 'bard', level: 1 }] } })
      .expect(409);
    await gm.post(`${body.url}/pass-time`, { hours: 1 }).expect(200);
    expect((await gm.get(`${body.url}/audit`)).body.ok).toBe(true);
  });

  it('stops an export whose key is revoked', async () => {
    const big = await service.campaign();
    // More than the sockets' buffers and the pages that are read ahead can hold.
    await uploadTable(big, 450).expect(200);
    // Copying the entry is far quicker than uploading it again, and an export does not check the chain.
    await sql`insert into entries
      select (jsonb_populate_record(entries, jsonb_build_object('seq', number))).*
      from entries, generate_series(2, 8) number where campaign_id = ${big.id}`.execute(service.db);
    await sql`update campaigns set seq = 8 where id = ${big.id}`.execute(service.db);
    const gm = await big.member('gm');
    const response = await fetch(`${service.url}${big.url}/export`, { headers: { authorization: `Bearer ${gm.key}` } });
    await big.gm.delete(`${big.url}/keys/${gm.id}`).expect(204);
    await expect(response.text()).rejects.toThrow('terminated');
    // It was the key that ended it, and not the copies.
    expect(
      (await send(service.url, { path: `${big.url}/export`, headers: bearer(big.gm.key) })).text.length,
    ).toBeGreaterThan(30e6);
  });

  it('refuses a table too large to restore, and restores the largest that it takes', async () => {
    const big = await service.campaign();
    expect((await uploadTable(big, 500).expect(413)).body.detail).toContain('4 MiB');
    await uploadTable(big, 450).expect(200);
    await importInto(service, 'large-table', await exportOf(big)).expect(201);
  });

  it('restores the 36 MB entry that the first release made of a table of control characters', async () => {
    const file = readExport(readFileSync('test/fixtures/stored/format-1/export.ndjson', 'utf8'));
    const entry = file.entries.find(({ action }) => action === 'set-table');
    const rows = Array.from({ length: 600 }, (_, index) => ({
      from: index + 1,
      to: index + 1,
      text: '\x01'.repeat(10_000),
    }));
    entry.input.table = { dice: '1d600', rows };
    const { body } = await importInto(
      service,
      'controls',
      writeExport(rechained({ ...file, entries: [entry] })),
    ).expect(201);
    expect((await service.admin.get(`${body.url}/rulesets/arduin/tables/${entry.input.id}`)).body.rows).toHaveLength(
      600,
    );
  });

  it('reads a file that Windows saved: a byte order mark, CRLF and empty lines', async () => {
    const { status } = await importInto(service, 'windows', `\ufeff${exported.replaceAll('\n', '\r\n\r\n')}`);
    expect(status).toBe(201);
  });

  it("takes the export's own id when none is given, and refuses one that is taken", async () => {
    const { body } = await service.admin
      .post('/v1/campaigns/import')
      .type('application/x-ndjson')
      .send(exported)
      .expect(409);
    expect(body.detail).toContain(table.id);
  });

  it.each([
    ['is empty', () => '', 'header'],
    ['is of a later format', () => changed(({ header }) => header.formatVersion++), 'formatVersion'],
    ['is cut short', () => exported.slice(0, exported.lastIndexOf('{"count"')), 'without its trailer'],
    ['is cut in a line', () => exported.slice(0, exported.lastIndexOf('"prevHash"')), 'cannot be read'],
    ['lacks its last entry', () => changed(({ entries }) => entries.pop()), 'trailer counts'],
    ['has a changed entry', () => changed(({ entries }) => Object.assign(entries[9], { note: 'x' })), 'Entry 10 fails'],
    ['goes on after its trailer', () => exported + exported, 'after the trailer'],
  ])('keeps nothing of a file that %s', async (_, text, words) => {
    const { body } = await importInto(service, 'broken', text()).expect(422);
    expect(body).toMatchObject({ code: 'audit-failed', detail: expect.stringContaining(words) });
    expect(await service.db.selectFrom('campaigns').select('id').where('id', '=', 'broken').execute()).toEqual([]);
  });

  describe('of an upload that is still arriving', () => {
    /** Sends more entries than are checked at a time, and no trailer. */
    function begun(id, forge = (text) => text) {
      const headers = { ...bearer(ADMIN_KEY), 'content-type': 'application/x-ndjson' };
      const upload = request(`${service.url}/v1/campaigns/import?id=${id}`, { method: 'POST', headers });
      upload.on('error', () => {}).write(forge(long.slice(0, long.lastIndexOf('{"count"'))));
      return upload;
    }
    const rowsOf = (id) => service.db.selectFrom('campaigns').select('seq').where('id', '=', id).execute();
    let long;
    beforeAll(async () => {
      const party = await service.campaign();
      for (let index = 0; index < 14; index++) await party.caster('enervation', { id: `mage-${index}` });
      for (let hour = 0; hour < 14; hour++) await party.gm.post(`${party.url}/pass-time`, { hours: 1 }).expect(200);
      long = await exportOf(party);
    });

    it('keeps nothing once it breaks off', async () => {
      const upload = begun('broken-off');
      await eventually(async () => expect(await rowsOf('broken-off')).toEqual([{ seq: 200 }]));
      upload.destroy();
      await eventually(async () => expect(await rowsOf('broken-off')).toEqual([]));
    });

    it('refuses a bad entry without waiting for the rest', async () => {
      const upload = begun('bad-start', (text) => text.replace('"seq":3,', '"seq":4,'));
      const [{ statusCode }] = await once(upload, 'response');
      upload.destroy();
      expect([statusCode, await rowsOf('bad-start')]).toEqual([422, []]);
    });
  });
});

describe('castwright audit FILE', () => {
  async function audit(text, ...flags) {
    const file = join(scratchFolder(), 'export.ndjson');
    if (text) writeFileSync(file, text);
    const { code, output } = await castwright({}, 'audit', file, ...flags);
    return [code, output];
  }

  it('agrees with the service, offline', async () => {
    const [code, output] = await audit(exported, '--json');
    expect([code, JSON.parse(output)]).toEqual([0, await table.audit()]);
  });

  it('exits with 1 and says why', async () => {
    expect(await audit(changed(({ entries }) => entries.splice(4, 1)))).toEqual([
      1,
      expect.stringContaining('Entry 5 fails'),
    ]);
    expect(await audit(exported, '--head', 'a'.repeat(64))).toEqual([1, expect.stringContaining('rewritten')]);
    expect(await audit(undefined)).toEqual([1, expect.stringMatching(/^castwright: ENOENT.*\n$/)]);
  });
});
