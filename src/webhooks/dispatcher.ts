// Runs every webhook of a server in cycles. A cycle stores how the last deliveries went, leases the webhooks that are
// due, reads the next entry of each, and starts to send it. It waits for no receiver.
// A webhook sends an entry only once the one before is stored as delivered, so a crash repeats one at most.
import { setImmediate, setTimeout } from 'node:timers/promises';
import { DatabaseAway } from '../../db/pool.js';
import type { Entry } from '../../schemas/entry.js';
import { Bell } from '../campaign/bell.js';
import { breathe } from '../campaign/breathe.js';
import { dueCampaigns, keyOf, LEASE_MS, leaseWebhooks, nextEntries, saveProgress } from '../store/outbox.js';
import type { Store } from '../store/store.js';
import type { StoredWebhook } from '../store/webhooks.js';
import { deliver, failedStep, type Step } from './delivery.js';
import { Pace } from './pace.js';
import type { Attempt, Sender } from './sender.js';

/** Retries, and the writes of other servers, are found by asking. When that is slow, it asks less often. */
const SCAN_EVERY_MS = 500;
const RAREST_SCAN_MS = 3000;
const SCANS_SHARE_OF_TIME = 1 / 50;
const RENEW_EVERY_MS = LEASE_MS / 3;
const CAMPAIGNS_A_CYCLE = 64;
/** Webhooks that have failed get half of these at most, so that dead receivers cannot crowd out the others. */
const MOST_IN_FLIGHT = 2000;
const MOST_REMEMBERED = 100_000;
/** After this many misses a row is no longer ours. */
const MOST_SAVES = 4;
const AFTER_FAULT_MS = 1000;
/** For the deliveries that are under way at a shutdown. */
const GRACE_MS = 2000;

const OWN_FAULT: Attempt = {
  outcome: 'failed',
  reason: "The next entry could not be read. The server's log has the cause.",
  waitMs: 0,
};

type Unsaved = Step & { saves?: number };

export class Dispatcher {
  /** Campaigns that may have work, the longest waiting first. */
  private readonly due = new Set<string>();
  /** Campaigns that are known to have webhooks, and whose writes therefore need not wait for a scan. */
  private readonly remembered = new Set<string>();
  private readonly inFlight = new Set<StoredWebhook>();
  private readonly ended: Unsaved[] = [];
  /** Steps whose row was locked, or is no longer ours. They are tried again with the next scan. */
  private readonly missed: Unsaved[] = [];
  private readonly pace = new Pace();
  private readonly bell = new Bell();
  private scanAt = 0;
  private renewAt = 0;
  private stopping = false;
  private running?: Promise<void>;

  constructor(
    private readonly store: Store,
    private readonly sender: Sender,
    private readonly onError: (error: unknown) => void,
  ) {
    store.on('changed', (campaignId) => {
      this.pace.noteWrite();
      if (this.remembered.has(campaignId)) this.wake(campaignId);
    });
  }

  start(): void {
    this.running = this.run();
  }

  /** Looks at a campaign's webhooks now, and after each of its writes. */
  wake(campaignId: string): void {
    if (this.remembered.size >= MOST_REMEMBERED) this.remembered.clear();
    this.remembered.add(campaignId);
    this.due.add(campaignId);
    this.bell.ring();
  }

  /** Gives up its leases, so that another server, or the next start, goes on at once. */
  async stop(): Promise<void> {
    this.stopping = true;
    this.bell.ring();
    await this.running;
    await this.sleepWhile(() => this.inFlight.size > 0, GRACE_MS);
    // Being cut off is no failure of the receiver's.
    this.ended.push(...this.missed, ...Array.from(this.inFlight, (webhook) => ({ webhook, waitMs: 0 })));
    this.inFlight.clear();
    await Promise.all([this.save(false).catch(this.report), this.sender.close()]);
  }

  /** An outage is told by the requests that it fails. */
  private readonly report = (error: unknown) => {
    if (!(error instanceof DatabaseAway)) this.onError(error);
  };

  private async run(): Promise<void> {
    while (!this.stopping) {
      const [restMs, idleMs] = [this.pace.restMs(), this.idleMs()];
      if (restMs > 0) await setTimeout(restMs);
      else if (idleMs > 0) await this.bell.sleep(idleMs);
      else await this.cycle().catch((error) => this.recover(error));
      // Whatever else arrives in this tick of the event loop joins the next cycle.
      await setImmediate();
    }
  }

  private async recover(error: unknown): Promise<void> {
    this.report(error);
    await this.sleepWhile(() => !this.stopping, AFTER_FAULT_MS);
  }

  private async sleepWhile(holds: () => boolean, longestMs: number): Promise<void> {
    const endsAt = performance.now() + longestMs;
    while (holds() && performance.now() < endsAt) await this.bell.sleep(endsAt - performance.now());
  }

  private get room(): number {
    return Math.max(0, MOST_IN_FLIGHT - this.inFlight.size);
  }

  /** How long it is until a cycle has something to do, unless the bell rings. */
  private idleMs(): number {
    if (this.ended.length > 0 || (this.due.size > 0 && this.room > 0)) return 0;
    return (this.inFlight.size > 0 ? Math.min(this.scanAt, this.renewAt) : this.scanAt) - performance.now();
  }

  private async cycle(): Promise<void> {
    const began = performance.now();
    if (began >= this.scanAt) await this.scan();
    // When not all can go on, each goes to the back of the line after one entry.
    const kept = await this.save(!this.pace.isBusy && this.room > this.ended.length + this.due.size);
    const campaignIds = this.takeDue(Math.min(this.room, CAMPAIGNS_A_CYCLE));
    const webhooks = [...kept, ...(await leaseWebhooks(this.store.db, campaignIds, this.room > MOST_IN_FLIGHT / 2))];
    for (const [index, read] of (await nextEntries(this.store.db, webhooks)).entries()) {
      void this.step(webhooks[index] as StoredWebhook, read);
      await breathe();
    }
    this.pace.noteCycle(performance.now() - began);
  }

  private async scan(): Promise<void> {
    const began = performance.now();
    for (const campaignId of await dueCampaigns(this.store.db)) this.wake(campaignId);
    const pause = (performance.now() - began) / SCANS_SHARE_OF_TIME;
    this.scanAt = began + Math.min(Math.max(SCAN_EVERY_MS, pause), RAREST_SCAN_MS);
    this.ended.push(...this.missed.splice(0));
  }

  private takeDue(most: number): string[] {
    const campaignIds: string[] = [];
    for (const campaignId of this.due) {
      if (campaignIds.length >= most) break;
      campaignIds.push(campaignId);
      this.due.delete(campaignId);
    }
    return campaignIds;
  }

  /** Stores the steps that have ended, renews the leases of the others, and returns the webhooks that go straight on. */
  private async save(mayGoOn: boolean): Promise<StoredWebhook[]> {
    const steps = [...this.ended];
    const renews = performance.now() >= this.renewAt;
    const saved = await saveProgress(this.store.db, [
      ...steps.map(({ webhook, waitMs }) => ({ ...webhook, keeps: mayGoOn && waitMs === 0, wait_ms: waitMs })),
      ...Array.from(renews ? this.inFlight : [], (webhook) => ({ ...webhook, keeps: true, wait_ms: 0 })),
    ]);
    if (renews) this.renewAt = performance.now() + RENEW_EVERY_MS;
    this.ended.splice(0, steps.length);

    const kept: StoredWebhook[] = [];
    for (const { webhook, waitMs, saves = 1 } of steps) {
      const hasMore = saved.get(keyOf(webhook));
      if (hasMore === undefined && saves < MOST_SAVES) this.missed.push({ webhook, waitMs, saves: saves + 1 });
      if (!hasMore || waitMs > 0) continue;
      if (mayGoOn) kept.push(webhook);
      else this.due.add(webhook.campaign_id);
    }
    return kept;
  }

  private async step(webhook: StoredWebhook, read: () => Promise<Entry | undefined>): Promise<void> {
    this.inFlight.add(webhook);
    const step = await read()
      .then((entry) => entry && deliver(this.sender, webhook, entry))
      .catch((error) => {
        this.report(error);
        return error instanceof DatabaseAway ? undefined : failedStep(webhook, OWN_FAULT);
      });
    if (this.inFlight.delete(webhook)) this.ended.push(step ?? { webhook, waitMs: AFTER_FAULT_MS });
    this.bell.ring();
  }
}
