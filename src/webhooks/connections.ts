// Posts to receivers, over connections that the address check has allowed and that are kept for the next post.
import type { IncomingHttpHeaders } from 'node:http';
import { isIP, type LookupFunction } from 'node:net';
import type { Agent, Dispatcher } from 'undici';
import { type AddressGuard, AddressRefused } from './addresses.js';

const CONNECT_MS = 8000;
const REPLY_MS = 15_000;
/** A receiver may ask for an idle connection to be kept, which undici would do for ten minutes. */
const LONGEST_IDLE_MS = 4000;
const REPLY_BYTES = 16 * 1024;

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  /** Its start, or as much of that as came in time. */
  text: string;
}

/** Its message is for the GM. The cause is dropped, since it may quote the URL. */
export class NoReply extends Error {}

function reasonOf(error: NodeJS.ErrnoException): string {
  if (error instanceof AddressRefused || error instanceof NoReply) return error.message;
  const code = /^\w+$/.test(error.code ?? '') ? ` (${error.code})` : '';
  if (error.code === 'ECONNREFUSED') return 'The receiver refused the connection. It may not be running.';
  if (/CERT|TLS|SSL|SIGNATURE|EPROTO/.test(code)) return `The receiver's https is not set up soundly${code}.`;
  return `The connection to the receiver failed${code}.`;
}

/** Loaded with the first delivery, so that a server without webhooks has none of its weight. */
async function openAgent(guard: AddressGuard, idleMs: number): Promise<Agent> {
  const { Agent, buildConnector } = await import('undici');
  return new Agent({
    keepAliveMaxTimeout: idleMs,
    connect(options, done) {
      const connect = (addresses: string[]) => {
        if (addresses.length === 0) throw new NoReply("The receiver's host name was not found.");
        const all = addresses.map((address) => ({ address, family: isIP(address) }));
        const lookup: LookupFunction = (_name, _options, found) => process.nextTick(found, null, all);
        buildConnector({ lookup, autoSelectFamily: true, timeout: CONNECT_MS, maxCachedSessions: 0 })(options, done);
      };
      guard
        .addressesOf(options)
        .then(connect)
        .catch((error) => done(error, null));
    },
  });
}

async function startOf(body: Dispatcher.ResponseData['body']): Promise<string> {
  const pieces: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const piece of body) {
      pieces.push(piece);
      bytes += piece.length;
      if (bytes >= REPLY_BYTES) break;
    }
  } catch {
    // The status has already said whether the receiver took it.
  }
  return Buffer.concat(pieces).toString('utf8', 0, REPLY_BYTES);
}

export class Connections {
  private agent?: Promise<Agent>;

  constructor(
    private readonly guard: AddressGuard,
    private readonly replyMs = REPLY_MS,
    private readonly idleMs = LONGEST_IDLE_MS,
  ) {}

  /** Follows no redirect. Throws `NoReply`. */
  async post({ origin, pathname, search }: URL, headers: Record<string, string>, body: string): Promise<Reply> {
    this.agent ??= openAgent(this.guard, this.idleMs);
    const agent = await this.agent;
    const late = new AbortController();
    const deadline = setTimeout(
      () => late.abort(new NoReply(`The receiver did not answer within ${this.replyMs / 1000} seconds.`)),
      this.replyMs,
    );
    try {
      const path = pathname + search;
      const reply = await agent.request({ origin, path, method: 'POST', headers, body, signal: late.signal });
      return { status: reply.statusCode, headers: reply.headers, text: await startOf(reply.body) };
    } catch (error) {
      throw new NoReply(reasonOf(error as Error));
    } finally {
      clearTimeout(deadline);
    }
  }

  /** Cuts off the posts that are under way. */
  async close(): Promise<void> {
    await (await this.agent)?.destroy();
  }
}
