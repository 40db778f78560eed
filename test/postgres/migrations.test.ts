import { readFileSync } from 'node:fs';
import pg from 'pg';
import { describe, expect, it } from 'vitest';
import { openDatabase } from '../../db/database.js';
import { createDatabase } from '../../scripts/postgres.js';

const RELEASED = readFileSync(new URL('../fixtures/stored/format-1/database.sql', import.meta.url), 'utf8');

const anotherProgramIn = (schema) => `create schema if not exists ${schema};
  create table ${schema}.kysely_migration (name varchar(255) primary key, timestamp varchar(255) not null);
  create table ${schema}.kysely_migration_lock (id varchar(255) primary key, is_locked integer not null);
  insert into ${schema}.kysely_migration values ('001-initial', '2020-01-01T00:00:00.000Z');`;

/** Starts twice on a database that `setup` has filled. Returns its campaigns, and the schemas that have such a table. */
async function startOn(setup, searchPath?) {
  const url = new URL(await createDatabase(process.env.TEST_DATABASE_URL));
  const client = new pg.Client(url.href);
  await client.connect();
  await client.query(setup).finally(() => client.end());
  if (searchPath) url.searchParams.set('options', `-c search_path=${searchPath}`);

  await (await openDatabase({ databaseUrl: url.href })).close();
  const { db, close } = await openDatabase({ databaseUrl: url.href });
  const campaigns = await db.selectFrom('campaigns').select('id').execute();
  const tables = await db.selectFrom('pg_tables').select('schemaname').where('tablename', '=', 'campaigns').execute();
  await close();
  return { campaigns: campaigns.map(({ id }) => id), schemas: tables.map(({ schemaname }) => schemaname) };
}

describe('migrations', () => {
  it("ignore another program's in another schema, on the search path or not", async () => {
    expect(await startOn(anotherProgramIn('shop'))).toEqual({ campaigns: [], schemas: ['public'] });
    const setup = `${anotherProgramIn('public')} create schema "Magic"`;
    expect(await startOn(setup, '"Magic",public')).toEqual({ campaigns: [], schemas: ['Magic'] });
  });

  it.each([
    ['public', undefined, anotherProgramIn('shop')],
    ['magic', 'magic', 'alter schema public rename to magic; create schema public'],
    ['magic', 'newer,magic', 'alter schema public rename to magic; create schema newer'],
  ])('know a database of the first release in %s, with the search path %s', async (schema, searchPath, then) => {
    expect(await startOn(`${RELEASED}; ${then}`, searchPath)).toEqual({ campaigns: ['fixture'], schemas: [schema] });
  });

  it.each([
    [/A newer release.*"999-later".*backup/, `insert into public.kysely_migration values ('999-later', '')`, RELEASED],
    [/Another program.*"public"/, anotherProgramIn('public'), ''],
    [/search_path names no schema/, 'drop schema public', ''],
  ])('stop with %s', async (message, change, dump) => {
    await expect(startOn(`${dump}; ${change}`)).rejects.toThrow(message);
  });
});
