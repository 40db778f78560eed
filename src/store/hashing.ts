// Hashes the entries of an audit or an import on a worker thread, while the main one plays them again.
import { Threads } from '../campaign/threads.js';
import * as tasks from './hashing-worker.js';

/** Less is done in a few milliseconds, sooner than a thread starts. */
const WORTH_A_THREAD = 64 * 1024;

const thread = new Threads('#hashing-worker', { maxThreads: 1, concurrentTasksPerWorker: 2, idleTimeout: 10_000 });

function onWorker<Text, Result>(name: keyof typeof tasks, task: (texts: Text[]) => Result) {
  return (texts: Text[], size: number): Result | Promise<Result> =>
    size < WORTH_A_THREAD ? task(texts) : (thread.run(texts, { name }) as Promise<Result>);
}

export const hashStored = onWorker('stored', tasks.stored);
export const hashImported = onWorker('imported', tasks.imported);
