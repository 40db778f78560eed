// Every error leaves as an RFC 9457 problem.
import { maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { ConnectionError, FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { DatabaseAway } from '../../db/pool.js';
import { clipped } from '../rules/engine/words.js';
import { invalidRequest, notFound, Problem, problemReply, tooLarge } from '../rules/problems.js';
import { nearest } from '../rules/validation/nearest.js';
import type { RouteSpec } from './route-spec.js';

export const PROBLEM_TYPE = 'application/problem+json';

const RETRY_SECONDS = 2;

export function unsupportedType({ headers }: FastifyRequest, accepted: readonly string[]): Problem {
  const got = headers['content-type'] ?? 'none';
  return new Problem(415, 'unsupported-media-type', `Content-Type must be ${accepted.join(' or ')}; got ${got}.`);
}

function problemOf(error: FastifyError, request: FastifyRequest): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof DatabaseAway) {
    request.log.warn(error.message);
    return new Problem(
      503,
      'database-unavailable',
      'The database is away. Try again, with the same Idempotency-Key if you sent one.',
    );
  }
  const { statusCode = 500 } = error;
  if (statusCode === 413) return tooLarge(`The body is larger than ${request.routeOptions.bodyLimit} bytes.`);
  if (statusCode === 415) return unsupportedType(request, request.routeOptions.config.accepts ?? ['application/json']);
  if (statusCode < 500) return invalidRequest([{ pointer: '', detail: clipped(error.message, 300) }]);
  request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed.');
  return new Problem(500, 'internal-error', 'The service failed. Its log has the cause.');
}

const documentOf = (problem: Problem) => JSON.stringify(problemReply(problem));

export function sendProblem(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const problem = problemOf(error, request);
  const { status } = problem;
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if ((status === 429 || status === 503) && !reply.hasHeader('retry-after')) reply.header('retry-after', RETRY_SECONDS);
  reply.code(status).type(PROBLEM_TYPE).send(documentOf(problem));
}

function unreadable({ code, message }: ConnectionError): Problem {
  if (code === 'HPE_HEADER_OVERFLOW')
    return new Problem(431, 'too-large', `The URL and headers are larger than ${maxHeaderSize} bytes.`);
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') return new Problem(408, 'timed-out', 'The request took too long to arrive.');
  return invalidRequest([{ pointer: '', detail: `The request is not valid HTTP. ${message}.` }]);
}

/** For what never became a request. The error is not logged: it holds the bytes that were sent, key and all. */
export function refuseConnection(error: ConnectionError, socket: Socket): void {
  const problem = unreadable(error);
  const body = documentOf(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}`,
    `content-type: ${PROBLEM_TYPE}`,
    `content-length: ${Buffer.byteLength(body)}`,
    'connection: close',
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}

/** A route with its parameters filled from a path, so that only its fixed words are compared with it. */
function filledFrom(path: string, { method = 'GET', url }: RouteSpec): string {
  const segments = path.split('/');
  const words = url.split('/').map((word, index) => (word.startsWith(':') && segments[index]) || word);
  return `${method} ${words.join('/')}`;
}

export function answerErrors(app: FastifyInstance): void {
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler(({ method, url }) => {
    const path = clipped(url.split('?')[0] ?? '', 200);
    const [closest] = nearest(
      `${method} ${path}`,
      app.specs.map((spec) => filledFrom(path, spec)),
    );
    throw notFound(`route ${method} ${path}`, ` The nearest is ${closest}.`);
  });
}
