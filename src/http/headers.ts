import cors from '@fastify/cors';
import type { FastifyInstance } from 'fastify';

/** A reply is data: it is not to be sniffed, run, framed or cached. Swagger UI sets a policy of its own. */
const SECURITY_HEADERS = {
  'x-content-type-options': 'nosniff',
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'cache-control': 'no-store',
};

export async function sendHeaders(app: FastifyInstance, origins: string[] | '*'): Promise<void> {
  app.addHook('onRequest', (_request, reply, done) => {
    reply.headers(SECURITY_HEADERS);
    done();
  });
  await app.register(cors, {
    origin: origins,
    methods: 'GET, POST, PUT, PATCH, DELETE',
    allowedHeaders:
      'Authorization, Content-Type, Idempotency-Key, If-Match, Last-Event-ID, On-Behalf-Of, On-Behalf-Role',
    exposedHeaders: 'Content-Disposition, ETag, Retry-After, Starts-After-Seq',
    maxAge: 7200,
    strictPreflight: false,
  });
}
