import { sql } from 'kysely';
import pg from 'pg';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openDatabase } from '../../db/database.js';
import { startPgBouncer } from '../../scripts/postgres.js';
import { backUp } from '../../src/backup.js';
import { readConfig } from '../../src/config.js';
import { newBackupPath } from '../support/backup.js';
import { listen } from '../support/events.js';
import { busyTable, expectKept, range } from '../support/load.js';
import { freshSettings, startService } from '../support/service.js';
import { inParallel } from '../support/wire.js';

async function pooledSettings(...poolerSettings) {
  const settings = await freshSettings();
  const pooler = await startPgBouncer(settings.DATABASE_URL, poolerSettings);
  onTestFinished(pooler.destroy);
  return { ...settings, DATABASE_URL: pooler.through(settings.DATABASE_URL) };
}

async function otherClient({ DATABASE_URL }) {
  const client = new pg.Client(DATABASE_URL);
  await client.connect();
  onTestFinished(() => client.end());
  return async (text) => (await client.query(text)).rows;
}

async function start(settings) {
  const service = await startService(settings);
  onTestFinished(service.close);
  return service;
}

describe('behind PgBouncer in transaction mode', () => {
  it('migrates once when many servers start together, and leaves no lock behind', async () => {
    // Round robin gives a client another session for nearly every transaction.
    const settings = await pooledSettings('server_round_robin = 1', 'default_pool_size = 3');
    const open = () => openDatabase({ databaseUrl: settings.DATABASE_URL });
    for (const { close } of await Promise.all(range(1, 8).map(open))) await close();

    const query = await otherClient(settings);
    expect(await query("select name from kysely_migration where name like '001%'")).toHaveLength(1);
    const here = '(select oid from pg_database where datname = current_database())';
    expect(await query(`select from pg_locks where locktype = 'advisory' and database = ${here}`)).toEqual([]);
  });

  it('serves two servers that write to one campaign', async () => {
    const settings = await pooledSettings();
    const servers = await Promise.all([start(settings), start(settings)]);
    const table = await busyTable(servers[0]);
    const stream = await listen(servers[1].url + table.url, table.gm.key);
    const replies = await inParallel(100, 10, (number) => table.write(servers[number % 2].url, number));
    expect(replies.filter(({ status }) => status !== 200)).toEqual([]);

    const acknowledged = new Map(replies.entries());
    await stream.reaches((await expectKept(servers[1].url, table, acknowledged)).length);
    stream.close();
  });

  it('changes nothing for another client of the same session, and still limits its own idling', async () => {
    const settings = await pooledSettings('default_pool_size = 1');
    const query = await otherClient(settings);
    const session = () =>
      query(`select pg_backend_pid(), (select count(*) from pg_prepared_statements) as prepared,
        (select count(*) from pg_listening_channels()) as listening, json_object_agg(name, setting) from pg_settings
        where source <> 'default' and name <> 'application_name'`);
    const before = await session();

    const service = await start(settings);
    const table = await busyTable(service);
    await table.write(service.url, 1);
    await table.gm.patch(`${table.url}/rulesets/arduin/options`, { natural20Succeeds: true }).expect(200);
    for (const end of ['/log?action=cast', '/log.csv', '/export', '/audit', '/casters']) {
      await table.gm.get(table.url + end).expect(200);
    }
    await service.open.get('/health').expect(200);
    const probes = "select count(*)::int as kept, pg_relation_size('write_probes') > 0 as written from write_probes";
    expect(await query(probes)).toEqual([{ kept: 0, written: true }]);
    expect(await backUp(readConfig(settings), newBackupPath())).toMatchObject({ campaigns: 1 });
    for (const builder of [service.db.transaction(), service.db.transaction().setIsolationLevel('repeatable read')]) {
      const { rows } = await builder.execute((tx) => sql`show idle_in_transaction_session_timeout`.execute(tx));
      expect(rows).toEqual([{ idle_in_transaction_session_timeout: '30s' }]);
    }
    expect(await session()).toEqual(before);
  });
});
