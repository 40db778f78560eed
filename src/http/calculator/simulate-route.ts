import { pascalCase } from '../../../schemas/build.js';
import { Simulation } from '../../../schemas/simulation.js';
import { calculatorOf } from '../../rules/calculator/calculator.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import { simulationRequestShape } from '../../rules/simulation/request.js';
import type { Api } from '../api.js';
import { rulesetUrl } from '../paths.js';
import type { Simulator } from './simulator.js';

export function exampleScript(ruleset: Ruleset) {
  const cast = { action: 'cast', input: ruleset.operation('cast').action.example.input };
  return { steps: [cast, cast, cast], runs: 1000, seed: 1, compare: { options: ruleset.example.options } };
}

export function simulateRoute(api: Api, simulator: Simulator, ruleset: Ruleset): void {
  api.route({
    method: 'POST',
    url: `${rulesetUrl(ruleset)}/simulate`,
    id: `simulate${pascalCase(ruleset.id)}`,
    tag: ruleset.id,
    summary: 'Calculator: simulate an adventuring day',
    description: 'Plays the same steps many times from the same sheet, and says how they tend to go.',
    access: 'open',
    body: simulationRequestShape(ruleset),
    validatesOwnBody: true,
    example: { sheet: ruleset.example.sheet, ...exampleScript(ruleset) },
    reply: Simulation,
    errors: [422],
    handle: ({ body }, reply) => simulator.run(ruleset, calculatorOf(ruleset).readSimulation(body), reply),
  });
}
