import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Kysely, PostgresDialect, sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openDatabase } from '../db/database.js';
import { openEmbedded } from '../db/embedded.js';
import { DatabaseAway, openPool } from '../db/pool.js';
import { spawnService } from './support/command.js';
import { releasedDataFolder } from './support/data-folder.js';
import { busyTable, eventually, expectKept } from './support/load.js';
import { ADMIN_KEY, emptyDataFolder, scratchFolder, serviceAt } from './support/service.js';

const succeeds = (program, ...args) => spawnSync(program, args).status === 0;

describe('the embedded database', () => {
  async function open(overrides = {}) {
    const embedded = await openEmbedded(emptyDataFolder());
    const db = new Kysely({ dialect: new PostgresDialect({ pool: openPool({ ...embedded.config, ...overrides }) }) });
    onTestFinished(() => db.destroy().then(embedded.close));
    return async (text, ...values) =>
      (await db.executeQuery({ ...sql.raw(text).compile(db), parameters: values })).rows;
  }

  it('outlives errors, whatever they quote', async () => {
    const query = await open();
    await query('create temporary table session_lives (n bigint); insert into session_lives values (7)');
    await expect(query('select $1::int', '\n[42] PANIC:  no')).rejects.toMatchObject({ code: '22P02' });
    await expect(query('select 1 / 0')).rejects.toMatchObject({ code: '22012' });
    expect(await query('select n from session_lives')).toEqual([{ n: 7 }]);
  });

  it('leaves the main thread free to stop a query that never ends, starts again, and keeps what was committed', async () => {
    const query = await open({ query_timeout: 1500 });
    await eventually(() => query("create table if not exists kept as select 'yes' as answer"));
    await expect(query('do $$ begin loop end loop; end $$')).rejects.toThrow(DatabaseAway);
    await expect(query('select 1')).rejects.toThrow(DatabaseAway);
    expect(await eventually(() => query('select answer from kept'))).toEqual([{ answer: 'yes' }]);
  });

  // If this fails after an update of PGlite, the update brings a new PostgreSQL major, which locks users out of their data.
  it('is the PostgreSQL major that wrote the folders of the first release, and opens them', async () => {
    const released = releasedDataFolder('format-1');
    const majorOf = (folder) => readFileSync(join(folder, 'postgres/PG_VERSION'), 'utf8');
    expect(majorOf(emptyDataFolder())).toBe(majorOf(released));

    const { db, close } = await openDatabase({ dataDir: released });
    onTestFinished(close);
    const { head, entries } = JSON.parse(readFileSync('test/fixtures/stored/format-1/expected.json', 'utf8'));
    expect(await db.selectFrom('campaigns').select(['head', 'seq']).execute()).toEqual([{ head, seq: entries }]);
  });

  it('explains a folder of another PostgreSQL major, and leaves it alone', async () => {
    const folder = emptyDataFolder();
    writeFileSync(join(folder, 'postgres/PG_VERSION'), '17\n');
    await expect(openEmbedded(folder)).rejects.toThrow(/written by PostgreSQL 17.*Go back to the release.*backup/);
    expect(readdirSync(folder)).toEqual(['postgres']);
  });

  it('gives the reason when a folder is damaged, and lets go of its lock', async () => {
    const folder = emptyDataFolder();
    writeFileSync(join(folder, 'postgres/global/pg_control'), 'nonsense');
    for (const _attempt of [1, 2]) await expect(openEmbedded(folder)).rejects.toThrow(/pg_control/);
  });
});

/** More bytes than any table has, and fewer than a new database has written of its WAL. */
const ONLY_THE_WAL = 4_000_000;

describe('a disk that takes no more', () => {
  async function start(DATA_DIR) {
    const server = await spawnService({ DATA_DIR, ADMIN_KEY, RATE_LIMIT: '0' });
    onTestFinished(() => server.stop('SIGKILL'));
    const service = serviceAt(server.url);
    const table = await busyTable(service);
    const acknowledged = new Map();
    let writes = 0;
    async function writeUntil(status) {
      for (let reply; reply?.status !== status; ) {
        if (reply?.status === 503) await setTimeout(100);
        reply = await table.write(server.url, ++writes);
        expect([200, 503], reply.text).toContain(reply.status);
        if (reply.status === 200) acknowledged.set(writes, reply);
      }
    }
    return {
      server,
      service,
      table,
      writeUntil,
      expectNothingLost: () => expectKept(server.url, table, acknowledged),
    };
  }

  it.runIf(succeeds('prlimit', '--version'))(
    'answers 503 when a table or the WAL cannot grow, and recovers',
    async () => {
      const { server, service, table, writeUntil, expectNothingLost } = await start(emptyDataFolder());
      const limitFiles = (bytes) => expect(succeeds('prlimit', `--pid=${server.pid}`, `--fsize=${bytes}:`)).toBe(true);
      await writeUntil(200);

      // The first house rule needs the first page of its table.
      limitFiles(1);
      await table.gm.patch(`${table.url}/rulesets/arduin/options`, { natural20Succeeds: true }).expect(503);
      await eventually(() => expect(server.output()).toMatch(/could not extend file/));
      limitFiles('unlimited');
      await writeUntil(200);

      limitFiles(ONLY_THE_WAL);
      await writeUntil(503);
      await eventually(() => service.open.get('/health').expect(503));
      await service.open.get('/v1/rulesets').expect(200);
      await eventually(() => expect(server.output()).toMatch(/could not write to log file/));

      limitFiles('unlimited');
      await writeUntil(200);
      await expectNothingLost();

      limitFiles(ONLY_THE_WAL);
      await writeUntil(503);
      expect(await server.stop()).toBe(0);
    },
  );

  it('answers 503 when there is no room for a new WAL segment, and recovers', async ({ skip }) => {
    const disk = scratchFolder();
    skip(!succeeds('mount', '-t', 'tmpfs', '-o', 'size=58m', 'tmpfs', disk), 'Only root on Linux may mount a disk.');
    onTestFinished(() => succeeds('umount', '--lazy', disk));
    cpSync(emptyDataFolder(), disk, { recursive: true });

    // The first segment is nearly used up, so that a few writes need the next.
    const { db, close } = await openDatabase({ dataDir: disk });
    const used = sql`(pg_walfile_name_offset(pg_current_wal_insert_lsn())).file_offset`;
    await sql`select pg_logical_emit_message(true, '', repeat('x', 16400000 - ${used}))`.execute(db);
    await close();

    const { server, writeUntil, expectNothingLost } = await start(disk);
    // A start that finds so little of a segment left makes the next in advance.
    rmSync(join(disk, 'postgres/pg_wal/000000010000000000000002'));
    const { bavail, bsize } = statfsSync(disk);
    writeFileSync(join(disk, 'ballast'), Buffer.alloc(bavail * bsize - 8_000_000));
    await writeUntil(503);
    await eventually(() => expect(server.output()).toMatch(/pg_wal.*No space left on device/));
    rmSync(join(disk, 'ballast'));
    await writeUntil(200);
    await expectNothingLost();
    expect(await server.stop()).toBe(0);
  });
});
