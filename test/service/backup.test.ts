import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { text as textOf } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { connectDatabase } from '../../db/database.js';
import { isInstalled } from '../../db/migrate.js';
import { restoreFrom } from '../../src/backup.js';
import { readConfig } from '../../src/config.js';
import { findRulesets } from '../../src/imports/ruleset-modules.js';
import { backupOf } from '../../src/store/backup/back-up.js';
import { checkBackup } from '../../src/store/backup/format.js';
import { restore } from '../../src/store/backup/restore.js';
import { allRows, newBackupPath } from '../support/backup.js';
import { castwright } from '../support/command.js';
import { playEvening } from '../support/evening.js';
import { busyTable, eventually, expectKept, noteOf, range, wholeLog } from '../support/load.js';
import {
  bareSettings,
  freshSettings,
  ON_POSTGRES,
  scratchFolder,
  startService,
  useService,
} from '../support/service.js';

async function start(settings) {
  const service = await startService(settings);
  onTestFinished(service.close);
  return service;
}

const withoutEnd = (text) => text.slice(0, text.lastIndexOf('{"end":'));

const otherKind = async () => ({ ...(await freshSettings()), DATABASE_URL: undefined, DATA_DIR: scratchFolder() });
const KINDS = ON_POSTGRES ? { PostgreSQL: bareSettings, embedded: otherKind } : { embedded: bareSettings };

it.each(Object.keys(KINDS))('restores a backup of %s, taken under load, on each database', async (kind) => {
  const source = await start(await KINDS[kind]());
  const tables = [await busyTable(source), await busyTable(source), await busyTable(source)];
  const replies = tables.map(() => new Map());
  let running = true;
  const writers = tables.map(async (table, index) => {
    for (let number = 1; running; number++) {
      const reply = await table.write(source.url, number);
      if (reply.status === 200) replies[index].set(number, reply);
    }
  });
  await eventually(() => expect(Math.min(...replies.map(({ size }) => size))).toBeGreaterThan(10));
  const before = replies.map((acknowledged) => new Map(acknowledged));
  const file = newBackupPath();
  const backup = await castwright(source.settings, 'backup', file);
  running = false;
  await Promise.all(writers);
  expect(backup).toEqual({ code: 0, output: expect.stringContaining('3 campaigns') });
  expect(readdirSync(dirname(file))).toEqual(['castwright.backup']);
  expect(statSync(file).mode & 0o077).toBe(0);

  for (const settingsOf of Object.values(KINDS)) {
    const settings = { ...(await settingsOf()), ADMIN_KEY: undefined };
    expect(await castwright(settings, 'restore', file)).toMatchObject({ code: 0 });
    const target = await start(settings);
    await target.admin.get('/v1/campaigns').expect(200);
    for (const [index, table] of tables.entries()) {
      const log = await expectKept(target.url, table, before[index]);
      // An entry may have been undone since.
      const asWritten = (entries) => entries.slice(0, log.length).map(({ undoneBy, ...entry }) => entry);
      expect(asWritten(log)).toEqual(asWritten(await wholeLog(source.url, table)));
      // The last write that the backup holds is still a repeat, and the next is a new one.
      const last = Number(noteOf(log.findLast(noteOf)).replace('write ', ''));
      expect((await table.write(target.url, last)).text).toBe(replies[index].get(last).text);
      await table.write(target.url, 1e6);
      expect(noteOf((await wholeLog(target.url, table))[log.length])).toBe('write 1000000');
    }
  }
});

describe('a backup', () => {
  const service = useService({}, findRulesets(['examples/ruleset']));
  let small: string;
  let whole: string;

  async function restored(text) {
    const database = await connectDatabase(readConfig(await bareSettings()));
    onTestFinished(database.close);
    await restore(database, Readable.from([text]));
    return database.db;
  }

  beforeAll(async () => {
    const bot = await service.provisioner({ expiresAt: '2999-01-01T00:00:00Z' });
    const table = await service.campaign({}, bot);
    await playEvening(table);
    await bot
      .post(`${table.url}/keys`, { name: 'Ann', role: 'player', userId: 'ann', expiresAt: '2999-01-01T00:00:00Z' })
      .expect(201);
    await table.caster('candle', { name: 'Wick', sheet: { level: 1 }, meta: { token: '🕯\u0000' } });
    await table.gm.post(`${table.url}/notes`, { text: 'Kept' }).set('idempotency-key', 'one').expect(200);
    await sql`insert into webhooks values
      (${table.id}, 'off', 'https://example.invalid', 'whsec_', 'discord', 'gm', 1, 2, 3, 4, 'Gone.', true, 0, null, 'Chat', 'an issuer')`.execute(
      service.db,
    );

    small = await textOf(backupOf(service.db));

    // Long enough for a block of the log's index, and with more state than is held in memory.
    const long = await service.campaign();
    for (const _ of range(1, 8))
      await Promise.all(range(1, 64).map(() => long.gm.post(`${long.url}/rolls`, { dice: '1d6' }).expect(200)));
    await sql`insert into answers select ${long.id}, number::text, 'admin', '', ${Date.now()}, 200, null, repeat('é', 100000)
      from generate_series(1, 50) number`.execute(service.db);

    const damaged = await service.campaign();
    for (const _ of range(1, 4)) await damaged.caster();
    await service.db.transaction().execute(async (db) => {
      const here = sql`campaign_id = ${damaged.id}`;
      await sql`set local session_replication_role = replica`.execute(db);
      await sql`update entries set audience = 'public' where ${here} and seq = 1`.execute(db);
      await sql`delete from entries where ${here} and seq = 3`.execute(db);
      await sql`update entries set (body, packed, unpacked_bytes) = (repeat(E'junk\n', 20000), null, null) where ${here} and seq = 2`.execute(
        db,
      );
      await sql`update casters set sheet = 'not JSON' where ${here}`.execute(db);
    });
    whole = await textOf(backupOf(service.db));
  });

  it('brings back every row, with no ruleset loaded, and those of a damaged campaign too', async () => {
    const rows = await allRows(service.db);
    for (const [table, { length }] of Object.entries<string[]>(rows)) expect(length, table).toBeGreaterThan(0);
    expect(await allRows(await restored(whole))).toEqual(rows);
    expect(whole.match(/^\{"damagedEntry"/gm)).toHaveLength(2);
  });

  it('holds no connection for a slow reader, and leaves out a campaign that is deleted meanwhile', async () => {
    const table = await service.campaign({ id: 'a-doomed-one' });
    await table.caster();
    let text = '';
    for await (const piece of backupOf(service.db)) {
      text += piece;
      if (!piece.includes(table.id)) continue;
      await table.gm.delete(`${table.url}?confirm=${table.id}`).expect(204);
      await service.campaign({ id: table.id });
    }
    expect(await checkBackup(Readable.from([text]))).toEqual(await checkBackup(Readable.from([whole])));
    const ids = await (await restored(text)).selectFrom('campaigns').select('id').execute();
    expect([ids.length, ids.some(({ id }) => id === table.id)]).toEqual([3, false]);
  });

  const edited = (edit) => () => gzipSync(edit(small), { level: 1 });
  it.each([
    ['cut short', () => edited(String)().subarray(0, -9), 'cut short'],
    ['empty', () => '', 'cut short'],
    ['without its last line', edited(withoutEnd), 'cut short'],
    [
      'damaged',
      () => edited(String)().map((byte, index, { length }) => (index === length - 8 ? ~byte : byte)),
      'changed or damaged',
    ],
    ['edited', edited((text) => text.replace('"Wick"', '"Wink"')), 'checksum does not match'],
    ['added to', edited((text) => `${text}{"adminKey":{"hash":""}}\n`), 'lines after its end'],
    ['of a newer release', edited((text) => text.replace('"version":1', '"version":99')), 'version 99'],
    ['an export', () => '{"formatVersion":2}\n', 'not a Castwright backup'],
  ])('is refused when it is %s, before any database is made', async (_what, bytes, cause) => {
    const [file, dataDir] = [newBackupPath(), join(scratchFolder(), 'data')];
    writeFileSync(file, bytes());
    await expect(restoreFrom({ dataDir }, file)).rejects.toThrow(cause);
    expect(existsSync(dataDir)).toBe(false);
  });

  it('leaves not even tables when a restore fails at its end', async () => {
    const database = await connectDatabase(readConfig(await bareSettings()));
    onTestFinished(database.close);
    await expect(restore(database, Readable.from([withoutEnd(small)]))).rejects.toThrow('cut short');
    expect(await isInstalled(database.db)).toBe(false);
  });

  it('is not restored into a database that has campaigns', async () => {
    const before = await allRows(service.db);
    await expect(restore({ db: service.db }, Readable.from([small]))).rejects.toThrow('already has campaigns');
    expect(await allRows(service.db)).toEqual(before);
  });

  it.skipIf(ON_POSTGRES)('is given by a running service only for the token in its folder', async () => {
    const note = join(service.settings.DATA_DIR, 'backup-port.json');
    const { port } = JSON.parse(readFileSync(note, 'utf8'));
    expect(statSync(note).mode & 0o077).toBe(0);
    for (const headers of [{}, { authorization: service.admin.key }])
      expect((await fetch(`http://127.0.0.1:${port}`, { headers })).status).toBe(401);
  });
});

describe('the command, with no service running', () => {
  it('backs up, and keeps the last backup when it cannot', async () => {
    const service = await startService(await freshSettings());
    const { settings } = service;
    await (await service.campaign()).caster();
    await service.close();
    const file = newBackupPath();
    expect((await castwright(settings, 'backup', file)).output).toContain('1 campaign, with 1 entry');
    const kept = readFileSync(file);
    expect(gunzipSync(kept).toString()).toMatch(/^\{"entry":\{.*"create-caster"/m);

    const { db, close } = await connectDatabase(readConfig(settings));
    await sql`insert into kysely_migration values ('999-to-come', '')`.execute(db);
    await close();
    for (const [failing, cause] of [
      [settings, 'A newer release'],
      [{ DATA_DIR: join(dirname(file), 'mistyped') }, 'holds no database'],
    ]) {
      expect(await castwright(failing, 'backup', file)).toEqual({ code: 1, output: expect.stringContaining(cause) });
      expect([readdirSync(dirname(file)), readFileSync(file)]).toEqual([['castwright.backup'], kept]);
    }
  });
});
