import cors from '@fastify/cors';
import type { FastifyInstance } from 'fastify';

/** A reply is data: it is not to be sniffed, run, framed or cached. Swagger UI sets a policy of its own. */
const SECURITY_HEADERS = {
  'x-content-type-options': 'nosniff',
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'cache-control': 'no-store',
};

const EXPOSED_HEADERS = 'Content-Disposition, ETag, Retry-After, Starts-After-Seq';

const FOR_ANY_ORIGIN = { 'access-control-allow-origin': '*', 'access-control-expose-headers': EXPOSED_HEADERS };

export async function sendHeaders(app: FastifyInstance, origins: string[] | '*'): Promise<void> {
  const headers = origins === '*' ? { ...SECURITY_HEADERS, ...FOR_ANY_ORIGIN } : SECURITY_HEADERS;
  app.addHook('onRequest', (_request, reply, done) => {
    reply.headers(headers);
    done();
  });
  const options = {
    origin: origins,
    methods: 'GET, POST, PUT, PATCH, DELETE',
    allowedHeaders:
      'Authorization, Content-Type, Idempotency-Key, If-Match, Last-Event-ID, On-Behalf-Of, On-Behalf-Role',
    exposedHeaders: EXPOSED_HEADERS,
    maxAge: 7200,
    strictPreflight: false,
  };
  // In a scope of its own, the plugin answers the preflights and costs other requests nothing.
  if (origins === '*') await app.register(async (scope) => scope.register(cors, options));
  else await app.register(cors, options);
}
