// One empty embedded database for the tests to copy. It is kept between runs, for as long as the code that makes it.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

const MAKERS = ['db/cluster.ts', 'node_modules/@electric-sql/pglite/package.json'];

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
}
