import { Threads } from '../../campaign/threads.js';
import type { FileRequest, SpellReading, TableFileRequest, TableReading } from '../../imports/index.js';
import { Problem, tooLarge, tooMany } from '../../rules/problems.js';
import type { Finished } from './file-worker.js';

/** Each holds its file in memory while it waits. */
const MAX_AT_ONCE = 32;
/** The largest real files take a second or two, and a fifth of this memory. */
const MAX_SECONDS = 30;
const MAX_HEAP_MB = 768;

/** Reads users' files one at a time on a worker thread. */
export class FileReader {
  private waiting = 0;
  private last: Promise<unknown> = Promise.resolve();
  private readonly pool = new Threads('#file-worker', {
    maxThreads: 1,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });

  table(request: TableFileRequest): Promise<TableReading> {
    return this.inTurn('table', request);
  }

  spells(request: FileRequest): Promise<SpellReading> {
    return this.inTurn('spells', request);
  }

  /** The queue is kept here, so that a file's time limit starts when its turn does. */
  private async inTurn<Reading>(name: string, request: FileRequest): Promise<Reading> {
    if (this.waiting >= MAX_AT_ONCE) {
      throw tooMany('too-many-imports', `${MAX_AT_ONCE} files are being read or waiting. Try again shortly.`);
    }
    this.waiting++;
    const read = this.last.then(() => this.run<Reading>(name, request));
    this.last = Promise.allSettled([read]).then(() => this.waiting--);
    const finished = await read;
    if ('problem' in finished) throw new Problem(...finished.problem);
    return finished.reading;
  }

  private async run<Reading>(name: string, request: FileRequest): Promise<Finished<Reading>> {
    const signal = AbortSignal.timeout(MAX_SECONDS * 1000);
    try {
      return (await this.pool.run(request, { name, signal })) as Finished<Reading>;
    } catch (error) {
      if (!signal.aborted && (error as { code?: string }).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw tooLarge(
        `The file takes more than ${MAX_SECONDS} s or ${MAX_HEAP_MB} MB to read. Split it, or save it as CSV.`,
      );
    }
  }

  close(): Promise<void> {
    return this.pool.close();
  }
}
