import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { rulesets } from '../src/rules/rulesets/index.js';

const sources = ['src', 'schemas', 'db'].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .map((file) => `${folder}/${file}`.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('.ts') && path !== 'src/client/schema.ts'),
);
const filesWith = (paths, pattern) => paths.filter((path) => pattern.test(readFileSync(path, 'utf8')));

describe('the layers', () => {
  it('keeps Fastify, the database, the clock and chance out of the engine and the rulesets', () => {
    const pure = sources.filter((path) => /^src\/rules\/(engine|rulesets)\//.test(path));
    expect(pure.length).toBeGreaterThan(50);
    expect(
      filesWith(pure, /from '(node:|fastify|kysely|pg|.*\/(db|http|store)\/)|\bDate\b|Math\.random|performance\./),
    ).toEqual([]);
  });

  it.each(rulesets)('neither imports $id nor branches on its id outside its folder', ({ id }) => {
    const others = sources.filter(
      (path) => !path.startsWith(`src/rules/rulesets/${id}/`) && path !== 'src/rules/rulesets/index.ts',
    );
    expect(filesWith(others, new RegExp(`/${id}/|(ruleset|id)\\W*===? '${id}'|case '${id}'`))).toEqual([]);
  });
});
