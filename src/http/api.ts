// The three ways to add a route: a plain handler, a read of a campaign's state, and a write to it.
import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest, onRequestHookHandler } from 'fastify';
import { Shape, type TProperties, type TSchema } from '../../schemas/build.js';
import type { Actor } from '../campaign/actor.js';
import { invalid, invalidRequest, Problem } from '../rules/problems.js';
import type { Registry } from '../rules/registry.js';
import { faultFinder } from '../rules/validation/validate.js';
import type { Draft } from '../store/draft.js';
import type { Job, Store } from '../store/store.js';
import { FILE_LIMIT, JSON_TYPE, requireShallow } from './bodies.js';
import { etagOf } from './conditional.js';
import { unsupportedType } from './errors.js';
import { credentialOf, type Gate } from './gate.js';
import { type Answer, once, repeatableOf } from './idempotency.js';
import { NEXT_STAGE } from './in-step.js';
import type { Limits } from './rate-limit.js';
import { acceptedTypes, type RouteRequest, type RouteSpec } from './route-spec.js';

export interface Services {
  registry: Registry;
  store: Store;
  gate: Gate;
}

interface Handled<P extends TProperties, Q extends TProperties, B extends TSchema> extends RouteSpec<P, Q, B> {
  /** The handler sends nothing that has not passed through `gate.run`, so a remembered key is enough to let it start. */
  confirmedByJob?: boolean;
  /** Returns the reply, or its JSON text. */
  handle(request: RouteRequest<P, Q, B> & Pick<FastifyRequest, 'raw'>, reply: FastifyReply): unknown;
}

interface Reading<P extends TProperties, Q extends TProperties, B extends TSchema> extends RouteSpec<P, Q, B> {
  work(draft: Draft, request: RouteRequest<P, Q, B>, reply: FastifyReply): unknown;
}

interface Writing<P extends TProperties, Q extends TProperties, B extends TSchema, Prepared>
  extends RouteSpec<P, Q, B> {
  alone?: Job<unknown>['alone'];
  /** False for a POST that writes no entry, and so takes no `Idempotency-Key`. */
  logged?: false;
  /** Slow work that needs no campaign, done before the campaign is held. */
  prepare?(request: RouteRequest<P, Q, B>): Prepared;
  work(draft: Draft, request: RouteRequest<P, Q, B>, prepared: Prepared): Promise<{ body?: object; etag?: number }>;
}

const JSON_REPLY_TYPE = `${JSON_TYPE}; charset=utf-8`;

const campaignIdOf = ({ params }: { params: unknown }) => (params as { campaignId: string }).campaignId;

/** Checks a request against its route's shapes, and fills in the defaults. */
function checkerOf(spec: RouteSpec): (request: FastifyRequest) => void {
  const paramFaults = spec.params && faultFinder(Shape(spec.params), 'url');
  // A write must not ignore `?visibility=gm`, and roll in public.
  const queryFaults = (spec.query || spec.method) && faultFinder(Shape(spec.query ?? {}), 'url');
  const bodyFaults = spec.body && faultFinder(spec.body);
  const accepts = acceptedTypes(spec);
  return (request) => {
    const { body } = request;
    if (accepts && (body instanceof Readable !== !!spec.lines || (typeof body === 'string' && !spec.file))) {
      throw unsupportedType(request, accepts);
    }
    if (spec.file) requireShallow(body ?? invalid('', 'The body is empty; send the file as the body.'));
    request.body ??= {};
    const hasQuery = spec.query || request.url.includes('?');
    const faults =
      paramFaults?.(request.params) || (hasQuery && queryFaults?.(request.query)) || bodyFaults?.(request.body);
    if (faults) throw invalidRequest(faults);
  };
}

export class Api {
  constructor(
    readonly app: FastifyInstance,
    readonly services: Services,
    private readonly limits: Limits | undefined,
  ) {
    app.decorateRequest('actor').decorateRequest('credential');
    app.addHook('onRoute', ({ url, config }) => {
      if (!config?.spec?.access) throw new Error(`${url} does not say who may call it. Add it through Api.`);
    });
  }

  route<P extends TProperties, Q extends TProperties, B extends TSchema>(route: Handled<P, Q, B>): void {
    const spec: RouteSpec = route;
    const check = checkerOf(spec);
    this.app.specs.push(spec);
    this.app.route({
      method: spec.method ?? 'GET',
      url: spec.url,
      bodyLimit: spec.file && FILE_LIMIT,
      exposeHeadRoute: !spec.streams && (spec.method ?? 'GET') === 'GET',
      config: { spec, accepts: acceptedTypes(spec) },
      onRequest: this.doorOf(spec, route.confirmedByJob),
      async handler(request, reply) {
        await NEXT_STAGE;
        check(request);
        await NEXT_STAGE;
        const body = await route.handle(request as Parameters<typeof route.handle>[0], reply);
        if (spec.streams) return reply;
        reply.code(spec.status ?? 200);
        if (!body) return undefined;
        reply.type(JSON_REPLY_TYPE);
        return typeof body === 'string' ? body : JSON.stringify(body);
      },
    });
  }

  read<P extends TProperties, Q extends TProperties, B extends TSchema>(route: Reading<P, Q, B>): void {
    const { gate } = this.services;
    this.route<P, Q, B>({
      ...route,
      confirmedByJob: true,
      handle: (request, reply) =>
        gate.run(request.actor, campaignIdOf(request), { work: (draft) => route.work(draft, request, reply) }),
    });
  }

  write<P extends TProperties, Q extends TProperties, B extends TSchema, Prepared = undefined>(
    route: Writing<P, Q, B, Prepared>,
  ): void {
    const { gate } = this.services;
    const { status = 200, alone, headers = [] } = route;
    const takesKey = route.method === 'POST' && route.logged !== false;
    this.route<P, Q, B>({
      ...route,
      headers: takesKey ? [...headers, 'Idempotency-Key'] : headers,
      confirmedByJob: !route.file,
      async handle(request, reply) {
        const repeatable = takesKey ? repeatableOf(request) : undefined;
        const prepared = route.prepare?.(request) as Prepared;
        async function answer(draft: Draft): Promise<Answer> {
          const { body, etag = null } = await route.work(draft, request, prepared);
          return { status, etag, body: body ? JSON.stringify(body) : '' };
        }
        const { etag, body } = await gate.run(request.actor, campaignIdOf(request), {
          alone,
          idempotencyKey: repeatable?.key,
          work: (draft) => (repeatable ? once(draft, repeatable, () => answer(draft)) : answer(draft)),
        });
        if (etag) reply.header('etag', etagOf(etag));
        return body;
      },
    });
  }

  /** The key and the rate limit are checked before any of the body is read. */
  private doorOf({ access, url }: RouteSpec, confirmedByJob = false): onRequestHookHandler | undefined {
    const { limits } = this;
    const { gate } = this.services;
    if (access === 'open') {
      return limits && url.startsWith('/v1/')
        ? (request, reply, done) => done(limits.byAddress(request, reply))
        : undefined;
    }
    return (request, reply, done) => {
      function letIn(actor: Actor) {
        request.actor = actor;
        done(limits?.byKey(request, reply));
      }
      function turnAway(error: Error) {
        done((error instanceof Problem && error.status < 500 && limits?.badKeys(request, reply)) || error);
      }
      request.credential = credentialOf(request.headers);
      const asked = [request.credential, access, campaignIdOf(request)] as const;
      const remembered = confirmedByJob && gate.remembered(...asked);
      if (remembered) letIn(remembered);
      else gate.enter(...asked).then(letIn, turnAway);
    };
  }
}
