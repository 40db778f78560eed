import { Ajv2020 } from 'ajv/dist/2020.js';
import { beforeAll, describe, expect, it } from 'vitest';
import { exampleParameters, readyInTurn } from '../support/operations.js';
import { ADMIN_KEY, useService } from '../support/service.js';

const service = useService();
// Each schema is used once or twice, so making its code quick would only take time.
const ajv = new Ajv2020({ strict: false, validateFormats: false, inlineRefs: false, code: { optimize: false } });
let document;
let operations;

beforeAll(async () => {
  document = (await service.open.get('/openapi.json').expect(200)).body;
  ajv.addSchema({ components: document.components }, 'api');
  operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
  );
});

function expectValid(schema, value, where) {
  const valid = ajv.validate(schema.$ref ? { $ref: `api${schema.$ref}` } : schema, value);
  expect(valid ? [] : ajv.errors, where).toEqual([]);
}

/** Presses Execute, as Swagger UI would with the filled-in examples. */
async function execute({ operationId, path, method, parameters = [], requestBody, responses }) {
  const given = (place) => parameters.filter((each) => each.in === place && each.example !== undefined);
  const filled = given('path').reduce(
    (url, { name, example }) => url.replace(`{${name}}`, encodeURIComponent(example)),
    path,
  );
  const query = new URLSearchParams(exampleParameters({ parameters }, 'query', 'tuesday'));

  for (const [type, { example, schema }] of Object.entries(requestBody?.content ?? { '': {} })) {
    if (schema?.format === 'binary') continue;
    if (type) expectValid(schema, example, operationId);
    const response = await fetch(`${service.url}${filled}?${query}`, {
      method,
      headers: { authorization: `Bearer ${ADMIN_KEY}`, ...(type && { 'content-type': type }) },
      body: typeof example === 'object' ? JSON.stringify(example) : example,
    });
    const json = responses[response.status]?.content?.['application/json'];
    expect(response.ok && response.status in responses ? 'as described' : await response.text(), operationId).toBe(
      'as described',
    );
    if (json) expectValid(json.schema, await response.json(), operationId);
    else await response.body?.cancel();
  }
}

describe('the OpenAPI document', () => {
  it('gives each operation its own id, a summary, a tag, its security and its errors', () => {
    expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(service.app.specs.length);
    for (const { summary, tags, security, responses } of operations) {
      expect([Boolean(summary), tags.length, Array.isArray(security), '400' in responses]).toEqual([
        true,
        1,
        true,
        true,
      ]);
    }
  });

  it('describes every field and parameter', () => {
    const bare = [];
    JSON.stringify(document, (key, value) => {
      const fields = key === 'parameters' || (key === 'properties' && !value.type) ? Object.entries(value) : [];
      bare.push(...fields.filter(([, field]) => !field.description));
      return value;
    });
    expect(bare).toEqual([]);
  });

  it('calls nobody "he"', () => {
    expect(JSON.stringify(document).match(/\b(he|his|him|himself)\b.{0,60}/gi)).toBeNull();
  });

  it('leaves the confirmation of a deletion for a person to type', () => {
    const { parameters } = operations.find(({ operationId }) => operationId === 'deleteCampaign');
    const confirm = parameters.find(({ name }) => name === 'confirm');
    expect(confirm.required).toBe(true);
    expect(JSON.stringify(confirm)).not.toMatch(/example|default/);
  });

  it('marks every integer that may not fit 32 bits', () => {
    const large = [];
    JSON.stringify(document, (_key, value) => {
      if ([value?.type].flat().includes('integer') && value.maximum >= 2 ** 31) large.push(value.format);
      return value;
    });
    expect(new Set(large)).toEqual(new Set(['int64']));
    const { Entry, AuditReport, Simulation } = document.components.schemas;
    for (const { format } of [Entry.properties.seq, AuditReport.properties.entries, Simulation.properties.seed])
      expect(format).toBe('int64');
  });

  it('has an example that works for every operation', async () => {
    for await (const operation of readyInTurn(operations, service.admin)) await execute(operation);
  });

  it("gives the example key's player the example caster, and shows dice from the table", () => {
    const exampleOf = (id) =>
      operations.find(({ operationId }) => operationId === id).requestBody.content['application/json'].example;
    expect(exampleOf('createArduinCaster').ownerId).toBe(exampleOf('createKey').userId);
    expect(exampleOf('calculateArduinCast').dice).toEqual({ check: [13] });
  });

  it.each(['/openapi.json', '/docs/json', '/docs/static/swagger-ui-bundle.js', '/docs/static/theme/plugin.js'])(
    'sends %s compressed, and not again while it is unchanged',
    async (path) => {
      const { headers } = await service.open.get(path).set('accept-encoding', 'gzip').expect(200);
      expect(headers['content-encoding']).toBe('gzip');
      expect(headers['cache-control']).not.toContain('no-store');
      await service.open.get(path).set('if-none-match', headers.etag).expect(304);
    },
  );
});
