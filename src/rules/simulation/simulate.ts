// Plays the same steps many times, by the same functions as a real cast, with seeded dice.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { type CommonSheet, MIN_HP } from '../../../schemas/sheet.js';
import type { Simulation } from '../../../schemas/simulation.js';
import { rulebookOf } from '../calculator/calculate.js';
import { hasCondition, incapacityOf } from '../engine/conditions.js';
import { carryOut, checkedPlanOf } from '../engine/play.js';
import type { FaceSource } from '../engine/roller.js';
import type { Ruleset } from '../engine/ruleset.js';
import type { Rulebook } from '../engine/scene.js';
import { isRefusal, within } from '../problems.js';
import { Pace } from './pace.js';
import type { SimulationRequest } from './request.js';
import { sharesOf, spreadOf, Tally } from './tally.js';

export function seededDice(seed: number): FaceSource {
  const generator = xoroshiro128plusFromState([-1, ~seed, seed | 0, Math.floor(seed / 2 ** 32)]);
  // Neighbouring seeds start in like states; a jump spreads them apart.
  generator.jump();
  return ({ sides, lowest }) => lowest + uniformInt(generator, 0, sides - 1);
}

/** Finding the nearest names for an unknown spell is slow, and gives the same refusal in every run. */
function rememberingRefusals(rulebook: Rulebook): Rulebook {
  const refusals = new Map<string, unknown>();
  function findSpell(name: string) {
    if (refusals.has(name)) throw refusals.get(name);
    try {
      return rulebook.findSpell(name);
    } catch (error) {
      refusals.set(name, error);
      throw error;
    }
  }
  return { ...rulebook, findSpell };
}

class Step {
  private readonly outcomes = new Tally<string>();
  private readonly refusals = new Tally<string>();
  private readonly pools = new Map<string, Tally<number>>();

  constructor(
    private readonly ruleset: Ruleset,
    private readonly rulebook: Rulebook,
    private readonly step: SimulationRequest['steps'][number],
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

export function simulate(ruleset: Ruleset, request: SimulationRequest): Simulation {
  const { runs, seed } = request;
  const pace = new Pace(runs);
  const rulebook = rememberingRefusals(rulebookOf(ruleset, request));
  const steps = request.steps.map((step) => new Step(ruleset, rulebook, step));
  const dice = seededDice(seed);
  const seen = { conditions: new Tally<string>(), effects: new Tally<string>() };
  let outOfAction = 0;
  let dead = 0;

  for (let run = 1; run <= runs; run++) {
    const conditions = new Set<string>();
    const effects = new Set<string>();
    let { sheet } = request;
    for (const [index, step] of steps.entries()) {
      sheet = within(`/steps/${index}/input`, () => step.play(sheet, dice, effects));
      for (const { id } of sheet.conditions) conditions.add(id);
      pace.afterStep();
    }
    for (const id of conditions) seen.conditions.add(id);
    for (const id of effects) seen.effects.add(id);
    if (incapacityOf(sheet, ruleset.roundSeconds)) outOfAction++;
    if (hasCondition(sheet, 'dead') || sheet.hp?.current === MIN_HP) dead++;
    pace.afterRun(run);
  }
  const reports = steps.map((step) => step.report(runs));
  return {
    seed,
    runs,
    steps: reports,
    conditions: sharesOf(seen.conditions, runs),
    effects: sharesOf(seen.effects, runs),
    outOfAction: outOfAction / runs,
    dead: dead / runs,
  };
}
