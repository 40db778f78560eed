// Every change to a campaign, and every answer from memory, is a job here. docs/architecture.md follows one through.
import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import { DatabaseAway } from '../../db/pool.js';
import type { Db } from '../../db/tables.js';
import type { FaceSource } from '../rules/engine/roller.js';
import type { Registry } from '../rules/registry.js';
import { secureDice } from '../rules/secure-dice.js';
import { type Job, type JobOutcome, runBatch, withoutCampaign } from './batch.js';
import { CampaignView } from './campaign-view.js';
import { lockCampaign } from './campaigns.js';
import { type Commit, storeCommits } from './commit.js';
import { type Lookups, lookupsOn } from './lookups.js';
import { Queue } from './queue.js';
import { type StoredCampaign, versionOf } from './rows.js';
import { sharedStatement } from './shared-statement.js';

interface Waiting {
  job: Job;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const CACHE_BYTES = 12 * 1024 * 1024;
/** A commit leaves ahead of the replies that wait to be sent. Look-ups wait, so that more of them share a statement. */
const SHARING_COMMITS = { mostAsks: 256, defer: process.nextTick };

function answer(campaignId: string, batch: Waiting[], outcomes: JobOutcome[] | undefined): void {
  for (const [index, { job, resolve, reject }] of batch.entries()) {
    const outcome = outcomes?.[index] ?? withoutCampaign(campaignId, job);
    if (outcome.status === 'fulfilled') resolve(outcome.value);
    else reject(outcome.reason);
  }
}

export class Store extends EventEmitter<{ changed: [campaignId: string] }> {
  private readonly find: Lookups;
  readonly queue = new Queue<Waiting>(
    (id, batch) => this.settle(id, batch),
    ({ job }) => job.needs !== undefined,
  );
  // Boxed, since the cache weighs a value again only if it is a new one.
  private readonly views = new LRUCache<string, { view: CampaignView }>({
    maxSize: CACHE_BYTES,
    // A campaign with huge house rules is the last one that should be read again for each cast.
    sizeCalculation: ({ view }) => Math.min(view.bytes, CACHE_BYTES / 4),
  });
  private readonly commit = sharedStatement(async (commits: Commit[]) => {
    const stored = await storeCommits(this.db, commits).catch((error) => {
      if (error instanceof DatabaseAway) throw error;
      // It stored nothing, and the fault may be any one campaign's. Each tries again, at last by itself.
      return new Set<string>();
    });
    return ({ after }: Commit) => stored.has(after.id);
  }, SHARING_COMMITS);

  constructor(
    readonly db: Db,
    readonly registry: Registry,
    readonly dice: FaceSource = secureDice,
  ) {
    super();
    this.find = lookupsOn(db);
  }

  /** The campaign as it is now. */
  campaign(id: string): Promise<StoredCampaign | undefined> {
    return this.find.campaign(id);
  }

  /** A key that was good when last seen. A job confirms it. */
  rememberedKey(campaignId: string, hash: string) {
    return this.views.peek(campaignId)?.view.rememberedKey(hash);
  }

  /** Runs a job after all that came before it in its campaign. It settles only when what it wrote is on disk. */
  run<Result>(campaignId: string, job: Job<Result>): Promise<Result> {
    return new Promise((resolve, reject) => this.queue.add(campaignId, { job, resolve, reject }));
  }

  private async settle(id: string, batch: Waiting[]): Promise<void> {
    try {
      const jobs = batch.map(({ job }) => job);
      const outcomes = await this.runUntilCurrent(id, jobs);
      // A batch that waits goes first, so that the database stores it while these replies are sent.
      if (this.queue.hasWaiting(id)) setImmediate(answer, id, batch, outcomes);
      else answer(id, batch, outcomes);
    } catch (error) {
      this.views.delete(id);
      // Without the database nobody knows whether the batch was stored, so it must not be run again.
      if (batch.length === 1 || error instanceof DatabaseAway) for (const { reject } of batch) reject(error);
      else for (const waiting of batch) await this.settle(id, [waiting]);
    }
  }

  /**
   * From memory, unless another server has written lately; if that was out of date, from a fresh read; if another
   * server got in again, under the lock.
   */
  private async runUntilCurrent(id: string, jobs: Job[]): Promise<JobOutcome[] | undefined> {
    if (jobs[0]?.needs === 'own-transaction') return this.runLocked(id, jobs);
    const remembered = this.views.get(id)?.view;
    const first = remembered?.doubts === 0 ? remembered : await this.freshView(id, jobs);
    const outcomes = first && (await this.runUnlocked(first, jobs, { expectsRepeats: false }));
    if (outcomes || !first) return outcomes;
    // A campaign so busy that jobs queue for it on two servers would only lose again.
    if (first !== remembered && jobs.length > 1) return this.runLocked(id, jobs);
    const second = await this.freshView(id, jobs);
    return second && ((await this.runUnlocked(second, jobs, { expectsRepeats: true })) ?? this.runLocked(id, jobs));
  }

  private async freshView(id: string, jobs: Job[]): Promise<CampaignView | undefined> {
    const values = [...new Set(jobs.flatMap(({ casterId }) => casterId ?? []))];
    const found = await this.find.campaignAndCasters({ campaignId: id, values });
    if (!found) return void this.views.delete(id);
    const view = this.viewOf(found.campaign);
    await view.takeCasters(found.casters);
    return view;
  }

  private async runUnlocked(
    view: CampaignView,
    jobs: Job[],
    how: { expectsRepeats: boolean },
  ): Promise<JobOutcome[] | undefined> {
    const before = view.campaign;
    const outcomes = await runBatch(view, jobs, this.find, this.commit, how);
    if (!outcomes) return undefined;
    this.views.set(before.id, { view });
    if (view.campaign !== before) this.emit('changed', before.id);
    return outcomes;
  }

  /** Waits for the campaign's lock, so that no server starves another. */
  private async runLocked(id: string, jobs: Job[]): Promise<JobOutcome[] | undefined> {
    const ran = await this.db.transaction().execute(async (db) => {
      const before = await lockCampaign(db, id);
      if (!before) return undefined;
      const view = this.viewOf(before);
      // Under the lock nothing can have moved on, unless a job deleted the campaign.
      const outcomes = await runBatch(view, jobs, lookupsOn(db), (commit) =>
        storeCommits(db, [commit]).then(() => true),
      );
      return { view, outcomes, changed: versionOf(view.campaign) !== versionOf(before) };
    });
    // A job's own queries may have changed what the view remembers.
    if (ran && jobs[0]?.needs !== 'own-transaction') this.views.set(id, { view: ran.view });
    else this.views.delete(id);
    if (ran?.changed) this.emit('changed', id);
    return ran?.outcomes;
  }

  private viewOf(campaign: StoredCampaign): CampaignView {
    return new CampaignView(campaign, this.registry, this.dice, this.views.peek(campaign.id)?.view);
  }
}
