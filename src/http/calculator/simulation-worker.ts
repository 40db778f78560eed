import type { Simulation } from '../../../schemas/simulation.js';
import { loadRulesets } from '../../imports/ruleset-modules.js';
import { Problem } from '../../rules/problems.js';
import type { Registry, RulesetModule } from '../../rules/registry.js';
import type { SimulationRequest } from '../../rules/simulation/request.js';
import { simulate } from '../../rules/simulation/simulate.js';

export interface Task {
  modules: readonly RulesetModule[];
  ruleset: string;
  request: SimulationRequest;
}

/** An error loses its class on the way out of a thread, so a problem travels as a value. */
export type Finished = { simulation: Simulation } | { problem: ConstructorParameters<typeof Problem> };

let registry: Registry | undefined;

export default async function run({ modules, ruleset, request }: Task): Promise<Finished> {
  registry ??= await loadRulesets(modules);
  try {
    return { simulation: simulate(registry.get(ruleset), request) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { problem: [error.status, error.code, error.message, error.extensions] };
  }
}
