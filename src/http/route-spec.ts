// How a route describes itself. Validation, permissions and the OpenAPI document all come from this one description.
import type { IncomingHttpHeaders } from 'node:http';
import type { Static, TObject, TProperties, TSchema } from '../../schemas/build.js';
import type { Actor } from '../campaign/actor.js';
import type { UploadedFile } from '../imports/media-types.js';
import type { Access, Claim } from './authenticate.js';

export type HeaderName = 'If-Match' | 'Idempotency-Key' | 'Last-Event-ID' | 'On-Behalf-Of' | 'On-Behalf-Role';

export const JSON_TYPE = 'application/json';
export const NDJSON_TYPE = 'application/x-ndjson';
const MERGE_PATCH_TYPE = 'application/merge-patch+json';

export interface RouteSpec<
  Params extends TProperties = TProperties,
  Query extends TProperties = TProperties,
  Body extends TSchema = TSchema,
  Reply extends TSchema = TSchema,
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
  /** The handler gets the body unchecked, and hands it to a function that validates it. */
  validatesOwnBody?: true;
  /** In place of `body`: a user's file, as bytes, in any of these media types. */
  file?: Record<string, { schema: TSchema; example?: unknown }>;
  /** In place of `body`: lines of JSON, which arrive as a stream. */
  lines?: true;
  /** A body that works. */
  example?: unknown;
  status?: 200 | 201 | 204;
  reply?: Reply;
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
  /** Only on a route that takes one. */
  file: UploadedFile;
  /** Not set on an open route. */
  actor: Actor;
  claim: Claim;
}

export function acceptedTypes({ method, body, file, lines }: RouteSpec): string[] | undefined {
  if (lines) return [NDJSON_TYPE];
  if (file) return Object.keys(file);
  return body && (method === 'PATCH' ? [JSON_TYPE, MERGE_PATCH_TYPE] : [JSON_TYPE]);
}

declare module 'fastify' {
  interface FastifyInstance {
    /** Every route's description. */
    specs: RouteSpec[];
  }
  interface FastifyRequest {
    actor: Actor;
    claim: Claim;
    /** The actor is known only from memory, and no job has been asked to confirm the key yet. */
    unconfirmed: boolean;
    file: UploadedFile;
  }
  interface FastifyContextConfig {
    spec?: RouteSpec;
  }
}
