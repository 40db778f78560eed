// Plays the same steps many times, by the same functions as a real cast, with seeded dice.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { type CommonSheet, MIN_HP } from '../../../schemas/sheet.js';
import type { ComparedSimulation, Simulation } from '../../../schemas/simulation.js';
import { rulebookOf, spellbookOf } from '../calculator/calculate.js';
import { changesBetween } from '../engine/changes.js';
import { hasCondition, incapacityOf } from '../engine/conditions.js';
import { carryOut, checkedPlanOf } from '../engine/play.js';
import type { FaceSource } from '../engine/roller.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Rulebook } from '../engine/scene.js';
import { isRefusal, within } from '../problems.js';
import { Spellbook } from '../spells/spellbook.js';
import { Pace } from './pace.js';
import { refuseStep, type SimulationRequest } from './request.js';
import { sharesOf, spreadOf, Tally } from './tally.js';

export function seededDice(seed: number): FaceSource {
  const generator = xoroshiro128plusFromState([-1, ~seed, seed | 0, Math.floor(seed / 2 ** 32)]);
  // Neighbouring seeds start in like states; a jump spreads them apart.
  generator.jump();
  return ({ sides, lowest }) => lowest + uniformInt(generator, 0, sides - 1);
}

class Step {
  private readonly outcomes = new Tally<string>();
  private readonly refusals = new Tally<string>();
  private readonly pools = new Map<string, Tally<number>>();

  constructor(
    private readonly ruleset: Ruleset,
    private readonly rulebook: Rulebook,
    private readonly step: SimulationRequest['steps'][number],
    private readonly index: number,
  ) {}

  play(before: CommonSheet, dice: FaceSource, effects: Set<string>): CommonSheet {
    const { ruleset, rulebook, step } = this;
    let sheet = before;
    try {
      const attempt = { ruleset, operation: ruleset.operation(step.action), sheet, input: step.input, rulebook };
      const { outcome, aftermath } = carryOut(checkedPlanOf(attempt), dice);
      this.outcomes.add(outcome);
      for (const { id } of aftermath.effects) effects.add(id);
      sheet = aftermath.sheet;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (error.code === 'unknown-spell') refuseStep(this.index, error);
      this.refusals.add(error.code);
    }
    for (const [id, pool] of Object.entries(ruleset.pools(sheet, rulebook.options))) {
      if (pool && !this.pools.has(id)) this.pools.set(id, new Tally());
      if (pool) this.pools.get(id)?.add(pool.current);
    }
    return sheet;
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
  ) {
    this.steps = request.steps.map((step, index) => new Step(ruleset, rulebook, step, index));
    this.dice = seededDice(request.seed);
  }

  run(pace: Pace): void {
    const conditions = new Set<string>();
    const effects = new Set<string>();
    let { sheet } = this.request;
    for (const [index, step] of this.steps.entries()) {
      sheet = within(`/steps/${index}/input`, () => step.play(sheet, this.dice, effects));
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

export function simulate(ruleset: Ruleset, request: SimulationRequest): Simulation {
  const { runs, seed, compare, customSpells, banned } = request;
  const pace = new Pace(runs);
  const spellbook = spellbookOf(ruleset, customSpells);
  const rulebook = rulebookOf(ruleset, request, banned ? new Spellbook([], spellbook, banned) : spellbook);
  const first = new Side(ruleset, rulebook, request);
  const compared = compare && new Side(ruleset, { ...rulebook, options: compare.options }, request);
  for (let run = 1; run <= runs; run++) {
    first.run(pace);
    compared?.run(pace);
    pace.afterRun(run);
  }
  return { seed, runs, ...first.report(), compared: compared?.report() };
}
