import Fastify, { type FastifyInstance, LogController } from 'fastify';
import type { Db } from '../../db/tables.js';
import type { Config } from '../config.js';
import type { Registry } from '../rules/registry.js';
import { Store } from '../store/store.js';
import { Api } from './api.js';
import { BODY_LIMIT, readBodies } from './bodies.js';
import { answerErrors, refuseConnection, sendProblem } from './errors.js';
import { Gate } from './gate.js';
import { sendHeaders } from './headers.js';
import { serveDocs } from './openapi.js';
import { rateLimits } from './rate-limit.js';
import { addRoutes } from './routes.js';

/** The service, apart from its listener and its database's lifetime. */
export async function buildApp(config: Config, db: Db, registry: Registry): Promise<FastifyInstance> {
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
    requestTimeout: 60 * 60 * 1000,
    // A spell's name, percent-encoded.
    routerOptions: { maxParamLength: 2400 },
    frameworkErrors: sendProblem,
    clientErrorHandler: refuseConnection,
    return503OnClosing: false,
  });

  app.decorate('specs', []);
  answerErrors(app);
  readBodies(app);
  await sendHeaders(app, config.corsOrigins);
  await serveDocs(app, registry);
  const limits = rateLimits(config.rateLimit);

  const store = new Store(db, registry);
  await app.register(async (scope) => addRoutes(new Api(scope, { registry, store, gate: new Gate(store) }, limits)));
  await app.ready();
  return app;
}
