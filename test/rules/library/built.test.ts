import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, it } from 'vitest';

const STANDALONE = 'dist/castwright-rules.js';

const bundled = async (entry) =>
  (
    await build({
      entryPoints: [entry],
      bundle: true,
      packages: 'external',
      format: 'esm',
      metafile: true,
      write: false,
    })
  ).metafile;
const importsOf = ({ outputs }) =>
  new Set(Object.values(outputs).flatMap(({ imports }) => imports.map(({ path }) => path.split('/')[0])));

it('loads four small libraries, and nothing of Node or the server', async () => {
  expect(importsOf(await bundled('dist/src/rules/index.js'))).toEqual(
    new Set(['typebox', 'fraction.js', 'pure-rand', 'fastest-levenshtein']),
  );
});

it('is also one file of at most 200 kB gzipped, with no import and with every licence', async () => {
  const text = readFileSync(STANDALONE, 'utf8');
  expect(gzipSync(text).length).toBeLessThanOrEqual(200_000);
  const metafile = await bundled(STANDALONE);
  expect([Object.keys(metafile.inputs), importsOf(metafile).size]).toEqual([[STANDALONE], 0]);
  expect(text.slice(0, text.indexOf('*/'))).toMatch(/^\/\*!\ncastwright .*Open Game License.*^typebox \d/ims);
});

it.each(['castwright/rules', 'castwright/rules/standalone'])('%s runs where no code may be generated', (name) => {
  const script = `
    import { rulesets } from '${name}';
    import candle from './examples/ruleset/index.js';
    console.log(rulesets.enervation.act('cast', { sheet: { level: 9 }, spell: 'Sleep' }).spell.name);
    console.log(candle.preview('cast', { sheet: { level: 1 }, spell: 'Wax Dart' }).odds.success.fraction);`;
  const args = ['--disallow-code-generation-from-strings', '--input-type=module', '-e', script];
  expect(execFileSync(process.execPath, args, { encoding: 'utf8' })).toBe('Sleep\n13/18\n');
});
