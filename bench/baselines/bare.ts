// The ceiling: Fastify parses the body and serialises a reply, with no hook, check or rule.
import { serve } from './serve.js';

await serve('/*', (_request, sample) => sample);
