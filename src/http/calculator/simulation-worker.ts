import type { Simulation } from '../../../schemas/simulation.js';
import { Problem, refuse } from '../../rules/problems.js';
import { loadRegistry } from '../../rules/registry.js';
import { type SimulationRequest, simulate } from '../../rules/simulation/simulate.js';

export interface Task {
  registryUrl?: string;
  ruleset: string;
  request: SimulationRequest;
}

/** An error loses its class on the way out of a thread, so a problem travels as a value. */
export type Finished = { simulation: Simulation } | { problem: ConstructorParameters<typeof Problem> };

const MAX_SECONDS = 30;
/** The first runs are slow while the code is compiled, so the pace is judged after this. */
const WARM_UP_SECONDS = 1;

/** Steps differ a thousandfold in cost, so their count alone cannot bound the work. */
function paceKeeper(runs: number): (done: number) => void {
  const start = performance.now();
  return (done) => {
    const seconds = (performance.now() - start) / 1000;
    const expected = (seconds * runs) / done;
    if (seconds < WARM_UP_SECONDS || expected <= MAX_SECONDS) return;
    const fitting = Math.floor((0.8 * runs * MAX_SECONDS) / expected);
    refuse(
      'too-much-work',
      `This would take about ${Math.ceil(expected)} s, and the limit is ${MAX_SECONDS}. Try ${fitting} runs.`,
    );
  };
}

export default async function run({ registryUrl, ruleset, request }: Task): Promise<Finished> {
  const registry = await loadRegistry(registryUrl);
  try {
    return { simulation: simulate(registry.get(ruleset), request, paceKeeper(request.runs)) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { problem: [error.status, error.code, error.message, error.extensions] };
  }
}
