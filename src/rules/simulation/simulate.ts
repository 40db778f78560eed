// Plays the same steps many times, by the same functions as a real cast, with seeded dice.
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { type CommonSheet, MIN_HP } from '../../../schemas/sheet.js';
import type { ComparedSimulation, Simulation } from '../../../schemas/simulation.js';
import { rulebookOf, spellbookOf } from '../calculator/calculate.js';
import { changesBetween } from '../engine/changes.js';
import { hasCondition, incapacityOf } from '../engine/conditions.js';
import type { Operation } from '../engine/operation.js';
import { carryOut, checkedPlanOf, INCAPACITATED, incapacityFor, type Planned, plannedFor } from '../engine/play.js';
import { type FaceSource, facesFrom } from '../engine/roller.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Rulebook } from '../engine/scene.js';
import { isRefusal, within } from '../problems.js';
import { Spellbook } from '../spells/spellbook.js';
import { Pace } from './pace.js';
import { Recall } from './recall.js';
import { refuseStep, type SimulationRequest } from './request.js';
import { type Counter, sharesOf, spreadOf, Tally } from './tally.js';
import { View } from './view.js';

export function seededDice(seed: number): FaceSource {
  const generator = xoroshiro128plusFromState([-1, ~seed, seed | 0, Math.floor(seed / 2 ** 32)]);
  // Neighbouring seeds start in like states; a jump spreads them apart.
  generator.jump();
  return facesFrom(generator);
}

/** The characters of JSON that the sheets and inputs of all the plans that are kept may come to. */
const CHARACTERS_KEPT = 5_000_000;
const LEAST_PLAN = 1000;

class Step {
  readonly pointer: string;
  private readonly operation: Operation;
  private readonly outcomes = new Tally<string>();
  private readonly refusals = new Tally<string>();
  private readonly pools = new Map<string, Tally<number>>();
  private readonly plans: Recall<CommonSheet, Planned | string>;
  private readonly poolCounters: Recall<CommonSheet, Counter[]>;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly rulebook: Rulebook,
    private readonly step: SimulationRequest['steps'][number],
    private readonly index: number,
    view: View<CommonSheet>,
    mostKept: number,
  ) {
    this.pointer = `/steps/${index}/input`;
    this.operation = ruleset.operation(step.action);
    this.plans = new Recall(view, (sheet) => this.planFor(sheet), mostKept);
    this.poolCounters = new Recall(view, (sheet) => this.countersFor(sheet), mostKept);
  }

  play(before: CommonSheet, dice: FaceSource, effects: Set<string>): CommonSheet {
    // The commonest refusal by far, and a throw costs more than a cast.
    const planned = incapacityFor(this.ruleset, this.operation, before) ? INCAPACITATED : this.plans.answerFor(before);
    let sheet = before;
    if (typeof planned === 'string') this.refusals.add(planned);
    else {
      try {
        const { outcome, aftermath } = carryOut(plannedFor(before, planned), dice);
        this.outcomes.add(outcome);
        for (const { id } of aftermath.effects) effects.add(id);
        sheet = aftermath.sheet;
      } catch (error) {
        this.refusals.add(this.codeOf(error));
      }
    }
    for (const counter of this.poolCounters.answerFor(sheet)) counter.count++;
    return sheet;
  }

  /** Or the code of its refusal. */
  private planFor(sheet: CommonSheet): Planned | string {
    const { ruleset, operation, rulebook, step } = this;
    try {
      return checkedPlanOf({ ruleset, operation, sheet, input: step.input, rulebook });
    } catch (error) {
      return this.codeOf(error);
    }
  }

  private codeOf(error: unknown): string {
    if (!isRefusal(error)) throw error;
    return error.code === 'unknown-spell' ? refuseStep(this.index, error) : error.code;
  }

  private countersFor(sheet: CommonSheet): Counter[] {
    const pools = this.ruleset.pools(sheet, this.rulebook.options);
    const counters: Counter[] = [];
    for (const id in pools) {
      const pool = pools[id];
      if (!pool) continue;
      const tally = this.pools.get(id) ?? new Tally();
      this.pools.set(id, tally);
      counters.push(tally.counterOf(pool.current));
    }
    return counters;
  }

  report(runs: number): Simulation['steps'][number] {
    return {
      action: this.step.action,
      outcomes: sharesOf(this.outcomes, runs),
      refusals: sharesOf(this.refusals, runs),
      pools: Object.fromEntries(Array.from(this.pools, ([id, values]) => [id, spreadOf(values)])),
    };
  }
}

/** The runs under one set of options. */
class Side {
  private readonly steps: Step[];
  private readonly dice: FaceSource;
  private readonly conditions = new Tally<string>();
  private readonly effects = new Tally<string>();
  private outOfAction = 0;
  private dead = 0;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly rulebook: Rulebook,
    private readonly request: SimulationRequest,
    charactersKept: number,
  ) {
    const { sheet, steps } = request;
    const sizeOf = (part: object) => JSON.stringify(part).length;
    const mostKept = Math.floor(charactersKept / (steps.length * (LEAST_PLAN + sizeOf(sheet)) + sizeOf(steps)));
    const view = new View(sheet);
    this.steps = steps.map((step, index) => new Step(ruleset, rulebook, step, index, view, mostKept));
    this.dice = seededDice(request.seed);
  }

  run(pace: Pace): void {
    const conditions = new Set<string>();
    const effects = new Set<string>();
    let { sheet } = this.request;
    for (const step of this.steps) {
      sheet = within(step.pointer, () => step.play(sheet, this.dice, effects));
      for (const { id } of sheet.conditions) conditions.add(id);
      pace.afterStep();
    }
    for (const id of conditions) this.conditions.add(id);
    for (const id of effects) this.effects.add(id);
    if (incapacityOf(sheet, this.ruleset.roundSeconds)) this.outOfAction++;
    if (hasCondition(sheet, 'dead') || sheet.hp?.current === MIN_HP) this.dead++;
  }

  report(): ComparedSimulation {
    const { runs } = this.request;
    return {
      options: departures(this.rulebook.options, this.ruleset.defaultOptions),
      steps: this.steps.map((step) => step.report(runs)),
      conditions: sharesOf(this.conditions, runs),
      effects: sharesOf(this.effects, runs),
      outOfAction: this.outOfAction / runs,
      dead: this.dead / runs,
    };
  }
}

function departures(options: object, defaults: object): Record<string, unknown> {
  const differs = ([id, value]: [string, unknown]) => changesBetween([Reflect.get(defaults, id)], [value]).length > 0;
  return Object.fromEntries(Object.entries(options).filter(differs));
}

function playRuns(ruleset: Ruleset, request: SimulationRequest, charactersKept: number): Simulation {
  const { runs, seed, compare, customSpells, banned } = request;
  const pace = new Pace(runs);
  const spellbook = spellbookOf(ruleset, customSpells);
  const rulebook = rulebookOf(ruleset, request, banned ? new Spellbook([], spellbook, banned) : spellbook);
  const first = new Side(ruleset, rulebook, request, charactersKept);
  const compared = compare && new Side(ruleset, { ...rulebook, options: compare.options }, request, charactersKept);
  for (let run = 1; run <= runs; run++) {
    first.run(pace);
    compared?.run(pace);
    pace.afterRun(run);
  }
  return { seed, runs, ...first.report(), compared: compared?.report() };
}

export function simulate(ruleset: Ruleset, request: SimulationRequest): Simulation {
  try {
    return playRuns(ruleset, request, CHARACTERS_KEPT);
  } catch (error) {
    // `structuredClone` refuses a sheet that is being watched, so a ruleset that uses it is planned afresh each time.
    if ((error as Error).name === 'DataCloneError') return playRuns(ruleset, request, 0);
    throw error;
  }
}
