// Embedded databases for the tests to copy. They are kept between runs, for as long as the code that makes them.
import { createHash, randomUUID } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';

const MAKERS = [
  ...readdirSync('db', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => join('db', name)),
  'test/support/embedded-setup.ts',
  'node_modules/@electric-sql/pglite/package.json',
];

/** PostgreSQL's two template databases, which nothing here opens, are most of the files to copy. */
const TEMPLATES = ['base/1', 'base/4'];

async function makeDataFolders(folder) {
  const { connectDatabase, openDatabase } = await import('../../db/database.js');
  const [bare, migrated] = [join(folder, 'bare'), join(folder, 'migrated')];
  await (await connectDatabase({ dataDir: bare })).close();
  for (const template of TEMPLATES) rmSync(join(bare, 'postgres', template), { recursive: true });
  cpSync(bare, migrated, { recursive: true });
  await (await openDatabase({ dataDir: migrated })).close();
}

export default async function setup({ provide }) {
  const hash = createHash('sha256');
  for (const file of MAKERS) hash.update(readFileSync(file));
  const folder = resolve('node_modules/.cache/castwright', hash.digest('hex').slice(0, 16));
  provide('dataFolders', folder);
  if (existsSync(folder)) return;

  // Another run may be making the same folder, and either one will do.
  const unfinished = `${folder}.${randomUUID()}`;
  try {
    await makeDataFolders(unfinished);
    if (!existsSync(folder)) renameSync(unfinished, folder);
  } finally {
    rmSync(unfinished, { recursive: true, force: true });
  }
}
