// Sends requests to one service, one at a time, and keeps the worst that each kind did to it.
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import { failed } from '../measure.js';
import { ADMIN_KEY, bearer, type Server } from '../servers.js';
import type { Reading } from './probe.js';

export interface Sample {
  kind: string;
  script: string;
  request: string;
  stallMs: number;
  peakMb: number;
  addedMb: number;
}

interface Sending {
  key?: string;
  type?: string;
  /** It is within every bound, but a rule may say no. */
  mayBeRefused?: boolean;
}

/** The fields of replies that the cases go on with. */
export interface Reply {
  id: string;
  url: string;
  key: string;
  entry: { seq: number };
  bytes: Buffer;
}

export class Trial {
  readonly samples: Sample[] = [];
  script = '';

  constructor(
    readonly server: Server,
    private readonly probe: string,
  ) {}

  private reading = () => json(connect(this.probe)) as Promise<Reading>;

  /** `request` is a method and a path. */
  async watch<Result>(kind: string, request: string, work: () => Promise<Result>): Promise<Result> {
    const { nowMb } = await this.reading();
    const result = await work();
    const { stallMs, peakMb } = await this.reading();
    this.samples.push({ kind, script: this.script, request, stallMs, peakMb, addedMb: peakMb - nowMb });
    return result;
  }

  /** Sends a request without measuring it. */
  async prepare(request: string, body?: unknown, sending: Sending = {}): Promise<Reply> {
    const { key = ADMIN_KEY, type = 'application/json', mayBeRefused } = sending;
    const [method, path] = request.split(' ');
    const response = await fetch(this.server.url + path, {
      method,
      headers: {
        ...bearer(key),
        'content-type': type,
        ...(body !== undefined && { 'idempotency-key': crypto.randomUUID() }),
      },
      body: typeof body === 'string' || body instanceof Buffer ? body : JSON.stringify(body),
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    if (!response.ok && !(mayBeRefused && response.status < 500))
      failed(`${request.slice(0, 150)} in ${this.script} got ${bytes.toString('utf8', 0, 400)}`);
    const isRead = method === 'POST' && bytes.length > 0 && !path?.startsWith('/v1/rulesets');
    return { ...(isRead && JSON.parse(bytes.toString())), bytes };
  }

  send(kind: string, request: string, body?: unknown, sending?: Sending): Promise<Reply> {
    return this.watch(kind, request, () => this.prepare(request, body, sending));
  }

  campaign(): Promise<Reply> {
    return this.prepare('POST /v1/campaigns', { name: 'Stalls' });
  }
}
