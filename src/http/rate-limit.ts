// A count for each client and minute. @fastify/rate-limit does the same with three promises a request, a tenth of a cast.
import type { FastifyReply, FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import { type Problem, tooMany } from '../rules/problems.js';

/** Counts a request, and returns the refusal if it is one too many. */
type Limit<Request = FastifyRequest> = (request: Request, reply: FastifyReply) => Problem | undefined;

export interface Limits {
  byAddress: Limit;
  /** By key, campaign and the user that it speaks for, so that one table cannot use up a bot's share. */
  byKey: Limit;
  /** Counts by address the requests that are not let in, which could otherwise bring a fresh key each time. */
  badKeys: Limit;
}

const WINDOW_MS = 60_000;
const CLIENTS_REMEMBERED = 20_000;

/** An IPv6 client has a whole /64 to choose addresses from. */
function networkOf({ ip = '' }: FastifyRequest): string {
  if (!ip.includes(':') || !ipaddr.isValid(ip)) return ip;
  const bytes = ipaddr.process(ip).toByteArray();
  return bytes.slice(0, 8).join('.');
}

export function limit<Request = FastifyRequest>(
  perMinute: number,
  clientOf: (request: Request) => string,
): Limit<Request> {
  const windows = new LRUCache<string, { endsAt: number; count: number }>({ max: CLIENTS_REMEMBERED });
  return (request, reply) => {
    const client = clientOf(request);
    const now = performance.now();
    let window = windows.get(client);
    if (!window || window.endsAt <= now) {
      window = { endsAt: now + WINDOW_MS, count: 0 };
      windows.set(client, window);
    }
    if (++window.count <= perMinute) return undefined;
    const seconds = Math.ceil((window.endsAt - now) / 1000);
    reply.header('retry-after', seconds);
    return tooMany('rate-limited', `The limit is ${perMinute} requests a minute. Try again in ${seconds} s.`);
  };
}

export function rateLimits(perMinute: number): Limits | undefined {
  if (perMinute === 0) return undefined;
  return {
    byAddress: limit(perMinute, networkOf),
    byKey: limit(
      perMinute,
      ({ actor, claim }) => `${claim.hash} ${claim.campaignId ?? claim.keysCampaignId} ${actor.userId ?? ''}`,
    ),
    badKeys: limit(perMinute, networkOf),
  };
}
