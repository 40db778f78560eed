// The OpenAPI document and Swagger UI. @fastify/swagger makes each operation from its route's own description.
import compress from '@fastify/compress';
import etag from '@fastify/etag';
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { eachOptional, type JsonSchema, Out, Shape, type TProperties, type TSchema } from '../../schemas/build.js';
import { ProblemReply } from '../../schemas/problem.js';
import { onceEach } from '../rules/engine/remembering.js';
import type { Registry } from '../rules/registry.js';
import { ROLES } from './authenticate.js';
import { Components } from './components.js';
import { PROBLEM_TYPE } from './errors.js';
import { guide, tags } from './guide.js';
import { acceptedTypes, type HeaderName, JSON_TYPE, NDJSON_TYPE, type RouteSpec } from './route-spec.js';
import { plugin, theme } from './swagger-theme.js';
import { VERSION } from './version.js';
import { webhookOperations } from './webhook-docs.js';

const HEADERS: Record<HeaderName, string> = {
  'If-Match': 'The `ETag` that you last saw. If it has changed since, the answer is 412 and nothing happens.',
  'Idempotency-Key': 'Any unique text. For 24 hours a repeat gets the first answer and rolls nothing.',
  'Last-Event-ID': 'The `seq` of the last entry that you have.',
  'On-Behalf-Of': 'With an admin, provisioner or GM key: act as the player with this `userId`, in ASCII.',
  'On-Behalf-Role': 'With `gm`, the user in `On-Behalf-Of` is a co-GM: named in the log, with the rights of a GM.',
};

const ERRORS: Record<number, [name: string, description: string]> = {
  400: ['InvalidRequest', 'The request is malformed; `errors` says where, and what is allowed.'],
  401: ['Unauthorized', 'The key is missing, unknown, revoked or expired.'],
  403: ['Forbidden', 'This role may not do that.'],
  404: ['NotFound', 'It does not exist, or this key may not know of it.'],
  409: ['Conflict', 'It conflicts with what is stored.'],
  412: ['PreconditionFailed', '`If-Match` is out of date.'],
  413: ['TooLarge', 'The body is too large.'],
  415: ['UnsupportedMediaType', 'The media type, charset or encoding is not accepted.'],
  422: ['Refused', 'A rule says no; `code` names it. Nothing was rolled or stored.'],
  429: ['RateLimited', 'Too many requests; see `Retry-After`.'],
  503: ['Unavailable', 'The database is away, or the service is busy; see `Retry-After`.'],
};

function errorsOf(spec: RouteSpec): number[] {
  const { access, params, headers = [], errors = [] } = spec;
  const implied = [
    [400],
    spec.url.startsWith('/v1/') ? [429] : [],
    access === 'open' ? [] : [401, 403, 503],
    params ? [404] : [],
    acceptedTypes(spec) ? [413, 415] : [],
    headers.includes('If-Match') ? [412] : [],
    headers.includes('Idempotency-Key') ? [422] : [],
  ];
  return [...new Set([...implied.flat(), ...errors])];
}

const contentOf = (schemas: [mediaType: string, JsonSchema][]) => ({
  content: Object.fromEntries(schemas.map(([type, schema]) => [type, { schema }])),
});

function bodiesOf({ body, file, lines, example }: RouteSpec): [string, { schema: TSchema; example?: unknown }][] {
  if (lines) return [[NDJSON_TYPE, { schema: Out.text('One JSON document a line.'), example }]];
  return body ? [[JSON_TYPE, { schema: body, example }]] : Object.entries(file ?? {});
}

function responseOf({ status = 200, reply, streams }: RouteSpec, components: Components) {
  const description = { 200: 'Done.', 201: 'Created.', 204: 'Deleted.' }[status];
  const shape = streams ? Out.text('Streamed text.') : reply;
  const content = shape ? contentOf([[streams ?? JSON_TYPE, components.refer(shape, 'reply')]]) : { type: 'null' };
  return { [status]: { description, ...content } };
}

/** A route's description, in the form that @fastify/swagger reads. */
function schemaOf(spec: RouteSpec, components: Components) {
  const { id, tag, summary, description, access, params, query, headers = [] } = spec;
  const roles = access !== 'open' && `Roles: ${['admin', ...ROLES[access]].join(', ')}.`;
  const forUsers = access === 'gm' || access === 'players' || access === 'members';
  const headerNames: HeaderName[] = forUsers ? [...headers, 'On-Behalf-Of', 'On-Behalf-Role'] : [...headers];
  const parameters = (fields: TProperties) => components.refer(Shape(fields), 'request');
  const bodies = bodiesOf(spec);
  return {
    operationId: id,
    tags: [tag],
    summary,
    description: [description, roles || 'Needs no key.'].filter(Boolean).join('\n\n'),
    security: access === 'open' ? [] : [{ key: [] }],
    ...(params && { params: parameters(params) }),
    ...(query && { querystring: parameters(query) }),
    ...(headerNames.length > 0 && {
      headers: parameters(eachOptional(headerNames, (name) => Out.text(HEADERS[name]))),
    }),
    ...(bodies.length > 0 && {
      body: contentOf(bodies.map(([type, { schema }]) => [type, components.refer(schema, 'request')])),
    }),
    response: responseOf(spec, components),
  };
}

interface Document {
  paths: Record<
    string,
    Record<string, { operationId: string; responses: object; requestBody: { content: Record<string, object> } }>
  >;
  components: object;
}

/**
 * Adds what @fastify/swagger cannot write: responses that operations share, and whatever stands beside a `$ref`, which
 * it drops. That is a body's example, and in the components a field's description and default.
 */
function completed(document: Document, specs: RouteSpec[], components: Components): object {
  const byId = new Map(specs.map((spec) => [spec.id, spec]));
  for (const { operationId, responses, requestBody } of Object.values(document.paths).flatMap((path) =>
    Object.values(path),
  )) {
    const spec = byId.get(operationId) as RouteSpec;
    for (const code of errorsOf(spec))
      Object.assign(responses, { [code]: { $ref: `#/components/responses/${ERRORS[code]?.[0]}` } });
    for (const [type, { example }] of bodiesOf(spec))
      requestBody.content[type] = { ...requestBody.content[type], example };
  }
  const problem = contentOf([[PROBLEM_TYPE, components.refer(ProblemReply, 'reply')]]);
  const responses = Object.fromEntries(
    Object.values(ERRORS).map(([name, description]) => [name, { description, ...problem }]),
  );
  const webhooks = webhookOperations(components);
  return { ...document, webhooks, components: { ...document.components, responses, schemas: components.schemas } };
}

const DOCS_POLICY =
  "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

/** Register it before any route. */
export async function serveDocs(app: FastifyInstance, registry: Registry): Promise<void> {
  const components = new Components();
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Castwright',
        version: VERSION,
        description: guide(registry),
        license: { name: 'MIT', identifier: 'MIT' },
      },
      servers: [{ url: '/', description: 'This server.' }],
      tags: tags(registry),
      components: {
        securitySchemes: {
          key: { type: 'http', scheme: 'bearer', description: "The admin key, a provisioner's or a campaign's." },
        },
      },
    },
    transform: ({ url, route }) => ({
      url,
      schema: route.config?.spec ? schemaOf(route.config.spec, components) : { hide: true },
    }),
    transformObject: (made) =>
      completed((made as unknown as { openapiObject: Document }).openapiObject, app.specs, components),
  });
  await app.register(serveDocument);
}

/** In a scope of its own, since no reply of the API is compressed or cached. */
async function serveDocument(app: FastifyInstance): Promise<void> {
  // A browser keeps each file, and asks only whether it has changed.
  app.addHook('onRequest', async (_request, reply) => void reply.header('cache-control', 'no-cache'));
  await app.register(etag, { weak: true });
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    staticCSP: DOCS_POLICY,
    theme,
    uiConfig: {
      layout: 'BaseLayout',
      plugins: [plugin],
      docExpansion: 'none',
      deepLinking: true,
      persistAuthorization: true,
      tryItOutEnabled: true,
      defaultModelsExpandDepth: -1,
    },
  });
  const textOf = onceEach(JSON.stringify);
  app.get('/openapi.json', (_request, reply) => reply.type(JSON_TYPE).send(textOf(app.swagger())));
}
