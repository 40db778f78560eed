import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Simulation } from '../../../schemas/simulation.js';
import { invalidRequest, Problem, tooMany } from '../../rules/problems.js';
import type { Finished, Task } from './simulation-worker.js';

/** One core is left to serve casts. */
const THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));
const MAX_AT_ONCE = 4 * THREADS;

/** Runs simulations on worker threads, which start when they are needed and stop when idle. */
export class Simulator {
  private running = 0;
  private readonly pool = new Piscina<Task, Finished>({
    filename: createRequire(import.meta.url).resolve('#simulation-worker'),
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: 30_000,
  });

  async run(task: Task, signal: AbortSignal): Promise<Simulation> {
    if (this.running >= MAX_AT_ONCE) {
      throw tooMany('too-many-simulations', `${MAX_AT_ONCE} simulations are running or waiting. Try again shortly.`);
    }
    this.running++;
    try {
      const finished = await this.pool.run(task, { signal });
      if ('problem' in finished) throw new Problem(...finished.problem);
      return finished.simulation;
    } catch (error) {
      throw signal.aborted
        ? invalidRequest([{ pointer: '', detail: 'The client left before the simulation ended.' }])
        : error;
    } finally {
      this.running--;
    }
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
