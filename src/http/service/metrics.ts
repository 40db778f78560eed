// What Prometheus reads. A request only adds to a few numbers, and all other work waits for the scrape.
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import type { Store } from '../../store/store.js';
import { webhookBacklog } from '../../store/webhooks.js';
import { histogramOf, Series } from './histogram.js';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];
const JOBS = [1, 2, 4, 8, 16, 32, 64, 128, 256];

/** The event loop's delay, the processor's time and the memory. Their collectors cannot be stopped, so there is one set. */
const ofProcess = new Registry();
collectDefaultMetrics({ register: ofProcess });

interface Route {
  seconds: Series;
  byStatus: Map<number, number>;
}

export class Metrics {
  private readonly registry = Registry.merge([ofProcess]);
  private readonly routes = new Map<string, Route>();
  /** By the one object that Fastify keeps for each route, so that a request builds no name. */
  private readonly routesByConfig = new Map<object, Route>();

  /** Make it before any route is added. */
  constructor(app: FastifyInstance, store: Store) {
    this.countRequests(app);

    const batches = new Series(JOBS);
    store.queue.onBatch = (size) => batches.add(size);
    this.registry.registerMetric(
      histogramOf('castwright_batch_size', 'Jobs in a batch of a campaign.', () => [batches]),
    );
    this.gauge('castwright_queue_depth', 'Jobs that wait for a batch.', () => store.queue.depth);
    this.gauge('castwright_webhook_backlog', 'Entries that wait for delivery, on all servers.', () =>
      webhookBacklog(store.db),
    );
  }

  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    new Gauge({
      name,
      help,
      registers: [this.registry],
      async collect() {
        this.set(await read());
      },
    });
  }

  text(): Promise<string> {
    return this.registry.metrics();
  }

  private countRequests(app: FastifyInstance): void {
    app.addHook('onResponse', (request, { elapsedTime, statusCode }, done) => {
      const { config } = request.routeOptions;
      const { seconds, byStatus } = this.routesByConfig.get(config) ?? this.addRoute(config);
      seconds.add(elapsedTime / 1000);
      byStatus.set(statusCode, (byStatus.get(statusCode) ?? 0) + 1);
      done();
    });

    const { routes } = this;
    new Counter({
      name: 'castwright_http_requests_total',
      help: 'Requests that were answered.',
      labelNames: ['method', 'route', 'status'],
      registers: [this.registry],
      collect() {
        this.reset();
        for (const { seconds, byStatus } of routes.values())
          for (const [status, count] of byStatus) this.inc({ ...seconds.labels, status }, count);
      },
    });
    this.registry.registerMetric(
      histogramOf('castwright_http_request_duration_seconds', "From a request's headers to the end of its reply.", () =>
        Array.from(routes.values(), ({ seconds }) => seconds),
      ),
    );
  }

  /** A route is named by its pattern, and whatever matches none is `other`. */
  private addRoute(config: FastifyRequest['routeOptions']['config']): Route {
    const { method = 'other', url = 'other' } = config;
    const name = `${method} ${url}`;
    const route = this.routes.get(name) ?? {
      seconds: new Series(SECONDS, { method: `${method}`, route: url }),
      byStatus: new Map(),
    };
    this.routes.set(name, route);
    this.routesByConfig.set(config, route);
    return route;
  }
}
