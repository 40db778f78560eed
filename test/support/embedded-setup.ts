// One empty embedded database for the tests to copy. It is kept between runs, for as long as the code that makes it.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const MAKERS = ['db/cluster.ts', 'test/support/embedded-setup.ts', 'node_modules/@electric-sql/pglite/package.json'];

/** PostgreSQL's two template databases, which nothing here opens, are most of the files to copy. */
const TEMPLATES = ['base/1', 'base/4'];

export default async function setup({ provide }) {
  const hash = createHash('sha256');
  for (const file of MAKERS) hash.update(readFileSync(file));
  const folder = resolve('node_modules/.cache/castwright', hash.digest('hex').slice(0, 16));
  provide('emptyCluster', folder);
  if (existsSync(folder)) return;

  mkdirSync(dirname(folder), { recursive: true });
  const { openCluster } = await import('../../db/cluster.js');
  const cluster = await openCluster(folder, (reason) => {
    throw new Error(reason);
  });
  await cluster.close();
  for (const template of TEMPLATES) rmSync(join(folder, template), { recursive: true });
}
