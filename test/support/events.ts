import { createParser } from 'eventsource-parser';
import { expect, vi } from 'vitest';

/** Opens a campaign's event stream, and collects its entries. */
export async function listen(url, key, headers = {}, query = '') {
  const leaving = new AbortController();
  const response = await fetch(`${url}/events${query}`, {
    headers: { authorization: `Bearer ${key}`, ...headers },
    signal: leaving.signal,
  });
  expect(response.status).toBe(200);
  const entries = [];
  const ids = [];
  const others = [];
  const parser = createParser({
    onEvent({ id, event, data }) {
      if (event) return void others.push({ id, event, data });
      ids.push(Number(id));
      entries.push(JSON.parse(data));
    },
  });
  async function read() {
    for await (const text of response.body.pipeThrough(new TextDecoderStream())) parser.feed(text);
  }
  const ended = read().catch((error) => {
    if (!leaving.signal.aborted) throw error;
  });
  return {
    response,
    entries,
    ids,
    /** The events that are not entries. */
    others,
    ended,
    reaches: (seq) =>
      vi.waitFor(() => expect(ids.at(-1)).toBeGreaterThanOrEqual(seq), { timeout: 60_000, interval: 10 }),
    close: () => leaving.abort(),
  };
}
