import { onTestFinished } from 'vitest';

/** Reads a campaign's events until the test ends. */
export function follow(client, campaignId, after?) {
  const leaving = new AbortController();
  const seqs = [];
  const states = [];
  async function read() {
    const options = { after, signal: leaving.signal, onState: (state) => states.push(state) };
    for await (const { seq } of client.events(campaignId, options)) seqs.push(seq);
  }
  const stop = () => leaving.abort();
  onTestFinished(stop);
  return { seqs, states, stop, ended: read() };
}
