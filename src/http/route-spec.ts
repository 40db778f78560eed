// How a route describes itself. Validation, permissions and the OpenAPI document all come from this one description.
import type { IncomingHttpHeaders } from 'node:http';
import type { Static, TObject, TProperties, TSchema } from '../../schemas/build.js';
import type { Actor } from '../campaign/actor.js';
import { CSV_TYPE, JSON_TYPE, MERGE_PATCH_TYPE, NDJSON_TYPE } from './bodies.js';
import type { Access, Credential } from './gate.js';

export type HeaderName = 'If-Match' | 'Idempotency-Key' | 'Last-Event-ID' | 'On-Behalf-Of';

export interface RouteSpec<
  Params extends TProperties = TProperties,
  Query extends TProperties = TProperties,
  Body extends TSchema = TSchema,
> {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  url: string;
  /** The `operationId`. */
  id: string;
  tag: string;
  summary: string;
  description?: string;
  access: Access;
  params?: Params;
  query?: Query;
  headers?: readonly HeaderName[];
  body?: Body;
  /** In place of `body`: a user's file, which arrives as parsed JSON or as the text of a CSV. */
  file?: { json: TSchema; csvExample: string };
  /** In place of `body`: lines of JSON, which arrive as a stream. */
  lines?: true;
  /** A body that works. */
  example?: unknown;
  status?: 200 | 201 | 204;
  reply?: TSchema;
  /** In place of `reply`: the media type of a streamed one. */
  streams?: string;
  /** Statuses besides those that its access, body and headers imply. */
  errors?: readonly number[];
}

export interface RouteRequest<Params extends TProperties, Query extends TProperties, Body extends TSchema> {
  url: string;
  headers: IncomingHttpHeaders;
  params: Static<TObject<Params>>;
  query: Static<TObject<Query>>;
  body: Static<Body>;
  /** Not set on an open route. */
  actor: Actor;
  credential: Credential;
}

export function acceptedTypes({ method, body, file, lines }: RouteSpec): string[] | undefined {
  if (lines) return [NDJSON_TYPE];
  if (file) return [JSON_TYPE, CSV_TYPE];
  return body && (method === 'PATCH' ? [JSON_TYPE, MERGE_PATCH_TYPE] : [JSON_TYPE]);
}

declare module 'fastify' {
  interface FastifyInstance {
    /** Every route's description. */
    specs: RouteSpec[];
  }
  interface FastifyRequest {
    actor: Actor;
    credential: Credential;
  }
  interface FastifyContextConfig {
    spec?: RouteSpec;
    accepts?: string[];
  }
}
