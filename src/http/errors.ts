// Every error leaves as an RFC 9457 problem. This file only translates: src/rules/problems.ts has the problems.
import { maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { ConnectionError, FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { DatabaseAway } from '../../db/pool.js';
import { clipped } from '../rules/engine/words.js';
import {
  databaseUnavailable,
  internalError,
  invalidRequest,
  methodNotAllowed,
  notFound,
  Problem,
  problemReply,
  timedOut,
  tooLarge,
  unsupportedType,
} from '../rules/problems.js';
import { didYouMean } from '../rules/validation/nearest.js';
import type { RouteSpec } from './route-spec.js';

export const PROBLEM_TYPE = 'application/problem+json';

const RETRY_SECONDS = 2;

function problemOf(error: FastifyError, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof DatabaseAway) {
    request.log.warn(error.message);
    return databaseUnavailable();
  }
  const { statusCode = 500 } = error;
  if (statusCode === 413) return tooLarge(`The body is larger than ${request.routeOptions.bodyLimit} bytes.`);
  if (statusCode === 415) return unsupportedType('Content-Type is not a media type.');
  if (statusCode < 500) return invalidRequest([{ pointer: '', detail: clipped(error.message, 300) }]);
  request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed.');
  return internalError();
}

export function sendProblem(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const problem = problemOf(error, request);
  const { status } = problem;
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if ((status === 429 || status === 503) && !reply.hasHeader('retry-after')) reply.header('retry-after', RETRY_SECONDS);
  return reply
    .code(status)
    .type(PROBLEM_TYPE)
    .send(JSON.stringify(problemReply(problem)));
}

/** For a request that has not arrived whole, and never will. */
export function refuseOnSocket(problem: Problem, socket: Socket): void {
  const body = JSON.stringify(problemReply(problem));
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}`,
    `content-type: ${PROBLEM_TYPE}`,
    `content-length: ${Buffer.byteLength(body)}`,
    'connection: close',
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}

function unreadable({ code, message }: ConnectionError): Problem {
  if (code === 'HPE_HEADER_OVERFLOW')
    return tooLarge(`The URL and headers are larger than ${maxHeaderSize} bytes.`, 431);
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') return timedOut();
  return invalidRequest([{ pointer: '', detail: `The request is not valid HTTP. ${message}.` }]);
}

/** For what never became a request. The error is not logged: it holds the bytes that were sent, key and all. */
export const refuseConnection = (error: ConnectionError, socket: Socket): void =>
  refuseOnSocket(unreadable(error), socket);

/** A route with its parameters filled from a path, so that only its fixed words are compared with it. */
function filledFrom(path: string, { method = 'GET', url }: RouteSpec): string {
  const segments = path.split('/');
  const words = url.split('/').map((word, index) => (word.startsWith(':') && segments[index]) || word);
  return `${method} ${words.join('/')}`;
}

/** A stored caster keeps its `url` while its ruleset is not loaded, and the same route of another ruleset is no help. */
function hintFor({ specs }: FastifyInstance, method: string, path: string): string {
  const id = /\/(?:casters|rulesets)\/([\w-]+)\/./.exec(path)?.[1];
  const loaded = new Set(specs.flatMap(({ url }) => /^\/v1\/rulesets\/([\w-]+)\//.exec(url)?.[1] ?? []));
  const isUnknown = id && !loaded.has(id);
  const said = isUnknown ? ` This server has not loaded a ruleset "${id}".` : '';
  if (isUnknown && !didYouMean(id, loaded)) return said;
  return (
    said +
    didYouMean(
      `${method} ${path}`,
      specs.map((spec) => filledFrom(path, spec)),
    )
  );
}

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'];

/** It answers before any body is read, since no route has a use for it. */
function refuseUnrouted(app: FastifyInstance, { method, url }: FastifyRequest, reply: FastifyReply): Problem {
  const wholePath = url.split('?')[0] ?? '';
  const path = clipped(wholePath, 200);
  const allowed = METHODS.filter((other) => app.findRoute({ method: other, url: wholePath })).join(', ');
  if (allowed) {
    reply.header('allow', allowed);
    return methodNotAllowed(`${path} takes ${allowed}, not ${method}.`);
  }
  return notFound(`route ${method} ${path}`, hintFor(app, method, path));
}

/** Call it after the headers' hooks are added, so that an error has them too. */
export function answerErrors(app: FastifyInstance): void {
  app.setErrorHandler(sendProblem);
  app.addHook('onRequest', (request, reply, done) =>
    done(request.is404 ? refuseUnrouted(app, request, reply) : undefined),
  );
  // Swagger UI's files call this for one that is not there.
  app.setNotFoundHandler(({ url }) => {
    throw notFound(`file ${clipped(url.split('?')[0] ?? '', 200)}`);
  });
}
