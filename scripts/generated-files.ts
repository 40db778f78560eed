// Every file that is made from the source, by path. A test fails when one is stale.
import { readFileSync } from 'node:fs';
import { Kysely, PostgresDialect } from 'kysely';
import openapiTypes, { astToString } from 'openapi-typescript';
import { openPool } from '../db/pool.js';
import { readConfig } from '../src/config.js';
import { buildApp } from '../src/http/app.js';
import { loadRegistry } from '../src/rules/registry.js';
import { MARKER, referenceOf } from './reference.js';

export async function generatedFiles(): Promise<Record<string, string>> {
  const registry = await loadRegistry();
  // Describing the routes makes no query, so this pool never connects.
  const app = await buildApp(
    readConfig({}),
    new Kysely({ dialect: new PostgresDialect({ pool: openPool({}) }) }),
    registry,
  );
  const document = `${JSON.stringify(app.swagger(), null, 2)}\n`;
  await app.close();

  const types = astToString(await openapiTypes(document, { defaultNonNullable: false }));
  const pages = registry.all.map((ruleset) => {
    const path = `docs/rulesets/${ruleset.id}.md`;
    return [path, readFileSync(path, 'utf8').split(MARKER)[0] + referenceOf(ruleset)];
  });
  return {
    'openapi/openapi.json': document,
    'src/client/schema.ts': `// Generated from openapi/openapi.json: npm run generate\n${types}`,
    ...Object.fromEntries(pages),
  };
}
