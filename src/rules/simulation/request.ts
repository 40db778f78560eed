import {
  Choice,
  described,
  Int,
  keywordsOf,
  List,
  named,
  Out,
  optional,
  orElse,
  pascalCase,
  Shape,
  type TSchema,
} from '../../../schemas/build.js';
import { type CalculatorRequest, calculatorFields, sheetOf, spellbookOf } from '../calculator/calculate.js';
import type { Input, Operation } from '../engine/operation.js';
import type { Ruleset } from '../engine/ruleset.js';
import { type Problem, refuse, within } from '../problems.js';
import { secureDice } from '../secure-dice.js';
import type { Spellbook } from '../spells/spellbook.js';
import { validator } from '../validation/validate.js';

const MAX_STEPS = 200;
const MAX_PLAYS = 1_000_000;

/** What to play, whoever plays it. */
export interface Script {
  steps: { action: string; input: Input }[];
  runs: number;
  seed: number;
  compare?: { options: object };
}

/** Validated, with its defaults filled in. */
export interface SimulationRequest extends CalculatorRequest, Script {
  /** Names of spells that a campaign has banned. */
  banned?: string[];
}

export function scriptFields(ruleset: Ruleset, options: TSchema) {
  const step = Shape(
    {
      action: Choice([...ruleset.operations.keys()], 'The action.'),
      input: orElse(Out.object("The action's own inputs."), {}),
    },
    'One action.',
  );
  return {
    steps: List(step, MAX_STEPS, 'Played in order. A run goes on after a step that is refused.', 1),
    runs: Int(
      1,
      MAX_PLAYS,
      `How many times to play them. Runs times steps is at most ${MAX_PLAYS}, or half of that with \`compare\`.`,
    ),
    seed: optional(Int(0, Number.MAX_SAFE_INTEGER, 'The same seed gives the same reply. Left out, one is chosen.')),
    compare: optional(
      Shape(
        { options: described(options, "In place of the request's own `options`.") },
        'Plays the steps again with the same seed, under other house rules.',
      ),
    ),
  };
}

export const simulationRequestShape = (ruleset: Ruleset) =>
  named(
    pascalCase(ruleset.id, 'simulation-request'),
    Shape(
      { ...calculatorFields(ruleset), ...scriptFields(ruleset, ruleset.schemas.options) },
      'A sheet, and the steps to play from it.',
    ),
  );

/** A spell that no list has is a slip in the request, not something that befalls the caster. */
export function refuseStep(index: number, { code, message, extensions }: Problem): never {
  return refuse(code, `Step ${index + 1}: ${message}`, { ...extensions, step: index });
}

/** The names in the inputs that take a spell by name or whole. */
function spellsToLookUp({ fields }: Operation, input: Input): string[] {
  return Object.entries(input).flatMap(([field, value]) => {
    const shape = keywordsOf(fields[field] ?? {});
    if (!(shape.items ?? shape).then?.['x-spell-name']) return [];
    return [value].flat().filter((spell) => typeof spell === 'string');
  });
}

function requireWithinLimit({ runs, steps, compare }: Script): void {
  const actions = runs * steps.length * (compare ? 2 : 1);
  if (actions <= MAX_PLAYS) return;
  const asked = `${runs} runs of ${steps.length} steps${compare ? ', each played twice,' : ''} make ${actions} actions`;
  const fitting = Math.floor((MAX_PLAYS * runs) / actions);
  refuse('too-much-work', `${asked}, and the limit is ${MAX_PLAYS}. Try ${fitting} runs.`, { field: 'runs' });
}

/** Checks what the schema cannot, fills in each step's defaults in place, and chooses a seed if there is none. */
export function completeScript(ruleset: Ruleset, script: Script, spellbook: Spellbook): void {
  requireWithinLimit(script);
  for (const [index, { action, input }] of script.steps.entries()) {
    const operation = ruleset.operation(action);
    within(`/steps/${index}/input`, () => operation.readInput(input));
    try {
      for (const name of spellsToLookUp(operation, input)) spellbook.find(name);
    } catch (error) {
      refuseStep(index, error as Problem);
    }
  }
  script.seed ??= secureDice({ sides: 2 ** 31, lowest: 0 }, 'seed');
}

/** Validates a body in place. */
export function simulationReader(ruleset: Ruleset): (body: unknown) => SimulationRequest {
  const read = validator(simulationRequestShape(ruleset));
  return (body) => {
    const request = read(body) as unknown as SimulationRequest;
    sheetOf(ruleset, request);
    completeScript(ruleset, request, spellbookOf(ruleset, request.customSpells));
    return request;
  };
}
