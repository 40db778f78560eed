// Touches each part that a package could leave out: the client, migrations, spell lists, workers and Swagger UI.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { createClient, unwrap } from 'castwright/client';
import { recordCalls } from './recorded-calls.js';

const [baseUrl, key] = process.argv.slice(2);
const api = createClient({ baseUrl, key });
const sheet = { level: 20 };
const input = { spell: 'Fireball' };

await unwrap(api.POST('/v1/campaigns', { body: { id: 'packed', name: 'Packed' } }));
const params = { path: { campaignId: 'packed' } };
const { url } = await unwrap(
  api.POST('/v1/campaigns/{campaignId}/casters/enervation', { params, body: { name: 'T', sheet } }),
);
assert.match((await unwrap(api.caster(url).act('cast', input))).summary, /^T's Fireball/);

const body = { sheet, steps: [{ action: 'cast', input }], runs: 10 };
assert.equal((await unwrap(api.POST('/v1/rulesets/enervation/simulate', { body }))).runs, 10);
assert.equal((await fetch(`${baseUrl}/docs/static/swagger-ui-bundle.js`)).status, 200);

// The example ruleset is stored, played and exported. The export and the calls are checked once the server has stopped.
const wick = await unwrap(
  api.POST('/v1/campaigns/{campaignId}/casters/{ruleset}', {
    params: { path: { ...params.path, ruleset: 'candle' } },
    body: { name: 'Wick', sheet: { level: 3 } },
  }),
);
assert.equal((await unwrap(api.caster(wick.url).act('cast', { spell: 'Wax Dart' }))).pools.candles.current, 4);
writeFileSync('export.ndjson', await unwrap(api.GET('/v1/campaigns/{campaignId}/export', { params, parseAs: 'text' })));
writeFileSync('calls.json', JSON.stringify(await recordCalls(baseUrl)));
