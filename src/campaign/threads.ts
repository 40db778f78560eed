import { createRequire } from 'node:module';
import { Piscina } from 'piscina';

type Options = ConstructorParameters<typeof Piscina>[0];

/** Piscina starts a thread only when a task arrives, not for those that already wait. So one is sent, and withdrawn. */
function replaceLostThread(pool: Piscina): void {
  if (pool.queueSize === 0) return;
  const withdrawal = new AbortController();
  pool.run(undefined, { signal: withdrawal.signal }).catch(() => {});
  withdrawal.abort();
}

/** Worker threads that start when they are needed and stop when idle. They do not keep the process alive meanwhile. */
export class Threads<Task, Result> {
  private pool?: Piscina<Task, Result>;

  /** `worker` is one of the `imports` of package.json. */
  constructor(
    private readonly worker: string,
    private readonly options: Options,
  ) {}

  run(...task: Parameters<Piscina<Task, Result>['run']>): Promise<Result> {
    this.pool ??= this.start();
    return this.pool.run(...task);
  }

  async close(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await pool?.destroy();
  }

  private start(): Piscina<Task, Result> {
    const filename = createRequire(import.meta.url).resolve(this.worker);
    const pool = new Piscina<Task, Result>({ filename, minThreads: 0, idleTimeout: 30_000, ...this.options });
    pool.on('workerDestroy', () => queueMicrotask(() => replaceLostThread(pool)));
    // A thread that cannot start would end the process. Instead the tasks that wait fail, and the next starts afresh.
    return pool.on('error', (error) => {
      process.emitWarning(error);
      if (this.pool === pool) this.close();
    });
  }
}
