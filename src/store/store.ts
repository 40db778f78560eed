// Every change to a campaign, and every answer from memory, is a job here. docs/architecture.md tells how a round works.
import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import { DatabaseAway } from '../../db/pool.js';
import type { CampaignRow, Db } from '../../db/tables.js';
import { randomToken } from '../campaign/digest.js';
import { busy, Problem } from '../rules/problems.js';
import type { Registry } from '../rules/registry.js';
import { batched } from './batcher.js';
import { CampaignView, versionOf } from './campaign-view.js';
import { type Commit, storeCommits } from './commit.js';
import { Draft } from './draft.js';
import { type Lookups, liveCampaigns, lookupsOn } from './lookups.js';

export interface Job<Result> {
  /** May run more than once, so it changes nothing but its draft. */
  work(draft: Draft): Result | Promise<Result>;
  /** What to throw if the campaign does not exist. */
  missing(): Problem;
  /** Runs by itself in a transaction that locks the campaign, to query `draft.db` or to change the setup through it. */
  alone?: 'to-query' | 'to-change-setup';
  idempotencyKey?: string;
}

interface Waiting {
  job: Job<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Tells a job's caller how it went. Nobody is told before the database has confirmed the round. */
type Settle = () => void;

const MAX_ROUND = 256;
const MAX_WAITING = 20_000;
const CACHE_BYTES = 24 * 1024 * 1024;

function takeRound(lane: Waiting[]): Waiting[] {
  const firstAlone = lane.slice(0, MAX_ROUND).findIndex(({ job }) => job.alone);
  return lane.splice(0, firstAlone < 0 ? MAX_ROUND : Math.max(1, firstAlone));
}

async function draftOf(view: CampaignView, find: Lookups, round: Waiting[]): Promise<Draft> {
  const keys = round.flatMap(({ job }) => job.idempotencyKey ?? []);
  return new Draft(view, find, await find.answers(view.row.id, keys));
}

const allMissing = (round: Waiting[]): Settle[] =>
  round.map(
    ({ job, reject }) =>
      () =>
        reject(job.missing()),
  );

async function work(round: Waiting[], draft: Draft): Promise<Settle[]> {
  const settles: Settle[] = [];
  for (const { job, resolve, reject } of round) {
    const { seq } = draft;
    try {
      const result = await job.work(draft);
      settles.push(() => resolve(result));
    } catch (error) {
      // A clean refusal leaves the round standing. Anything else may have left the draft half done.
      if (!(error instanceof Problem) || draft.seq !== seq || job.alone) throw error;
      settles.push(() => reject(error));
    }
  }
  return settles;
}

export class Store extends EventEmitter<{ changed: [campaignId: string] }> {
  private readonly lanes = new Map<string, Waiting[]>();
  // Boxed, since the cache weighs a value again only if it is a new one.
  private readonly views = new LRUCache<string, { view: CampaignView }>({
    maxSize: CACHE_BYTES,
    // A campaign with huge house rules is the last one that should be read again for each cast.
    sizeCalculation: ({ view }) => Math.min(view.bytes, CACHE_BYTES / 8),
  });

  private readonly find: Lookups;
  private readonly commit = batched(async (commits: Commit[]) => {
    const stored = await storeCommits(this.db, commits).catch((error) => {
      if (error instanceof DatabaseAway) throw error;
      // It stored nothing, and the fault may be any one campaign's. Each tries again, at last by itself.
      return new Set<string>();
    });
    return ({ after }: Commit) => stored.has(after.id);
  }, MAX_ROUND);

  constructor(
    readonly db: Db,
    private readonly registry: Registry,
  ) {
    super();
    this.find = lookupsOn(db);
  }

  /** The campaign's row as it is now. */
  campaignRow(id: string): Promise<CampaignRow | undefined> {
    return this.find.campaign(id);
  }

  /** Runs a job after all that came before it in its campaign. It settles only when what it wrote is on disk. */
  run<Result>(campaignId: string, job: Job<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const waiting = { job, resolve, reject };
      const lane = this.lanes.get(campaignId);
      if (!lane) void this.drain(campaignId, [waiting]);
      else if (lane.length < MAX_WAITING) lane.push(waiting);
      else reject(busy('Too many requests are waiting for this campaign.'));
    });
  }

  /** A key that was good when last seen. It is only a first filter: a job must confirm it. */
  rememberedKey(campaignId: string, hash: string) {
    return this.views.peek(campaignId)?.view.rememberedKey(hash);
  }

  private async drain(id: string, lane: Waiting[]): Promise<void> {
    this.lanes.set(id, lane);
    while (lane.length > 0) await this.play(id, takeRound(lane));
    this.lanes.delete(id);
  }

  private async play(id: string, round: Waiting[]): Promise<void> {
    try {
      for (const settle of await this.playUntilCurrent(id, round)) settle();
    } catch (error) {
      if (!(error instanceof Problem)) this.views.delete(id);
      // Without the database nobody knows whether the round was stored, so it must not be played again.
      if (round.length === 1 || error instanceof DatabaseAway) for (const { reject } of round) reject(error);
      else for (const waiting of round) await this.play(id, [waiting]);
    }
  }

  /** From memory; if that was out of date, from a fresh read; if another server got in again, under the lock. */
  private async playUntilCurrent(id: string, round: Waiting[]): Promise<Settle[]> {
    if (round[0]?.job.alone) return this.playLocked(id, round);
    const remembered = this.views.get(id)?.view;
    const settles = remembered && (await this.playUnlocked(remembered, round));
    if (settles) return settles;
    const fresh = this.viewOf(await this.campaignRow(id));
    if (fresh) return (await this.playUnlocked(fresh, round)) ?? this.playLocked(id, round);
    this.views.delete(id);
    return allMissing(round);
  }

  /** Returns nothing if the campaign turns out to have moved on from the view. */
  private async playUnlocked(view: CampaignView, round: Waiting[]): Promise<Settle[] | undefined> {
    const { id } = view.row;
    const draft = await draftOf(view, this.find, round);
    const settles = await work(round, draft);

    if (draft.seq === view.row.seq) {
      const now = await this.campaignRow(id);
      if (!now || versionOf(now) !== versionOf(view.row)) return undefined;
    } else {
      const { commit, stored } = draft.finish();
      if (!(await this.commit(commit))) return undefined;
      stored();
      this.emit('changed', id);
    }
    this.views.set(id, { view });
    return settles;
  }

  /** Waits its turn for the campaign's lock, so that no server starves another. */
  private async playLocked(id: string, round: Waiting[]): Promise<Settle[]> {
    const changesSetup = round[0]?.job.alone === 'to-change-setup';
    const played = await this.db.transaction().execute(async (db) => {
      const view = this.viewOf(await liveCampaigns(db).where('id', '=', id).forNoKeyUpdate().executeTakeFirst());
      if (!view) return undefined;
      const draft = await draftOf(view, lookupsOn(db), round);
      const settles = await work(round, draft);
      const { commit, stored } = draft.finish(changesSetup ? randomToken() : undefined);
      const changed = changesSetup || commit.entries.length > 0;
      if (changed) await storeCommits(db, [commit]);
      return { view, settles, stored, changed };
    });
    played?.stored();
    if (played && !changesSetup) this.views.set(id, { view: played.view });
    else this.views.delete(id);
    if (played?.changed) this.emit('changed', id);
    return played?.settles ?? allMissing(round);
  }

  private viewOf(row: CampaignRow | undefined): CampaignView | undefined {
    return row && new CampaignView(row, this.registry, this.views.peek(row.id)?.view);
  }
}
