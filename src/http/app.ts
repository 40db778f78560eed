import Fastify, { type FastifyInstance, LogController } from 'fastify';
import type { Db } from '../../db/tables.js';
import type { FaceSource } from '../rules/engine/roller.js';
import type { Registry } from '../rules/registry.js';
import { Store } from '../store/store.js';
import type { ListedHost } from '../webhooks/addresses.js';
import { Api } from './api.js';
import { Authenticator } from './authenticate.js';
import { BODY_LIMIT, gatherBodies } from './bodies.js';
import { answerErrors, refuseConnection, sendProblem } from './errors.js';
import { sendHeaders } from './headers.js';
import { serveDocs } from './openapi.js';
import { rateLimits } from './rate-limit.js';
import { addRoutes } from './routes.js';
import { Metrics } from './service/metrics.js';
import { Uploads } from './uploads.js';
import { serveWebApp } from './web-app.js';

export interface HttpConfig {
  logLevel: string;
  trustProxy: boolean | string[];
  corsOrigins: string[] | '*';
  rateLimit: number;
  webhookHosts: ListedHost[];
  /** In place of the secure dice, for a test that must repeat. No setting and no request can give it. */
  dice?: FaceSource;
}

/** `Api` brings its own validation. Given this instead, Fastify loads neither Ajv nor its serialiser. */
const noCompiler = () => (): never => {
  throw new Error('A route with a schema is added through Api.');
};

/** The service, apart from its listener and its database's lifetime. */
export async function buildApp(config: HttpConfig, db: Db, registry: Registry): Promise<FastifyInstance> {
  const logsRequests = config.logLevel === 'debug' || config.logLevel === 'trace';
  const app = Fastify({
    // A request is logged by its route, never by its URL or headers, where a client may have put a key.
    logger: {
      level: config.logLevel,
      serializers: { req: ({ method, routeOptions }) => ({ method, url: routeOptions?.url }) },
    },
    logController: new LogController({ disableRequestLogging: !logsRequests }),
    ...(!logsRequests && { childLoggerFactory: (logger) => logger }),
    trustProxy: config.trustProxy,
    bodyLimit: BODY_LIMIT,
    // For the import of a campaign. `Uploads` gives every other body far less.
    requestTimeout: 60 * 60 * 1000,
    // A spell's name, percent-encoded.
    routerOptions: { maxParamLength: 2400 },
    schemaController: { compilersFactory: { buildValidator: noCompiler, buildSerializer: noCompiler } },
    frameworkErrors: sendProblem,
    clientErrorHandler: refuseConnection,
    return503OnClosing: false,
  });

  const store = new Store(db, registry, config.dice);
  const metrics = new Metrics(app, store);
  app.decorate('specs', []);
  gatherBodies(app);
  await sendHeaders(app, config.corsOrigins);
  answerErrors(app);
  await serveDocs(app, registry);
  await app.register(serveWebApp);

  const authenticator = new Authenticator(store);
  const guards = { authenticator, uploads: new Uploads(), limits: rateLimits(config.rateLimit) };
  app.addHook('onClose', async () => guards.uploads.close());
  await app.register(async (scope) =>
    addRoutes(new Api(scope, { registry, store, authenticator, metrics }, guards), config.webhookHosts),
  );
  await app.ready();
  return app;
}
