import { createParser, type EventSourceMessage } from 'eventsource-parser';
import type { Client } from 'openapi-fetch';
import { CastwrightError } from './error.js';
import type { paths } from './schema.js';
import type { Entry } from './types.js';
import { pauseAfter, sleep } from './waiting.js';

/** The service sends a comment every four seconds, so a longer silence is a dead connection. */
const LONGEST_SILENCE_MS = 15_000;

export type StreamState = 'open' | 'reconnecting';

export interface EventsOptions {
  /** The `seq` of the last entry that you have; 0 for the whole log. Without it, the stream starts as it opens. */
  after?: number;
  /** Ends the iteration, without an error. */
  signal?: AbortSignal;
  /** Told when the stream opens, and when it is lost. */
  onState?: (state: StreamState) => void;
  /** Told when an entry that this player may not see has changed one of their casters: read it again. */
  onCaster?: (casterId: string) => void;
}

/** One try at the stream. A step that fails or stays silent gives `undefined`, since the cure is always to reconnect. */
class Connection {
  private readonly closing = new AbortController();
  readonly close = () => this.closing.abort();

  open(client: Client<paths>, campaignId: string, after: number | undefined, casters?: true) {
    const params = { path: { campaignId }, query: { casters }, header: { 'Last-Event-ID': after?.toString() } };
    const { signal } = this.closing;
    return this.step(client.GET('/v1/campaigns/{campaignId}/events', { params, parseAs: 'stream', signal }));
  }

  async *messages(body: ReadableStream<Uint8Array>): AsyncGenerator<EventSourceMessage> {
    const arrived: EventSourceMessage[] = [];
    const parser = createParser({ onEvent: (message) => arrived.push(message) });
    const decoder = new TextDecoder();
    const reader = body.getReader();
    for (;;) {
      const chunk = await this.step(reader.read());
      if (!chunk?.value) return;
      parser.feed(decoder.decode(chunk.value, { stream: true }));
      yield* arrived.splice(0);
    }
  }

  private step<T>(work: Promise<T>): Promise<T | undefined> {
    const timer = setTimeout(this.close, LONGEST_SILENCE_MS);
    return work.catch(() => undefined).finally(() => clearTimeout(timer));
  }
}

const isFinal = ({ ok, status }: Response) => !ok && status < 500 && status !== 408 && status !== 429;

export async function* streamEntries(
  client: Client<paths>,
  campaignId: string,
  { after, signal, onState, onCaster }: EventsOptions = {},
): AsyncGenerator<Entry, void> {
  for (let failures = 0; !signal?.aborted; failures++) {
    const connection = new Connection();
    signal?.addEventListener('abort', connection.close);
    const reply = await connection.open(client, campaignId, after, onCaster && true);
    try {
      if (reply && isFinal(reply.response)) throw new CastwrightError(reply.response.status, reply.error);
      if (reply?.data) {
        after = startOf(reply.response);
        failures = 0;
        onState?.('open');
        for await (const message of connection.messages(reply.data)) {
          if (signal?.aborted) return;
          if (message.event === 'caster') onCaster?.(JSON.parse(message.data).casterId);
          if (message.event) continue;
          const entry: Entry = JSON.parse(message.data);
          after = entry.seq;
          yield entry;
        }
      }
    } finally {
      signal?.removeEventListener('abort', connection.close);
      connection.close();
    }
    if (failures === 0 && !signal?.aborted) onState?.('reconnecting');
    await sleep(pauseAfter(failures, reply?.response), signal);
  }
}

function startOf({ headers, url }: Response): number {
  const seq = headers.get('starts-after-seq');
  if (seq === null) throw new Error(`The reply from ${url} has no Starts-After-Seq header, so it cannot be resumed.`);
  return Number(seq);
}
