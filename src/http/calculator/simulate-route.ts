import { randomInt } from 'node:crypto';
import { Choice, Int, List, named, Out, optional, orElse, pascalCase, Shape } from '../../../schemas/build.js';
import { Simulation } from '../../../schemas/simulation.js';
import { calculatorFields, sheetOf } from '../../rules/calculator/calculate.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import { refuse, within } from '../../rules/problems.js';
import type { SimulationRequest } from '../../rules/simulation/simulate.js';
import type { Api } from '../api.js';
import { rulesetUrl } from '../paths.js';
import type { Simulator } from './simulator.js';

const MAX_STEPS = 200;
const MAX_PLAYS = 1_000_000;

function requestShape(ruleset: Ruleset) {
  const step = Shape(
    {
      action: Choice([...ruleset.operations.keys()], 'The action.'),
      input: orElse(Out.object("The action's own inputs."), {}),
    },
    'One action.',
  );
  return named(
    pascalCase(ruleset.id, 'simulation-request'),
    Shape(
      {
        ...calculatorFields(ruleset),
        steps: List(step, MAX_STEPS, 'Played in order. A run goes on after a step that is refused.', 1),
        runs: Int(1, MAX_PLAYS, `How many times to play them. Runs times steps is at most ${MAX_PLAYS}.`),
        seed: optional(Int(0, Number.MAX_SAFE_INTEGER, 'The same seed gives the same reply. Left out, one is chosen.')),
      },
      'A sheet, and the steps to play from it.',
    ),
  );
}

export function simulateRoute(api: Api, simulator: Simulator, ruleset: Ruleset): void {
  const cast = { action: 'cast', input: ruleset.operation('cast').action.example.input };
  api.route({
    method: 'POST',
    url: `${rulesetUrl(ruleset)}/simulate`,
    id: `simulate${pascalCase(ruleset.id)}`,
    tag: ruleset.id,
    summary: 'Calculator: simulate an adventuring day',
    description: 'Plays the same steps many times from the same sheet, and says how they tend to go.',
    access: 'open',
    body: requestShape(ruleset),
    example: { sheet: ruleset.example.sheet, steps: [cast, cast, cast], runs: 1000, seed: 1 },
    reply: Simulation,
    errors: [422],
    handle({ body }, reply) {
      const request = { ...body, seed: body.seed ?? randomInt(2 ** 31) } as unknown as SimulationRequest;
      const { steps, runs } = request;
      if (runs * steps.length > MAX_PLAYS) {
        refuse('too-much-work', `${runs} runs of ${steps.length} steps is more than ${MAX_PLAYS} actions.`);
      }
      sheetOf(ruleset, request);
      for (const [index, { action, input }] of steps.entries()) {
        within(`/steps/${index}/input`, () => ruleset.operation(action).readInput(input));
      }
      const left = new AbortController();
      reply.raw.once('close', () => left.abort());
      return simulator.run({ registryUrl: api.services.registry.url, ruleset: ruleset.id, request }, left.signal);
    },
  });
}
