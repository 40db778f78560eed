// Every expected "no": the rules' refusals, malformed requests, and those about who asks and what exists.
import type { FieldError, ProblemReply } from '../../schemas/problem.js';

type Extensions = Omit<ProblemReply, 'type' | 'title' | 'status' | 'detail' | 'code'>;

/** A registered symbol, since a host's ruleset may refuse through another copy of this package. */
const BRAND = Symbol.for('castwright.problem');

/** An expected "no", to be told to the client. */
export class Problem extends Error {
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && BRAND in value;
  }

  readonly status: number;
  readonly code: string;
  readonly extensions: Extensions;

  constructor(status: number, code: string, detail: string, extensions: Extensions = {}) {
    // Autocomplete and the simulator meet thousands of refusals, and a stack trace costs more than a cast.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(detail);
    Error.stackTraceLimit = stackTraceLimit;
    this.status = status;
    this.code = code;
    this.extensions = extensions;
  }
}

Object.defineProperty(Problem.prototype, BRAND, { value: true });

/** As RFC 9457 has it. */
export const problemReply = ({ status, code, message, extensions }: Problem): ProblemReply => ({
  type: `urn:castwright:problem:${code}`,
  title: code.charAt(0).toUpperCase() + code.slice(1).replaceAll('-', ' '),
  status,
  detail: message,
  code,
  ...extensions,
});

/** A rule says no. `detail` is for a player to read, so the input or option that would help is named in `field`. */
export function refuse(code: string, detail: string, extensions?: Extensions): never {
  throw new Problem(422, code, detail, extensions);
}

export const isRefusal = (error: unknown): error is Problem => error instanceof Problem && error.status === 422;

/** The first fault in words, and how many follow it. */
export function firstOf(errors: FieldError[]): string {
  const more = errors.length > 1 ? ` (and ${errors.length - 1} more)` : '';
  return `${errors[0]?.detail}${more}`;
}

export function invalidRequest(errors: FieldError[]): Problem {
  const where = errors[0]?.pointer ? `${errors[0].pointer}: ` : '';
  return new Problem(400, 'invalid-request', where + firstOf(errors), { errors });
}

/** The request is malformed in a way that its schema cannot say. */
export function invalid(pointer: string, detail: string): never {
  throw invalidRequest([{ pointer, detail }]);
}

/** Runs a check of a part of a request, so that its faults point into the whole. */
export function within<T>(prefix: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof Problem) || error.status !== 400 || !error.extensions.errors) throw error;
    throw invalidRequest(error.extensions.errors.map((fault) => ({ ...fault, pointer: prefix + fault.pointer })));
  }
}

export const pointerTo = (parent: string, key: string): string =>
  `${parent}/${key.includes('~') || key.includes('/') ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key}`;

export const unauthorized = (detail = 'This key is not known, or has been revoked.') =>
  new Problem(401, 'unauthorized', detail);

/** @param field The campaign setting that would allow it, or the input to leave out. */
export const forbidden = (detail: string, field?: string) =>
  new Problem(403, 'forbidden', detail, field ? { field } : {});

export const notFound = (what: string, hint = '') => new Problem(404, 'not-found', `There is no ${what}.${hint}`);

export const noCampaign = (id: string) => notFound(`campaign "${id}" for this key`);

export const conflict = (code: string, detail: string, extensions?: Extensions) =>
  new Problem(409, code, detail, extensions);

export const methodNotAllowed = (detail: string) => new Problem(405, 'method-not-allowed', detail);

export const timedOut = () => new Problem(408, 'timed-out', 'The request took too long to arrive.');

export const preconditionFailed = (detail: string) => new Problem(412, 'precondition-failed', detail);

export const tooLarge = (detail: string, status: 413 | 431 = 413) => new Problem(status, 'too-large', detail);

export const unsupportedType = (detail: string) => new Problem(415, 'unsupported-media-type', detail);

export const tooMany = (code: string, detail: string) => new Problem(429, code, detail);

export const internalError = () => new Problem(500, 'internal-error', 'The service failed. Its log has the cause.');

export const databaseUnavailable = () =>
  new Problem(
    503,
    'database-unavailable',
    'The database is away. Try again, with the same Idempotency-Key if you sent one.',
  );

export const busy = (detail: string) => new Problem(503, 'busy', detail);
