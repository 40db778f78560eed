import { availableParallelism } from 'node:os';
import type { FastifyReply } from 'fastify';
import type { Simulation } from '../../../schemas/simulation.js';
import { Threads } from '../../campaign/threads.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import { invalidRequest, Problem, tooMany } from '../../rules/problems.js';
import type { Registry } from '../../rules/registry.js';
import type { SimulationRequest } from '../../rules/simulation/request.js';
import type { Finished, Task } from './simulation-worker.js';

/** One core is left to serve casts. */
const THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));
const MAX_AT_ONCE = 4 * THREADS;

/** Runs simulations on worker threads. */
export class Simulator {
  private running = 0;
  private readonly pool = new Threads<Task, Finished>('#simulation-worker', { maxThreads: THREADS });

  constructor(private readonly registry: Registry) {}

  /** It stops if the client of the reply leaves. */
  async run({ id }: Ruleset, request: SimulationRequest, reply: FastifyReply): Promise<Simulation> {
    if (this.running >= MAX_AT_ONCE) {
      throw tooMany('too-many-simulations', `${MAX_AT_ONCE} simulations are running or waiting. Try again shortly.`);
    }
    const left = new AbortController();
    const { signal } = left;
    reply.raw.once('close', () => left.abort());
    this.running++;
    try {
      const finished = await this.pool.run({ modules: this.registry.modules, ruleset: id, request }, { signal });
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
    return this.pool.close();
  }
}
