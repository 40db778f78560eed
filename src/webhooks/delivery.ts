// One step of one webhook: its next entry is sent or passed over, and the outcome decides when it goes on.
import type { Entry } from '../../schemas/entry.js';
import { entryFor } from '../campaign/actor.js';
import type { StoredWebhook } from '../store/webhooks.js';
import type { Attempt, Sender } from './sender.js';

/** The webhook as the step leaves it, and how long it rests before the next. */
export interface Step {
  webhook: StoredWebhook;
  waitMs: number;
}

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60 * 60 * 1000;
/** Three days of retries. Attempts are counted and not hours, so that the server's own downtime is no receiver's fault. */
export const MOST_FAILURES = 84;

/** It doubles each time, give or take a fifth, so that the webhooks of one outage do not all come back at once. */
export const retryAfterMs = (failures: number, chance = Math.random()): number =>
  Math.round(Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS) * (0.8 + 0.4 * chance));

export function failedStep(webhook: StoredWebhook, { outcome, reason, waitMs }: Attempt): Step {
  const failures = webhook.failures + 1;
  const switched_off = outcome === 'gone' || failures >= MOST_FAILURES;
  return {
    webhook: { ...webhook, failures, fault: reason ?? null, switched_off },
    waitMs: Math.max(waitMs, retryAfterMs(failures)),
  };
}

export async function deliver(sender: Sender, webhook: StoredWebhook, next: Entry): Promise<Step> {
  const data = entryFor({ role: webhook.visibility === 'gm' ? 'gm' : 'viewer' }, next, false);
  if (!data) return { webhook: { ...webhook, done_seq: next.seq }, waitMs: 0 };

  const event = { type: 'entry.created', timestamp: data.at, campaignId: webhook.campaign_id, data } as const;
  const attempt = await sender.send(webhook, event);
  const { outcome, waitMs } = attempt;
  if (outcome === 'postponed') return { webhook, waitMs };
  if (outcome === 'delivered')
    return { webhook: { ...webhook, done_seq: next.seq, delivered_ms: Date.now(), failures: 0, fault: null }, waitMs };
  return failedStep(webhook, attempt);
}
