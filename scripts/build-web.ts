// Builds the app into dist/web: a page, and assets that are named by their content and compressed beforehand.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { BETWEEN_NOTICES, noticeOf, packagesIn } from './notices.js';

const SOURCE = 'src/web';
const OUTPUT = 'dist/web';
const ENTRIES = ['main.tsx', 'styles/all.css', 'icon.svg'];

const { metafile, outputFiles } = await build({
  entryPoints: ENTRIES.map((entry) => `${SOURCE}/${entry}`),
  outdir: `${OUTPUT}/assets`,
  entryNames: '[name]-[hash]',
  loader: { '.svg': 'copy' },
  alias: { react: 'preact/compat' },
  bundle: true,
  splitting: true,
  format: 'esm',
  target: 'es2023',
  minify: true,
  legalComments: 'none',
  metafile: true,
  write: false,
});

async function save(path: string, content: string | Uint8Array): Promise<void> {
  writeFileSync(path, content);
  writeFileSync(`${path}.br`, await promisify(brotliCompress)(content));
  writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
}

function outputOf(entry: string) {
  const found = Object.entries(metafile.outputs).find(([, { inputs }]) => `${SOURCE}/${entry}` in inputs);
  if (!found) throw new Error(`Nothing was built from ${entry}.`);
  return found;
}

const linkTo = (path: string) => posix.relative(OUTPUT, path);
const preloads = outputOf('main.tsx')[1]
  .imports.filter(({ kind }) => kind === 'import-statement')
  .map(({ path }) => `<link rel="modulepreload" href="${linkTo(path)}">`);
const page = ENTRIES.reduce(
  (html, entry) => html.replace(`"${entry}"`, `"${linkTo(outputOf(entry)[0])}"`),
  readFileSync(`${SOURCE}/index.html`, 'utf8').replace('</head>', `${preloads.join('')}</head>`),
);

rmSync(OUTPUT, { recursive: true, force: true });
mkdirSync(`${OUTPUT}/assets`, { recursive: true });
await Promise.all([
  ...outputFiles.map(({ path, contents }) => save(path, contents)),
  save(`${OUTPUT}/index.html`, page),
  save(`${OUTPUT}/licences.txt`, ['.', ...packagesIn(metafile)].map(noticeOf).join(BETWEEN_NOTICES)),
]);
