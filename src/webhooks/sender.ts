// One attempt to deliver one event, as Standard Webhooks 1.0 has it, and what its reply means.
import { createHmac, randomBytes } from 'node:crypto';
import { STATUS_CODES } from 'node:http';
import type { WebhookEvent } from '../../schemas/webhook.js';
import { randomId } from '../campaign/digest.js';
import type { StoredWebhook } from '../store/webhooks.js';
import { type Connections, NoReply, type Reply } from './connections.js';
import { DiscordLimits, discordEndpoint, discordMessage, STAND_IN, wasBlocked } from './discord.js';

type Target = Pick<StoredWebhook, 'id' | 'url' | 'secret' | 'format'>;

export interface Attempt {
  /** `postponed` was not sent at all, and `gone` must not be sent again. */
  outcome: 'delivered' | 'postponed' | 'failed' | 'gone';
  status?: number;
  /** For the GM. It holds nothing of the URL, and nothing that the receiver wrote. */
  reason?: string;
  /** The least that the receiver wants before the next post. */
  waitMs: number;
}

const SECRET_PREFIX = 'whsec_';
const LONGEST_ASKED_WAIT_MS = 24 * 60 * 60 * 1000;
/** Discord bans the address of one who keeps posting after these. */
const GONE_FROM_DISCORD = [401, 403, 404];

export const newSecret = (): string => SECRET_PREFIX + randomBytes(32).toString('base64');

function signedHeaders({ id, secret }: Target, event: WebhookEvent, body: string) {
  // Not the `seq`, which comes again in another campaign.
  const messageId = `msg_${id}_${event.type === 'entry.created' ? event.data.hash.slice(0, 32) : randomId()}`;
  const timestamp = Math.floor(Date.now() / 1000);
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
  const signature = createHmac('sha256', key).update(`${messageId}.${timestamp}.${body}`).digest('base64');
  return { 'webhook-id': messageId, 'webhook-timestamp': `${timestamp}`, 'webhook-signature': `v1,${signature}` };
}

/** `Retry-After` is a number of seconds, or a date. */
function askedWaitMs({ headers: { 'retry-after': after = '' } }: Reply): number {
  const ms = Number.isNaN(Number(after)) ? Date.parse(after) - Date.now() : 1000 * Number(after);
  return ms > 0 ? Math.min(Math.ceil(ms), LONGEST_ASKED_WAIT_MS) : 0;
}

function attemptOf(reply: Reply): Attempt {
  const { status } = reply;
  if (status >= 200 && status < 300) return { outcome: 'delivered', status, waitMs: 0 };
  const answer = `${status} ${STATUS_CODES[status] ?? ''}`.trim();
  const redirect =
    status >= 300 && status < 400 ? ' Redirects are not followed: use the address that it leads to.' : '';
  const reason = `The receiver answered ${answer}.${redirect}`;
  return { outcome: status === 410 ? 'gone' : 'failed', status, reason, waitMs: askedWaitMs(reply) };
}

export class Sender {
  private readonly discord = new DiscordLimits(LONGEST_ASKED_WAIT_MS);

  constructor(
    private readonly connections: Connections,
    private readonly version: string,
  ) {}

  async send(target: Target, event: WebhookEvent): Promise<Attempt> {
    try {
      if (target.format === 'discord') return await this.tellDiscord(target, event, discordMessage(event));
      return attemptOf(await this.post(new URL(target.url), target, event, JSON.stringify(event)));
    } catch (error) {
      if (error instanceof NoReply) return { outcome: 'failed', reason: error.message, waitMs: 0 };
      throw error;
    }
  }

  close(): Promise<void> {
    return this.connections.close();
  }

  private post(url: URL, target: Target, event: WebhookEvent, body: string): Promise<Reply> {
    // Discord may block a client that does not name itself in this form.
    const agent =
      target.format === 'discord' ? `DiscordBot (castwright, ${this.version})` : `Castwright/${this.version}`;
    const headers = { 'content-type': 'application/json', 'user-agent': agent };
    return this.connections.post(url, { ...headers, ...signedHeaders(target, event, body) }, body);
  }

  private async tellDiscord(target: Target, event: WebhookEvent, body: string): Promise<Attempt> {
    const url = discordEndpoint(new URL(target.url));
    const early = this.discord.admit(url);
    if (early > 0) {
      const reason = `Discord limits how often it is posted to. Try again in ${Math.ceil(early / 1000)} s.`;
      return { outcome: 'postponed', reason, waitMs: early };
    }
    const reply = await this.post(url, target, event, body);
    const attempt = { ...attemptOf(reply), waitMs: this.discord.heed(url, reply) };
    if (wasBlocked(reply) && body !== STAND_IN) return this.tellDiscord(target, event, STAND_IN);
    if (!GONE_FROM_DISCORD.includes(reply.status)) return attempt;
    const reason = `Discord does not know this webhook, or refuses it (${reply.status}). It may have been deleted there.`;
    return { ...attempt, outcome: 'gone', reason };
  }
}
