// Runs a campaign's waiting jobs on one draft, and stores what they made in one statement.
import { DatabaseAway } from '../../db/pool.js';
import { breathe } from '../campaign/breathe.js';
import { noCampaign, unauthorized } from '../rules/problems.js';
import type { CampaignView } from './campaign-view.js';
import type { Commit } from './commit.js';
import { Draft } from './draft.js';
import type { Lookups } from './lookups.js';
import { versionOf } from './rows.js';

export interface Job<Result = unknown> {
  /** The campaign's key that asks for it. The job runs only if the key still stands at that point of the history. */
  keyHash: string | undefined;
  /** May run more than once, so it changes nothing but its draft. If it throws, what it appended is dropped. */
  work(draft: Draft): Result | Promise<Result>;
  /**
   * `own-batch` for a job whose queries must see all that came before it. `own-transaction` for one that writes
   * by its own queries; it holds the campaign's lock, and the embedded database's one connection.
   */
  needs?: 'own-batch' | 'own-transaction';
  idempotencyKey?: string;
  /** A caster that it will ask for, which a fresh read of the campaign then brings along. */
  casterId?: string;
}

export type JobOutcome = PromiseSettledResult<unknown>;

/** To a key whose campaign is gone, it is the key that is not known. */
export const withoutCampaign = (campaignId: string, { keyHash }: Job): JobOutcome => ({
  status: 'rejected',
  reason: keyHash ? unauthorized() : noCampaign(campaignId),
});

async function outcomeOf(job: Job, draft: Draft): Promise<JobOutcome> {
  const before = draft.campaign;
  try {
    if (job.keyHash && !(await draft.key(job.keyHash))) throw unauthorized();
    return { status: 'fulfilled', value: await job.work(draft) };
  } catch (reason) {
    if (reason instanceof DatabaseAway || job.needs === 'own-transaction') throw reason;
    draft.rollBackTo(before);
    return { status: 'rejected', reason };
  }
}

/**
 * Gives each job's outcome, once the database has stored the batch or confirmed the view that it read. Gives nothing
 * if the campaign had moved on from the view: nobody has then seen the batch's dice, and it can be run again.
 * Few requests are repeats, so a first try may leave it to that same confirmation to find that one was.
 */
export async function runBatch(
  view: CampaignView,
  jobs: readonly Job[],
  find: Lookups,
  store: (commit: Commit) => Promise<boolean>,
  { expectsRepeats = true } = {},
): Promise<JobOutcome[] | undefined> {
  const { id } = view.campaign;
  const keys = jobs.flatMap(({ idempotencyKey }) => idempotencyKey ?? []);
  const newKeys = expectsRepeats ? [] : keys;
  const draft = new Draft(view, find, expectsRepeats ? await find.answers(id, keys) : []);
  const outcomes: JobOutcome[] = [];
  for (const job of jobs) {
    outcomes.push(await outcomeOf(job, draft));
    await breathe();
  }

  if (draft.hasChanges) {
    const commit = { ...(await draft.commit()), newKeys };
    if (!(await store(commit))) return undefined;
    draft.remember(commit);
  } else {
    const [now, repeated] = await Promise.all([find.campaign(id), find.answers(id, newKeys)]);
    if (!now || versionOf(now) !== versionOf(view.campaign) || repeated.length > 0) return undefined;
  }
  view.trim();
  return outcomes;
}
