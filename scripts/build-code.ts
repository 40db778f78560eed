// Builds the command, its threads and the two libraries into dist, as a few files that share their code.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { BETWEEN_NOTICES, noticeOf, packagesIn } from './notices.js';

/** These come as hundreds of files each, and finding and reading those would be half of the service's start. */
const BUILT_IN = ['typebox', 'kysely'];

const { bin, imports, exports, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const named = JSON.stringify([bin, imports, exports]).matchAll(/dist\/((?:src|db)\/[\w/-]+)\.js"/g);

rmSync('dist/shared', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: Array.from(named, ([, path]) => `${path}.ts`),
  outbase: '.',
  outdir: 'dist',
  chunkNames: 'shared/[name]-[hash]',
  external: Object.keys(dependencies).filter((name) => !BUILT_IN.includes(name)),
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'es2023',
  metafile: true,
});

writeFileSync('dist/shared/licences.txt', packagesIn(metafile).map(noticeOf).join(BETWEEN_NOTICES));
