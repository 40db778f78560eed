// Builds `castwright/rules` as one ES module without imports, headed by the licence of everything in it.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { BETWEEN_NOTICES, noticeOf, packagesIn } from './notices.js';

const OUTPUT = 'dist/castwright-rules.js';

const { metafile, outputFiles } = await build({
  entryPoints: ['src/rules/index.ts'],
  outfile: OUTPUT,
  bundle: true,
  format: 'esm',
  platform: 'browser',
  target: 'es2023',
  minify: true,
  legalComments: 'none',
  metafile: true,
  write: false,
});

const notices = [noticeOf('.'), readFileSync('OGL.md', 'utf8').trim(), ...packagesIn(metafile).map(noticeOf)];
const banner = notices.join(BETWEEN_NOTICES).replaceAll('*/', '* /');
mkdirSync('dist', { recursive: true });
writeFileSync(OUTPUT, `/*!\n${banner}\n*/\n${outputFiles[0]?.text}`);
