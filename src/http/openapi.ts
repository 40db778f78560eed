// The OpenAPI document and Swagger UI, made from the routes' own descriptions.
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { eachOptional, Out, Shape } from '../../schemas/build.js';
import { ProblemReply } from '../../schemas/problem.js';
import type { Registry } from '../rules/registry.js';
import { CSV_TYPE, JSON_TYPE, NDJSON_TYPE } from './bodies.js';
import { Components } from './components.js';
import { PROBLEM_TYPE } from './errors.js';
import { ROLES } from './gate.js';
import { guide, tags } from './guide.js';
import { acceptedTypes, type HeaderName, type RouteSpec } from './route-spec.js';
import { plugin, theme } from './swagger-theme.js';
import { VERSION } from './version.js';

const HEADERS: Record<HeaderName, string> = {
  'If-Match': "The caster's `ETag`. If he has changed since, the answer is 412 and nothing happens.",
  'Idempotency-Key': 'Any unique text. For 24 hours a repeat gets the first answer and rolls nothing.',
  'Last-Event-ID': 'The `seq` of the last entry that you have.',
  'On-Behalf-Of': 'With an admin or GM key: act as the player with this `userId`, in ASCII.',
};

const ERRORS: Record<number, [name: string, description: string]> = {
  400: ['InvalidRequest', 'The request is malformed; `errors` says where, and what is allowed.'],
  401: ['Unauthorized', 'The key is missing, unknown or revoked.'],
  403: ['Forbidden', 'This role may not do that.'],
  404: ['NotFound', 'It does not exist, or this key may not know of it.'],
  409: ['Conflict', 'It conflicts with what is stored.'],
  412: ['PreconditionFailed', '`If-Match` is out of date.'],
  413: ['TooLarge', 'The body is too large.'],
  415: ['UnsupportedMediaType', 'The media type or charset is not accepted.'],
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

/** What @fastify/swagger turns into an operation, less its bodies. */
function outlineOf({ id, tag, summary, description, access, params, query, headers = [] }: RouteSpec) {
  const roles = access !== 'open' && `Roles: ${['admin', ...ROLES[access]].join(', ')}.`;
  const forPlayers = access === 'players' || access === 'members';
  const headerNames: HeaderName[] = forPlayers ? [...headers, 'On-Behalf-Of'] : [...headers];
  return {
    operationId: id,
    tags: [tag],
    summary,
    description: [description, roles || 'Needs no key.'].filter(Boolean).join('\n\n'),
    security: access === 'open' ? [] : [{ key: [] }],
    ...(params && { params: Shape(params) }),
    ...(query && { querystring: Shape(query) }),
    ...(headerNames.length > 0 && { headers: Shape(eachOptional(headerNames, (name) => Out.text(HEADERS[name]))) }),
  };
}

function requestBodyOf({ body, file, lines, example }: RouteSpec, components: Components) {
  const text = (description: string, sample: unknown) => ({ schema: Out.text(description), example: sample });
  if (lines) return { required: true, content: { [NDJSON_TYPE]: text('One JSON document a line.', example) } };
  const json = body ?? file?.json;
  if (!json) return undefined;
  const csv = file && {
    [CSV_TYPE]: text('The file, in UTF-8 or the charset that `Content-Type` names.', file.csvExample),
  };
  return { required: true, content: { [JSON_TYPE]: { schema: components.refer(json, 'request'), example }, ...csv } };
}

function responsesOf(spec: RouteSpec, components: Components) {
  const { status = 200, reply, streams } = spec;
  const schema = reply && components.refer(reply, 'reply');
  const content = streams
    ? { [streams]: { schema: Out.text('Streamed text.') } }
    : schema && { [JSON_TYPE]: { schema } };
  const errors = errorsOf(spec).map((code) => [code, { $ref: `#/components/responses/${ERRORS[code]?.[0]}` }]);
  return {
    [status]: { description: { 200: 'Done.', 201: 'Created.', 204: 'Deleted.' }[status], content },
    ...Object.fromEntries(errors),
  };
}

type Paths = Record<string, Record<string, { operationId: string }>>;

function withBodies(document: object, specs: RouteSpec[]): object {
  const components = new Components();
  const { paths, components: declared } = document as { paths: Paths; components: object };
  for (const operation of Object.values(paths).flatMap(Object.values)) {
    const spec = specs.find(({ id }) => id === operation.operationId);
    if (spec)
      Object.assign(operation, {
        requestBody: requestBodyOf(spec, components),
        responses: responsesOf(spec, components),
      });
  }
  const content = { [PROBLEM_TYPE]: { schema: components.refer(ProblemReply, 'reply') } };
  const responses = Object.fromEntries(
    Object.values(ERRORS).map(([name, description]) => [name, { description, content }]),
  );
  return { ...document, components: { ...declared, responses, schemas: components.schemas } };
}

const DOCS_POLICY =
  "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

/** Register it before any route. */
export async function serveDocs(app: FastifyInstance, registry: Registry): Promise<void> {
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
        securitySchemes: { key: { type: 'http', scheme: 'bearer', description: "The admin key, or a campaign's." } },
      },
    },
    transform: ({ url, route }) => ({
      url,
      schema: route.config?.spec ? outlineOf(route.config.spec) : { hide: true },
    }),
    transformObject: (made) => withBodies('openapiObject' in made ? made.openapiObject : {}, app.specs),
  });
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
  app.get('/openapi.json', () => app.swagger());
  app.get('/', (_request, reply) => reply.redirect('/docs'));
}
