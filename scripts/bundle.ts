// Builds `castwright/rules` as one ES module without imports, headed by the licence of everything in it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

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

function noticeOf(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} has no licence file to ship with it.`);
  return `${name} ${version}\n\n${readFileSync(`${folder}/${licence}`, 'utf8').trim()}`;
}

const packages = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
const notices = [noticeOf('.'), readFileSync('OGL.md', 'utf8').trim(), ...[...new Set(packages)].map(noticeOf)];
const banner = notices.join('\n\n----------\n\n').replaceAll('*/', '* /');
writeFileSync(OUTPUT, `/*!\n${banner}\n*/\n${outputFiles[0]?.text}`);
