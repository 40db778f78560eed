// Routes that must not compile. The type checker reads this file; it is never run.
import { Choice, Int, Shape } from '../../schemas/build.js';
import type { Api } from '../../src/http/api.js';

declare const api: Api;
const route = { url: '/health', id: 'health', tag: '', summary: '', access: 'gm' } as const;
const reply = Shape({ status: Choice(['ok'], '') });
const body = Shape({ level: Int(1, 9, '') });

api.route({ ...route, reply, handle: () => ({ status: 'ok' as const }) });
api.read({ ...route, reply, work: () => ({ body: { status: 'ok' as const } }) });

// @ts-expect-error A misspelt field.
api.route({ ...route, reply, handle: () => ({ staatus: 42 }) });
// @ts-expect-error A value of the wrong type.
api.route({ ...route, reply, handle: async () => ({ status: 42 }) });
// @ts-expect-error No reply at all.
api.route({ ...route, reply, handle: () => undefined });
// @ts-expect-error A reply from a route that has none.
api.route({ ...route, handle: () => ({ status: 'ok' }) });
// @ts-expect-error The same in a job.
api.write({ ...route, reply, work: () => ({ body: { staatus: 42 } }) });
// @ts-expect-error A field that the body has not.
api.route({ ...route, body, handle: (request) => request.body.levl });
// @ts-expect-error A misspelt field beside the right one.
api.route({ ...route, reply, handle: () => ({ status: 'ok' as const, staatus: 42 }) });
// @ts-expect-error The same in a job.
api.read({ ...route, reply, work: async () => ({ body: { status: 'ok' as const, staatus: 42 } }) });
