// What a Discord channel is sent, and when Discord lets us send it.
import { LRUCache } from 'lru-cache';
import type { WebhookEvent } from '../../schemas/webhook.js';
import { isGm } from '../campaign/actor.js';
import { clipped } from '../rules/engine/words.js';
import { invalid } from '../rules/problems.js';
import type { Reply } from './connections.js';

/** Escaping can double a text, and a message holds 2,000 characters. */
const LONGEST_TEXT = 950;
const SUPPRESS_EMBEDS = 1 << 2;
/** Discord allows an address 50 a second, counted as they arrive. */
const POSTS_A_SECOND = 45;
/** The codes of its moderation, of its filter of links, and of a message that is empty once it has stripped it. */
const BLOCKED_CODES = [200_000, 240_000, 50_006];

export const isDiscord = ({ hostname }: URL): boolean => /(^|\.)discord(app)?\.com$/.test(hostname);

const WEBHOOK_PATH = /^\/api(?:\/v\d+)?(\/webhooks\/\d+\/[^/]+)\/?$/;

/** Refuses what Discord would never take, such as the link to a channel. */
export function requireDiscordWebhook({ pathname }: URL, format = 'discord'): void {
  if (!WEBHOOK_PATH.test(pathname))
    invalid('/url', "It is a link to Discord, but not to a webhook. In the channel's settings, use Copy Webhook URL.");
  if (format !== 'discord') invalid('/format', "The address is Discord's, which takes only its own format.");
}

/**
 * Where to post. The URL that Discord hands out names no version, and so gets one that may tell its waits in milliseconds.
 * All of its hosts become one, since they share one limit.
 */
export function discordEndpoint(given: URL): URL {
  const url = isDiscord(given)
    ? new URL(`https://discord.com${given.pathname.replace(WEBHOOK_PATH, '/api/v10$1')}${given.search}`)
    : new URL(given);
  // Without it, Discord answers before it has saved the message, and says nothing if it could not.
  url.searchParams.set('wait', 'true');
  return url;
}

/** Marks of style, mentions and masked links; what would make a link or an emoji of a word; the start of a list. */
const MARKUP = /[\\*_~`|<>[\]@#]|:(?=\S)|\.(?=\p{L})|^[-+]|(?<=^\d+)[.)]/gu;

/** One line in which nothing is markdown: a backslash turns off any punctuation mark. */
const asText = (text: string) => clipped(text.replace(/\s+/g, ' ').trim(), LONGEST_TEXT).replace(MARKUP, '\\$&');

const message = (content: string) =>
  JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS });

export function discordMessage(event: WebhookEvent): string {
  if (event.type === 'webhook.test') return message('This is a test from Castwright. The webhook works.');
  const { visibility, action, actor, result } = event.data;
  const secret = visibility === 'gm' ? '**Secret:** ' : '';
  // A note is all in its writer's words, which could otherwise pass for a lucky cast.
  const note = action === 'note' && !isGm(actor) ? "**A player's note:** " : '';
  return message(secret + note + asText(result.summary));
}

/** Takes the place of a message that Discord will never accept, which would hold up all those after it. */
export const STAND_IN = message("Discord's filters blocked an entry here. It is in the campaign's log.");

function faultIn({ status, text }: Reply): { code?: number; retry_after?: unknown; global?: unknown } {
  try {
    return status < 400 ? {} : (JSON.parse(text) ?? {});
  } catch {
    return {};
  }
}

export const wasBlocked = (reply: Reply): boolean => BLOCKED_CODES.includes(faultIn(reply).code ?? 0);

const inMs = (seconds: unknown) => Math.ceil(1000 * Number(seconds)) || 0;

/** Discord's rate limits: one for each of its webhooks, which its replies tell, and one for all that we send. */
export class DiscordLimits {
  /** By a webhook's origin and path, or by the origin alone. */
  private readonly pausedUntil = new LRUCache<string, number>({ max: 10_000 });
  private readonly latestPosts = new LRUCache<string, number[]>({ max: 1000 });

  constructor(private readonly longestWaitMs: number) {}

  /** How long a post must wait. If not at all, it is counted as sent. */
  admit({ origin, pathname }: URL, now = Date.now()): number {
    const posts = this.latestPosts.get(origin)?.filter((at) => at > now - 1000) ?? [];
    const times = [
      this.pausedUntil.get(origin) ?? 0,
      this.pausedUntil.get(origin + pathname) ?? 0,
      (posts.at(-POSTS_A_SECOND) ?? 0) + 1000,
    ];
    const wait = Math.max(now, ...times) - now;
    if (wait === 0) this.latestPosts.set(origin, [...posts, now]);
    return wait;
  }

  /** Notes the wait that a reply asks for, and returns it. */
  heed({ origin, pathname }: URL, reply: Reply, now = Date.now()): number {
    const { status, headers } = reply;
    const fault = status === 429 ? faultIn(reply) : {};
    const refill = headers['x-ratelimit-remaining'] === '0' ? inMs(headers['x-ratelimit-reset-after']) : 0;
    const asked = Math.max(0, refill, inMs(fault.retry_after), inMs(headers['retry-after']));
    const wait = Math.min(asked, this.longestWaitMs);
    const isGlobal = fault.global === true || headers['x-ratelimit-global'] === 'true';
    if (wait > 0) this.pausedUntil.set(isGlobal ? origin : origin + pathname, now + wait);
    return wait;
  }
}
