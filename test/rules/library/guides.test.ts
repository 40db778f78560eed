import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const scriptsOf = (page) => [...readFileSync(page, 'utf8').matchAll(/^```js\n(.*?)^```$/gms)].map(([, code]) => code);

it.each(scriptsOf('docs/library.md'))("the library's script %# prints what its comments show", (script) => {
  const shown = [...script.matchAll(/console\.log.*; \/\/ (.*\n)/g)].map(([, line]) => line).join('');
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' })).toBe(shown);
});

it('the steps of the guide add up to the example ruleset', () => {
  const [imports, ...steps] = scriptsOf('docs/adding-a-ruleset.md').slice(0, -1);
  const [, ownImports, afterImports] = /(import .*?;\n)\n(.*)/s.exec(readFileSync('examples/ruleset/index.js', 'utf8'));
  expect(imports.split(/\s+/)).toEqual(ownImports.split(/\s+/));
  expect(steps.join('\n')).toBe(afterImports);
});
