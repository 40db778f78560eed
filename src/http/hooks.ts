// What happens to a request before its handler: the key, the rate limit, the body, and validation.
import type { FastifyReply, FastifyRequest, FastifySchemaCompiler, RouteOptions } from 'fastify';
import { Shape, type TSchema } from '../../schemas/build.js';
import type { Actor } from '../campaign/actor.js';
import { MAX_FILE_BYTES } from '../imports/media-types.js';
import { invalidRequest, Problem } from '../rules/problems.js';
import { faultFinder } from '../rules/validation/validate.js';
import { type Authenticator, claimOf } from './authenticate.js';
import { BODY_LIMIT, fileIn, hasBody, jsonIn, requireAccepted } from './bodies.js';
import { sendProblem } from './errors.js';
import { inStep, roomToParse } from './in-step.js';
import type { Limits } from './rate-limit.js';
import { acceptedTypes, JSON_TYPE, type RouteSpec } from './route-spec.js';
import type { Uploads } from './uploads.js';

export interface Guards {
  authenticator: Authenticator;
  uploads: Uploads;
  limits: Limits | undefined;
}

type Hook = (request: FastifyRequest, reply: FastifyReply, done: (error?: Error) => void) => void;

export const campaignIdOf = ({ params }: { params: unknown }) => (params as { campaignId: string }).campaignId;

/** Fastify calls this for each part of each route. It fills in the defaults, and drops and coerces nothing in a body. */
export const validatorCompiler: FastifySchemaCompiler<TSchema> = ({ schema, httpPart }) => {
  const faultsOf = faultFinder(schema, httpPart === 'body' ? 'json' : 'url');
  return (value) => {
    const faults = faultsOf(value);
    return !faults || { error: invalidRequest(faults) };
  };
};

/** The key and the rate limit are checked before any of the body is read. */
function checkingKey({ authenticator, limits }: Guards, { access, url }: RouteSpec, trustsMemory: boolean): Hook[] {
  if (access === 'open')
    return limits && url.startsWith('/v1/') ? [(request, reply, done) => done(limits.byAddress(request, reply))] : [];
  const hook: Hook = (request, reply, done) => {
    function letIn(actor: Actor) {
      request.actor = actor;
      done(limits?.byKey(request, reply));
    }
    function turnAway(error: Error) {
      done((error instanceof Problem && error.status < 500 && limits?.badKeys(request, reply)) || error);
    }
    request.claim = claimOf(request.headers, access, campaignIdOf(request));
    const remembered = trustsMemory && authenticator.remembered(request.claim);
    request.unconfirmed = Boolean(remembered);
    if (remembered) letIn(remembered);
    else authenticator.check(request.claim).then(letIn, turnAway);
  };
  return [hook];
}

/** Lets a request in with those that arrive with it. By then its body has usually come whole, and needs no watching. */
function admitting({ uploads }: Guards, spec: RouteSpec, limit: number): Hook {
  const { method = 'GET', lines } = spec;
  const accepted = acceptedTypes(spec) ?? [JSON_TYPE];
  return ({ raw, headers }, _reply, done) => {
    const expectsBody = method !== 'GET' && hasBody(headers);
    if (expectsBody) requireAccepted(headers, accepted);
    // Lines are stored as they arrive, so they hold no memory, and pause whenever the database is behind.
    const heldInMemory = expectsBody && !lines;
    void inStep().then(() => (heldInMemory && !raw.complete ? uploads.admit(raw, limit, done) : done()));
  };
}

/**
 * A route's hooks and schemas. With `endsInJob`, a key that this server remembers is let in without a query: the job
 * confirms it, and so does any refusal that comes before the job.
 */
export function hooksOf(guards: Guards, spec: RouteSpec, endsInJob: boolean): Partial<RouteOptions> {
  const { method = 'GET', params, query, body, file } = spec;
  const bodyLimit = file ? MAX_FILE_BYTES : BODY_LIMIT;
  return {
    bodyLimit,
    // No large file is read for a key that may have been revoked.
    onRequest: [...checkingKey(guards, spec, endsInJob && !file), admitting(guards, spec, bodyLimit)],
    async preValidation(request) {
      const bytes = request.body as Buffer | undefined;
      await roomToParse(bytes?.length ?? 0);
      guards.uploads.release(request.raw);
      if (file) request.file = fileIn(bytes, request.headers);
      request.body = body && jsonIn(bytes, request.headers);
    },
    schema: {
      ...(params && { params: Shape(params) }),
      // A write must not ignore `?visibility=gm`, and roll in public.
      ...((query || method !== 'GET') && { querystring: Shape(query ?? {}) }),
      ...(body && !spec.validatesOwnBody && { body }),
    },
    async errorHandler(error, request, reply) {
      guards.uploads.release(request.raw);
      // A job cannot tell a provisioner's revoked key from its campaign being gone, which is a 404.
      const isInDoubt = request.actor?.provisionerId && error instanceof Problem && error.status === 401;
      const keyFault =
        (request.unconfirmed || isInDoubt) &&
        (await guards.authenticator.check(request.claim).then(
          () => undefined,
          (fault) => fault,
        ));
      return sendProblem(keyFault || error, request, reply);
    },
  };
}
