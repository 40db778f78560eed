import type { Menu, Preview } from '../../../schemas/result.js';
import type { Simulation } from '../../../schemas/simulation.js';
import type { Warning } from '../../../schemas/warning.js';
import { menuOf, plannerOf } from '../engine/menu.js';
import type { Input } from '../engine/operation.js';
import { type Attempt, preview } from '../engine/play.js';
import type { Pools, Ruleset } from '../engine/ruleset.js';
import { clipped } from '../engine/words.js';
import { notFound } from '../problems.js';
import { secureDice } from '../secure-dice.js';
import { type SimulationRequest, simulationReader } from '../simulation/request.js';
import { simulate } from '../simulation/simulate.js';
import { spellWarnings } from '../spells/warnings.js';
import { didYouMean } from '../validation/nearest.js';
import { validator } from '../validation/validate.js';
import type { Work } from '../work.js';
import { attemptOf, type CalculatorRequest, calculate, rulebookOf, sheetOf, spellbookOf } from './calculate.js';
import { menuRequestShape, poolsRequestShape, requestShape } from './shapes.js';

/**
 * A ruleset's calculator, for the routes and the library alike. It validates a body in place,
 * and a reply may share parts with the body and the built-in data: the library copies both, and a route need not.
 */
class Calculator {
  private readonly readers: ReadonlyMap<string, (body: unknown) => unknown>;
  private readonly readPools: (body: unknown) => unknown;
  private readonly readMenu: (body: unknown) => unknown;
  /** Makes every check that needs no run, so that a route can leave the runs to another thread. */
  readonly readSimulation: (body: unknown) => SimulationRequest;

  constructor(readonly ruleset: Ruleset) {
    this.readers = new Map(
      Array.from(ruleset.operations, ([id, operation]) => [id, validator(requestShape(ruleset, operation))]),
    );
    this.readPools = validator(poolsRequestShape(ruleset));
    this.readMenu = validator(menuRequestShape(ruleset));
    this.readSimulation = simulationReader(ruleset);
  }

  act(action: string, body: unknown, dice = secureDice) {
    return calculate(this.attempt(action, body), dice);
  }

  preview(action: string, body: unknown): Preview {
    if (this.ruleset.operations.get(action)?.hasPreview === false) {
      throw notFound(`preview of "${action}" in ${this.ruleset.id}`, ' It rolls no check.');
    }
    return preview(this.attempt(action, body));
  }

  menu(body: unknown): Work<Menu> {
    const { ruleset } = this;
    const request = this.readMenu(body) as CalculatorRequest & Input;
    const spellbook = spellbookOf(ruleset, request.customSpells);
    const cast = attemptOf(ruleset, ruleset.operation('cast'), request, spellbook);
    return menuOf(plannerOf(cast), spellbook);
  }

  *pools(body: unknown): Work<{ pools: Pools; warnings?: Warning[] }> {
    const { ruleset } = this;
    const request = this.readPools(body) as CalculatorRequest;
    const sheet = sheetOf(ruleset, request);
    const pools = ruleset.pools(sheet, rulebookOf(ruleset, request).options);
    const warnings = yield* spellWarnings(ruleset, sheet, spellbookOf(ruleset, request.customSpells));
    return warnings.length > 0 ? { pools, warnings } : { pools };
  }

  simulate(body: unknown): Simulation {
    return simulate(this.ruleset, this.readSimulation(body));
  }

  private attempt(action: string, body: unknown): Attempt {
    const { ruleset, readers } = this;
    const read = readers.get(action);
    if (read) return attemptOf(ruleset, ruleset.operation(action), read(body) as CalculatorRequest & Input);
    const typed = clipped(String(action), 100);
    const hint = `${didYouMean(typed, readers.keys())} Its actions: ${[...readers.keys()].join(', ')}.`;
    throw notFound(`action "${typed}" in ${ruleset.id}`, hint);
  }
}

const calculators = new WeakMap<Ruleset, Calculator>();

export function calculatorOf(ruleset: Ruleset): Calculator {
  const calculator = calculators.get(ruleset) ?? new Calculator(ruleset);
  calculators.set(ruleset, calculator);
  return calculator;
}
