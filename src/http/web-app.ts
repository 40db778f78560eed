// The app, as scripts/build-web.ts leaves it.
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const WITH_EVERY_FILE = { 'content-security-policy': POLICY, 'referrer-policy': 'no-referrer' };
const FOR_GOOD = { maxAge: '1y', immutable: true };

export async function serveWebApp(app: FastifyInstance): Promise<void> {
  const root = dirname(createRequire(import.meta.url).resolve('#app-page'));
  await app.register(fastifyStatic, { root, serve: false, preCompressed: true });
  const send = (reply: FastifyReply, file: string, caching = {}) =>
    reply.headers(WITH_EVERY_FILE).sendFile(file, caching);

  app.get('/', (_request, reply) => send(reply, 'index.html'));
  app.get('/licences.txt', (_request, reply) => send(reply, 'licences.txt'));
  // An asset's name holds the hash of its content, so a browser never needs to ask for it again.
  app.get<{ Params: { name: string } }>('/assets/:name(^[\\w-]+\\.\\w+$)', ({ params }, reply) =>
    send(reply, `assets/${params.name}`, FOR_GOOD),
  );
}
