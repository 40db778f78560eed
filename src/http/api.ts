// The ways to add a route: a plain handler, a stream, a read of a campaign, and a write to one.
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { TProperties, TSchema } from '../../schemas/build.js';
import { type Actor, identityOf } from '../campaign/actor.js';
import { sha256 } from '../campaign/digest.js';
import { SHORT_TEXT, utf8Of, utf8OfShort } from '../campaign/utf8.js';
import { invalid } from '../rules/problems.js';
import type { Registry } from '../rules/registry.js';
import {
  type Answer,
  fingerprintOf,
  keepAnswer,
  type Repeatable,
  repeatedAnswer,
  type ShortReply,
} from '../store/answers.js';
import type { Job } from '../store/batch.js';
import type { Draft } from '../store/draft.js';
import type { Store } from '../store/store.js';
import type { Authenticator } from './authenticate.js';
import { etagOf, requireMatch } from './conditional.js';
import { campaignIdOf, type Guards, hooksOf, validatorCompiler } from './hooks.js';
import { jsonOf, sendStream } from './replies.js';
import type { Only, Reply } from './reply-types.js';
import { JSON_TYPE, type RouteRequest, type RouteSpec } from './route-spec.js';
import type { Metrics } from './service/metrics.js';

export interface Services {
  registry: Registry;
  store: Store;
  authenticator: Authenticator;
  metrics: Metrics;
}

type Awaitable<Value> = Value | Promise<Value>;

type RawRequest<P extends TProperties, Q extends TProperties, B extends TSchema> = RouteRequest<P, Q, B> &
  Pick<FastifyRequest, 'raw'>;

interface Handled<P extends TProperties, Q extends TProperties, B extends TSchema, R extends TSchema, Given>
  extends RouteSpec<P, Q, B, R> {
  handle(request: RawRequest<P, Q, B>, reply: FastifyReply): Awaitable<Given>;
}

interface Streamed<P extends TProperties, Q extends TProperties> extends RouteSpec<P, Q> {
  streams: string;
  open(request: RouteRequest<P, Q, TSchema>, reply: FastifyReply): Awaitable<AsyncIterable<string> | string[]>;
}

interface Worked<Given> {
  body: Given;
  etag?: number;
  /** What is kept for an `Idempotency-Key` in place of the body, if the log can give the rest. */
  short?: ShortReply;
}

/** A route that is a job of its campaign. Only `work` can answer, and it runs only while the key stands. */
interface InJob<P extends TProperties, Q extends TProperties, B extends TSchema, R extends TSchema, Prepared, Given>
  extends RouteSpec<P, Q, B, R> {
  needs?: Job['needs'];
  /** Slow work, done before the campaign is held. */
  prepare?(request: RouteRequest<P, Q, B>): Awaitable<Prepared>;
  work(draft: Draft, request: RouteRequest<P, Q, B>, prepared: Prepared): Awaitable<Worked<Given>>;
}

type AnyJobRoute = InJob<TProperties, TProperties, TSchema, TSchema, unknown, object | undefined>;

function repeatableOf({ actor, headers, url, body, file }: FastifyRequest): Repeatable | undefined {
  const key = headers['idempotency-key']?.toString().replace(/^"(.*)"$/, '$1');
  if (key === undefined) return undefined;
  if (!/^[ -~]{1,255}$/.test(key))
    invalid('', 'The header Idempotency-Key must be 1 to 255 printable ASCII characters.');
  const sent = file ? sha256(file.bytes) : body;
  return { actor: identityOf(actor), key, url, body: sent, fingerprint: fingerprintOf(url, sent) };
}

async function answerIn(
  draft: Draft,
  route: AnyJobRoute,
  request: FastifyRequest,
  prepared: unknown,
  repeatable?: Repeatable,
) {
  const first = repeatable && draft.answerTo(repeatable);
  if (first) {
    const { etag, reply } = await repeatedAnswer(draft, repeatable, first);
    return { etag, body: await jsonOf(reply) };
  }
  const { seq } = draft;
  const { body, etag = null, short } = await route.work(draft, request as Parameters<typeof route.work>[1], prepared);
  const answer: Answer = { status: route.status ?? 200, etag, body: body ? await jsonOf(body) : '' };
  if (repeatable && draft.seq > seq) keepAnswer(draft, repeatable, answer, short);
  return answer;
}

const JSON_REPLY_TYPE = `${JSON_TYPE}; charset=utf-8`;

function asJson(reply: FastifyReply, { status = 200 }: RouteSpec, text: string) {
  reply.code(status);
  if (!text) return undefined;
  reply.type(JSON_REPLY_TYPE);
  return text.length > SHORT_TEXT ? utf8Of([text]) : utf8OfShort(text);
}

export class Api {
  constructor(
    readonly app: FastifyInstance,
    readonly services: Services,
    private readonly guards: Guards,
  ) {
    app.decorateRequest('actor').decorateRequest('claim').decorateRequest('file').decorateRequest('unconfirmed', false);
    app.setValidatorCompiler(validatorCompiler);
    app.addHook('onRoute', ({ url, config }) => {
      if (!config?.spec?.access) throw new Error(`${url} does not say who may call it. Add it through Api.`);
    });
  }

  route<
    P extends TProperties,
    Q extends TProperties,
    B extends TSchema,
    R extends TSchema = never,
    Given extends Reply<R> = Reply<R>,
  >(route: Handled<P, Q, B, R, Only<Given, R>>): void {
    this.add(route, false, async (request, reply) => {
      const body = await route.handle(request as RawRequest<P, Q, B>, reply);
      return asJson(reply, route, body ? await jsonOf(body) : '');
    });
  }

  stream<P extends TProperties, Q extends TProperties>(route: Streamed<P, Q>): void {
    this.add(route, false, async (request, reply) =>
      sendStream(reply, await route.open(request as RouteRequest<P, Q, TSchema>, reply), route.streams),
    );
  }

  read<
    P extends TProperties,
    Q extends TProperties,
    B extends TSchema,
    R extends TSchema = never,
    Prepared = undefined,
    Given extends Reply<R> = Reply<R>,
  >(route: InJob<P, Q, B, R, Prepared, Only<Given, R>>): void {
    this.addJob(route as AnyJobRoute, false);
  }

  /** A POST takes an `Idempotency-Key`, unless its reply is `secret` and so cannot be kept. */
  write<
    P extends TProperties,
    Q extends TProperties,
    B extends TSchema,
    R extends TSchema = never,
    Prepared = undefined,
    Given extends Reply<R> = Reply<R>,
  >(route: InJob<P, Q, B, R, Prepared, Only<Given, R>> & { secret?: true }): void {
    const { method, secret, headers = [] } = route;
    const taken = method === 'POST' && !secret ? ([...headers, 'Idempotency-Key'] as const) : headers;
    this.addJob({ ...route, headers: taken } as AnyJobRoute, true);
  }

  /** Runs more work for a request that is still open, such as a stream, only while its key stands. */
  run<Result>({ key }: Actor, campaignId: string, work: (draft: Draft) => Awaitable<Result>): Promise<Result> {
    return this.services.store.run(campaignId, { keyHash: key?.hash, work });
  }

  private addJob(route: AnyJobRoute, writes: boolean): void {
    const { needs, headers = [] } = route;
    const takesKey = headers.includes('Idempotency-Key');
    const hasNoEtag = writes && !headers.includes('If-Match');
    this.add(route, true, async (request, reply) => {
      if (hasNoEtag) requireMatch(request.headers);
      const repeatable = takesKey ? repeatableOf(request) : undefined;
      const prepared = route.prepare && (await route.prepare(request as Parameters<typeof route.work>[1]));
      request.unconfirmed = false;
      const { etag, body } = await this.services.store.run(campaignIdOf(request), {
        keyHash: request.actor.key?.hash,
        needs,
        idempotencyKey: repeatable?.key,
        casterId: (request.params as { casterId?: string }).casterId,
        work: (draft) => answerIn(draft, route, request, prepared, repeatable),
      });
      if (etag !== null) reply.header('etag', etagOf(etag));
      return asJson(reply, route, body);
    });
  }

  private add(spec: RouteSpec, endsInJob: boolean, handler: (request: FastifyRequest, reply: FastifyReply) => unknown) {
    const { method = 'GET', url } = spec;
    this.app.specs.push(spec);
    const exposeHeadRoute = method === 'GET' && !spec.streams;
    this.app.route({
      ...hooksOf(this.guards, spec, endsInJob),
      method,
      url,
      exposeHeadRoute,
      config: { spec },
      handler,
    });
  }
}
