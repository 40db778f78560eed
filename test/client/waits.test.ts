// How long the client waits, by a fake clock and with no service.
import { readFileSync } from 'node:fs';
import { afterEach, beforeAll, expect, it, vi } from 'vitest';
import { createClient } from '../../src/client/index.js';
import { closeSpareService } from '../support/service.js';
import { follow } from './follow.js';

const NOWHERE = 'http://castwright.invalid';

beforeAll(closeSpareService);
afterEach(() => vi.useRealTimers());

const busy = (retryAfter) =>
  vi.fn(async () => new Response(null, { status: 429, headers: { 'retry-after': retryAfter } }));

it.each(['30', 'Thu, 01 Jan 1970 00:00:30 GMT'])('waits out Retry-After: %s', async (retryAfter) => {
  vi.useFakeTimers({ now: 0 });
  const fetch = busy(retryAfter);
  const call = createClient({ baseUrl: NOWHERE, fetch, retries: 1 }).GET('/health');
  await vi.advanceTimersByTimeAsync(29_999);
  expect(fetch).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(1);
  expect(fetch).toHaveBeenCalledTimes(2);
  expect((await call).response.status).toBe(429);
});

it('stops waiting when aborted', async () => {
  vi.useFakeTimers();
  const fetch = busy('30');
  const leaving = new AbortController();
  const call = createClient({ baseUrl: NOWHERE, fetch }).GET('/health', { signal: leaving.signal });
  await vi.advanceTimersByTimeAsync(1000);
  leaving.abort(new Error('Gone'));
  await expect(call).rejects.toThrow('Gone');
  expect(fetch).toHaveBeenCalledTimes(1);
});

it.each(['', '/v1/magic/'])('repeats exactly what the OpenAPI document makes safe, below "%s"', async (prefix) => {
  vi.useFakeTimers();
  const { paths } = JSON.parse(readFileSync('openapi/openapi.json', 'utf8'));
  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, { parameters = [] }] of Object.entries(operations)) {
      const keyed = parameters.some(({ name, $ref }) => /Idempotency-?Key/.test(name ?? $ref));
      const storesNothing =
        method === 'get' || path.startsWith('/v1/rulesets/') || /\/(preview|menu|simulate)$/.test(path);
      const fetch = busy('1');
      const client = createClient({ baseUrl: NOWHERE + prefix, fetch, retries: 1 });
      await Promise.all([client.request(method, path.replace(/{\w+}/g, 'preview')), vi.runAllTimersAsync()]);
      const sentKeys = fetch.mock.calls.map(([request]) => request.headers.has('idempotency-key'));
      expect(sentKeys, `${method} ${path}`).toEqual(keyed || storesNothing ? [keyed, keyed] : [false]);
    }
  }
});

it('reconnects when the stream goes silent', async () => {
  vi.useFakeTimers();
  const fetch = vi.fn(async ({ signal }) => {
    const body = new ReadableStream({ start: (stream) => signal.addEventListener('abort', () => stream.error()) });
    return new Response(body, { headers: { 'starts-after-seq': '7' } });
  });
  const feed = follow(createClient({ baseUrl: NOWHERE, fetch }), 'quiet');
  await vi.advanceTimersByTimeAsync(14_999);
  expect(feed.states).toEqual(['open']);
  await vi.advanceTimersByTimeAsync(1000);
  expect(fetch.mock.calls.map(([{ headers }]) => headers.get('last-event-id'))).toEqual([null, '7']);
});
