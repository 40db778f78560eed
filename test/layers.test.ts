import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { describe, expect, it } from 'vitest';
import { rulesets } from '../src/rules/rulesets/index.js';

const sources = ['src', 'schemas', 'db'].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .map((file) => `${folder}/${file}`.replaceAll('\\', '/'))
    .filter((path) => /\.tsx?$/.test(path) && path !== 'src/client/schema.ts'),
);
const textOf = (path) => readFileSync(path, 'utf8');
const within = (folder) => sources.filter((path) => path.startsWith(folder));
const filesWith = (paths, pattern) => paths.filter((path) => pattern.test(textOf(path)));

/** The project's own files that a file imports. With `valuesOnly`, not those that it takes only types from. */
function importsOf(path, valuesOnly = false) {
  const imports = [...textOf(path).matchAll(/^(?:import|export) (type )?[^;]*?'(\.[^']+)';|import\('(\.[^']+)'\)/gm)];
  return imports
    .filter(([, isType]) => !(valuesOnly && isType))
    .map(([, , named, lazy]) => posix.join(posix.dirname(path), named ?? lazy).replace(/\.js$/, '.ts'))
    .map((target) => (sources.includes(`${target}x`) ? `${target}x` : target));
}

const MAY_IMPORT = {
  'schemas/': [],
  'db/': [],
  'src/rules/': ['schemas/'],
  'src/imports/': ['schemas/', 'src/rules/'],
  'src/campaign/': ['schemas/', 'src/rules/'],
  'src/store/': ['schemas/', 'src/rules/', 'src/campaign/', 'db/'],
  'src/webhooks/': ['schemas/', 'src/rules/', 'src/campaign/', 'src/store/', 'db/pool.ts'],
  'src/http/': [
    'schemas/',
    'src/rules/',
    'src/imports/',
    'src/campaign/',
    'src/store/',
    'src/webhooks/',
    'db/pool.ts',
    'db/tables.ts',
  ],
  'src/client/': [],
  'src/web/': ['src/client/', 'src/rules/engine/words.ts'],
};

describe('the layers', () => {
  it('has no folder that is not one of them', () => {
    const inFolders = sources.filter((path) => !/^src\/[^/]+$/.test(path));
    expect(inFolders.filter((path) => !Object.keys(MAY_IMPORT).some((layer) => path.startsWith(layer)))).toEqual([]);
  });

  it.each(Object.entries(MAY_IMPORT))('lets %s import only %j', (layer, allowed) => {
    const imports = within(layer).flatMap((path) => importsOf(path).map((target) => [path, target]));
    expect(imports.length).toBeGreaterThan(0);
    expect(imports.filter(([, target]) => ![layer, ...allowed].some((start) => target.startsWith(start)))).toEqual([]);
  });

  it('has no two files that load each other', () => {
    const sound = new Set();
    function follow(path, trail) {
      expect(trail, 'a cycle').not.toContain(path);
      if (sound.has(path) || !sources.includes(path)) return;
      for (const next of importsOf(path, true)) follow(next, [...trail, path]);
      sound.add(path);
    }
    for (const path of sources) follow(path, []);
  });

  it('keeps Node, the clock and chance out of the engine and the rulesets', () => {
    const pure = [...within('src/rules/engine/'), ...within('src/rules/rulesets/')];
    expect(pure.length).toBeGreaterThan(50);
    expect(filesWith(pure, /from 'node:|\bDate\b|Math\.random|performance\.|\bcrypto\b/)).toEqual([]);
  });

  it('keeps SQL in the store, Fastify in http, and every problem in one file', () => {
    const outside = (...folders) => sources.filter((path) => !folders.some((folder) => path.startsWith(folder)));
    expect(
      filesWith(outside('src/store/', 'db/'), /from '(kysely|pg)'|\.(selectFrom|insertInto|updateTable|deleteFrom)\(/),
    ).toEqual([]);
    expect(filesWith(outside('src/http/'), /from '@?fastify/)).toEqual([]);
    expect(filesWith(outside('src/rules/problems.ts'), /new Problem\(\s*\d/)).toEqual([]);
  });

  it.each(rulesets)('neither imports $id nor branches on its id outside its folder', ({ id }) => {
    const others = sources.filter(
      (path) => !path.startsWith(`src/rules/rulesets/${id}/`) && path !== 'src/rules/rulesets/index.ts',
    );
    expect(filesWith(others, new RegExp(`/${id}/|(ruleset|id)\\W*===? '${id}'|case '${id}'`))).toEqual([]);
  });
});
