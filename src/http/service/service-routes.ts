// How the service is doing.
import { DatabaseAway } from '../../../db/pool.js';
import { Choice, named, Out, Shape } from '../../../schemas/build.js';
import { Health } from '../../store/health.js';
import type { Api } from '../api.js';
import { TAGS } from '../paths.js';
import { VERSION } from '../version.js';

export function healthRoute(api: Api): void {
  const health = new Health(api.services.store);
  // Fastify gives a hook to every route of its scope, also to those that were added before.
  api.app.addHook('onError', (request, _reply, error, done) => {
    if (error instanceof DatabaseAway && request.routeOptions.url !== '/health') health.noteFailure(error);
    done();
  });

  api.route({
    url: '/health',
    id: 'getHealth',
    tag: TAGS.service,
    summary: 'Check that the database takes writes',
    description: 'It is a 503 while the database is away, read-only or out of room. The answer may be a second old.',
    access: 'open',
    reply: named(
      'Health',
      Shape({ status: Choice(['ok'], 'Always `ok`.'), version: Out.text("The service's version.") }, 'All is well.'),
    ),
    errors: [503],
    async handle() {
      await health.check();
      return { status: 'ok' as const, version: VERSION };
    },
  });
}

export function metricsRoute(api: Api): void {
  api.stream({
    url: '/metrics',
    id: 'getMetrics',
    tag: TAGS.service,
    summary: "Read this server's metrics",
    description: "In Prometheus's text format.",
    access: 'admin',
    streams: 'text/plain; version=0.0.4',
    open: async () => [await api.services.metrics.text()],
  });
}
