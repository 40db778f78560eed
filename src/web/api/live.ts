// Keeps the screen up to date. A browser has six connections to a host and a stream holds one for good, so only the tab
// that was used last has a stream. It tells the other tabs of each change, and they also ask every few seconds.
import { useEffect, useState } from 'preact/hooks';
import type { CastwrightClient } from '../../client/index.js';
import { type Kind, poll, refresh } from './cache.js';
import { refusalIn } from './connection.js';

const POLL_MS = 4000;
/** A party's rest is an entry for each caster, and needs only one refresh. */
const GATHER_MS = 60;

type Message = { tookStreamAt: number } | { changed: Kind; campaignId: string };

function follow(client: CastwrightClient, campaignId: string, onLost: (lost: boolean) => void): () => void {
  const tabs = new BroadcastChannel('castwright.live');
  const ending = new AbortController();
  const due = new Set<Kind>();
  let stream: { tookAt: number; closing: AbortController } | undefined;

  function changed(kind: Kind) {
    if (due.has(kind)) return;
    due.add(kind);
    setTimeout(() => {
      due.delete(kind);
      if (ending.signal.aborted) return;
      tabs.postMessage({ changed: kind, campaignId } satisfies Message);
      void refresh(kind);
    }, GATHER_MS);
  }

  async function listen(signal: AbortSignal) {
    let wasLost = false;
    function onState(state: string) {
      onLost(state !== 'open');
      // A stream starts at the present, so whatever came before it has to be read.
      if (state === 'open') changed('live');
      if (state === 'open' && wasLost) changed('odds');
      wasLost = state !== 'open';
    }
    for await (const entry of client.events(campaignId, { signal, onState, onCaster: () => changed('live') })) {
      changed('live');
      if (!entry.casterId) changed('odds');
    }
  }

  function takeStream() {
    if (stream || document.hidden) return;
    stream = { tookAt: Date.now(), closing: new AbortController() };
    tabs.postMessage({ tookStreamAt: stream.tookAt } satisfies Message);
    // Only a refusal ends it. The next read shows a revoked key; after any other, asking takes the stream's place.
    listen(stream.closing.signal).catch((error) => {
      if (refusalIn(error)?.status !== 401) leaveStream();
      void poll();
    });
  }

  function leaveStream() {
    stream?.closing.abort();
    stream = undefined;
    onLost(false);
  }

  tabs.onmessage = ({ data }: MessageEvent<Message>) => {
    if ('changed' in data) return data.campaignId === campaignId && !document.hidden && refresh(data.changed);
    if (stream && data.tookStreamAt >= stream.tookAt) leaveStream();
  };
  for (const use of ['focus', 'visibilitychange', 'pointerdown'])
    addEventListener(use, takeStream, { signal: ending.signal });
  const polling = setInterval(() => stream || document.hidden || poll(), POLL_MS);
  takeStream();

  return () => {
    ending.abort();
    clearInterval(polling);
    leaveStream();
    tabs.close();
  };
}

/** Says whether the connection is lost. */
export function useLiveUpdates(client: CastwrightClient, campaignId: string): boolean {
  const [lost, setLost] = useState(false);
  useEffect(() => follow(client, campaignId, setLost), [client, campaignId]);
  return lost;
}
