// Hashes the entries of an audit or an import on a worker thread, while the main one plays them again.
import { createRequire } from 'node:module';
import { Piscina } from 'piscina';
import * as tasks from './hashing-worker.js';

/** Less is done in a few milliseconds, sooner than a thread starts. */
const WORTH_A_THREAD = 64 * 1024;

let pool: Piscina | undefined;

function onWorker<Text extends { length: number }, Result>(name: keyof typeof tasks, task: (texts: Text[]) => Result) {
  return (texts: Text[], size: number): Result | Promise<Result> => {
    if (size < WORTH_A_THREAD) return task(texts);
    // An idle thread ends by itself, and does not keep the process alive meanwhile.
    pool ??= new Piscina({
      filename: createRequire(import.meta.url).resolve('#hashing-worker'),
      minThreads: 0,
      maxThreads: 1,
      concurrentTasksPerWorker: 2,
      idleTimeout: 10_000,
    });
    return pool.run(texts, { name });
  };
}

export const hashStored = onWorker('stored', tasks.stored);
export const hashImported = onWorker('imported', tasks.imported);
