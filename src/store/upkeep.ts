import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Database } from '../../db/database.js';
import { ANSWERS_KEPT_MS } from './answers.js';
import { deleteUnfinishedImports } from './campaigns.js';

const TIDY_EVERY_MS = 2000;
const SWEEP_EVERY_MS = 60 * 60 * 1000;
const SWEEP_PAGE = 200;

/** Removes old idempotent answers, and imports that a crash left unfinished, a few campaigns at a time. */
export async function sweep({ db }: Pick<Database, 'db'>, now = Date.now()): Promise<void> {
  const before = now - ANSWERS_KEPT_MS;
  const pageAfter = (id: string) =>
    db.selectFrom('campaigns').select('id').where('id', '>', id).orderBy('id').limit(SWEEP_PAGE).execute();
  for (let page = await pageAfter(''); page.length > 0; page = await pageAfter(page.at(-1)?.id ?? '')) {
    const ids = page.map(({ id }) => id);
    await db.deleteFrom('answers').where('campaign_id', 'in', ids).where('at_ms', '<', before).execute();
    await deleteUnfinishedImports(db).where('id', 'in', ids).where('importing_since_ms', '<', before).execute();
    await setImmediate();
  }
}

/** Runs in the background until the returned function is called. */
export function startUpkeep(database: Database, onError: (error: unknown) => void): () => Promise<void> {
  const stopping = new AbortController();
  async function run() {
    // At a random point of the first hour, so that servers that start together do not all sweep at once.
    let swept = Date.now() - Math.random() * SWEEP_EVERY_MS;
    while (await setTimeout(TIDY_EVERY_MS, true, { signal: stopping.signal }).catch(() => false)) {
      await database.tidy().catch(onError);
      if (Date.now() - swept < SWEEP_EVERY_MS) continue;
      swept = Date.now();
      await sweep(database).catch(onError);
    }
  }
  const running = run();
  return () => {
    stopping.abort();
    return running;
  };
}
