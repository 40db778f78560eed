import type { Fetch } from './types.js';
import { pauseAfter, sleep } from './waiting.js';

const BUSY = [429, 503];
/** A reply that asks for a longer wait is handed to the caller. */
const LONGEST_WAIT_MS = 61_000;

/** POSTs that store nothing: the calculator's, and a stored caster's previews, menu and simulation. */
const STORES_NOTHING = /^\/v1\/(rulesets\/|campaigns\/[^/]+\/casters\/[^/]+\/[^/]+\/(menu|simulate|[^/]+\/preview)$)/;
/** POSTs that take an `Idempotency-Key`: those that write a log entry, and the resuming of a webhook. */
const TAKES_A_KEY =
  /^\/v1\/campaigns\/[^/]+\/(casters\/|log\/|rulesets\/|(pass-time|rolls|notes|webhooks\/[^/]+\/resume)$)/;

/** Not `crypto.randomUUID`, which pages served over plain HTTP lack. */
export const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Says whether a request may be sent twice, giving it an `Idempotency-Key` if that is what it takes. */
function makeRepeatable({ method, url, headers }: Request): boolean {
  if (method !== 'POST') return method === 'GET';
  const path = new URL(url).pathname.replace(/^.*?(?=\/v1\/(campaigns|rulesets)\b)/, '');
  if (STORES_NOTHING.test(path)) return true;
  if (!TAKES_A_KEY.test(path)) return false;
  if (!headers.has('idempotency-key')) headers.set('idempotency-key', randomKey());
  return true;
}

/** A connection may also drop in the middle of a reply. Streams, such as an export, are left to their reader. */
async function whole(response: Response): Promise<Response> {
  if (response.headers.get('content-type')?.startsWith('application/json')) await response.clone().arrayBuffer();
  return response;
}

export function withRetries(fetch: Fetch, retries: number): Fetch {
  return async (request) => {
    const spare = retries > 0 && makeRepeatable(request) ? retries : 0;
    for (let failures = 0; failures < spare; failures++) {
      const response = await fetch(new Request(request.clone(), { signal: request.signal }))
        .then(whole)
        .catch(() => undefined);
      const pause = pauseAfter(failures, response);
      if (response && (!BUSY.includes(response.status) || pause > LONGEST_WAIT_MS)) return response;
      await response?.body?.cancel().catch(() => {});
      await sleep(pause, request.signal);
      request.signal.throwIfAborted();
    }
    return fetch(request);
  };
}
