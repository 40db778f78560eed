import { Choice, Int, List, named, Out, optional, orElse, pascalCase, Shape } from '../../../schemas/build.js';
import { type CalculatorRequest, calculatorFields, sheetOf } from '../calculator/calculate.js';
import type { Input } from '../engine/operation.js';
import type { Ruleset } from '../engine/ruleset.js';
import { refuse, within } from '../problems.js';
import { secureDice } from '../secure-dice.js';
import { validator } from '../validation/validate.js';

const MAX_STEPS = 200;
const MAX_PLAYS = 1_000_000;

/** Validated, with its defaults filled in. */
export interface SimulationRequest extends CalculatorRequest {
  steps: { action: string; input: Input }[];
  runs: number;
  seed: number;
}

export function simulationRequestShape(ruleset: Ruleset) {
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

/** Validates a body in place, each step's inputs too, and chooses a seed if it has none. */
export function simulationReader(ruleset: Ruleset): (body: unknown) => SimulationRequest {
  const read = validator(simulationRequestShape(ruleset));
  return (body) => {
    const request = read(body) as unknown as SimulationRequest;
    const { steps, runs } = request;
    if (runs * steps.length > MAX_PLAYS) {
      refuse('too-much-work', `${runs} runs of ${steps.length} steps is more than ${MAX_PLAYS} actions.`);
    }
    sheetOf(ruleset, request);
    for (const [index, { action, input }] of steps.entries()) {
      within(`/steps/${index}/input`, () => ruleset.operation(action).readInput(input));
    }
    request.seed ??= secureDice({ sides: 2 ** 31, lowest: 0 }, 'seed');
    return request;
  };
}
