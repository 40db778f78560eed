import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { partsOf } from '../../support/bundled.js';

const STANDALONE = 'dist/castwright-rules.js';

it('loads three small libraries, and nothing of Node or the server', async () => {
  const { packages } = await partsOf('dist/src/rules/index.js');
  expect(packages).toEqual(new Set(['fraction.js', 'pure-rand', 'fastest-levenshtein']));
});

it('is also one file of at most 200 kB gzipped, with no import and with every licence', async () => {
  const text = readFileSync(STANDALONE, 'utf8');
  expect(gzipSync(text).length).toBeLessThanOrEqual(200_000);
  expect(await partsOf(STANDALONE)).toEqual({ files: [STANDALONE], packages: new Set() });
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
