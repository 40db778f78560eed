// The ceiling: Fastify parses the body and serialises a reply, with no hook, check or rule.
// At /in-step it also answers in bursts, as the product does, which shows what the product's own work costs.
import { inStep } from '../../src/http/in-step.js';
import { serve } from './serve.js';

await serve('/*', ({ url }, sample) => (url === '/in-step' ? inStep(0).then(() => sample) : sample));
