// Runs an action's three stages: all of them for a result, the first two for a preview.

import type { Costs, Preview, Report } from '../../../schemas/result.js';
import type { CommonSheet } from '../../../schemas/sheet.js';
import { invalid, pointerTo } from '../problems.js';
import { didYouMean } from '../validation/nearest.js';
import { type Plan, SPELL_DICE, type Verdict } from './action.js';
import { Aftermath } from './aftermath.js';
import { changesBetween } from './changes.js';
import { rolledCheck } from './check.js';
import { requireAble } from './conditions.js';
import { type Dice, eachDie } from './dice.js';
import { oddsOf } from './odds.js';
import type { Input, Operation } from './operation.js';
import { type FaceSource, Roller, requireFace } from './roller.js';
import { keepWithin, requireRoom } from './room.js';
import type { Ruleset } from './ruleset.js';
import { type Rulebook, Scene, type Used } from './scene.js';
import { summarise } from './summary.js';
import { diceOfTable } from './table-index.js';
import { reachableTables } from './tables.js';

/** One caster about to take one action. The sheet and the input have been validated. */
export interface Attempt {
  ruleset: Ruleset;
  operation: Operation;
  sheet: CommonSheet;
  input: Input;
  rulebook: Rulebook;
}

export interface Planned {
  attempt: Attempt;
  scene: Scene<CommonSheet>;
  plan: Plan<CommonSheet>;
}

const alwaysSucceeds = (): Verdict => ({ outcome: 'success', success: true });

/** The rules' own refusals. */
export function planOf(attempt: Attempt): Planned {
  const { ruleset, operation, sheet, input, rulebook } = attempt;
  const { despite } = operation.action;
  if (despite !== true) requireAble(sheet, despite?.(sheet));
  const scene = new Scene(sheet, rulebook, ruleset.roundSeconds);
  const planned = { attempt, scene, plan: operation.action.plan(scene, input) };
  requireRoom(planned);
  return planned;
}

function diceOfRoll({ attempt: { operation, rulebook }, plan }: Planned, id: string): Dice | undefined {
  const { rolls = {}, tables = [] } = operation.action;
  if (Object.hasOwn(rolls, id)) return rolls[id] === SPELL_DICE ? plan.damage : rolls[id];
  const table = reachableTables(rulebook.tables, tables).has(id) && rulebook.tables.get(id);
  if (table) return diceOfTable(table);
  // A player may be asking, so the GM's own tables are not named.
  const known = [...Object.keys(rolls), ...tables];
  const detail = `This action has no such roll.${didYouMean(id, known)} Its rolls: ${known.join(', ')}.`;
  return invalid(pointerTo('/dice', id.slice(0, 100).toWellFormed()), detail);
}

/** Every refusal, supplied faces included: one that came after the server had rolled would be a free reroll. */
export function checkedPlanOf(attempt: Attempt): Planned {
  const planned = planOf(attempt);
  for (const id in attempt.input.dice) {
    const dice = diceOfRoll(planned, id);
    const inTurn = dice ? eachDie(dice) : [];
    attempt.input.dice[id]?.forEach((face, index) => {
      const die = inTurn[index % inTurn.length];
      if (die) requireFace(face, die, id);
    });
  }
  return planned;
}

export function preview(attempt: Attempt): Preview {
  const { spell, check, costs = {}, decide = alwaysSucceeds } = checkedPlanOf(attempt).plan;
  const { ruleset, operation } = attempt;
  return {
    ruleset: ruleset.id,
    action: operation.id,
    spell,
    check,
    costs: costs as Costs,
    odds: oddsOf(decide, operation.outcomes),
  };
}

/** Rolls and applies a plan. */
export function carryOut({ attempt: { ruleset, input }, scene, plan }: Planned, source: FaceSource) {
  const dice = new Roller(input.dice, input.rollMissing ? source : undefined);
  const { outcome, success, natural } = (plan.decide ?? alwaysSucceeds)(dice);
  const check = plan.check && natural !== undefined ? rolledCheck(plan.check, natural) : undefined;
  const aftermath = new Aftermath<CommonSheet, string, string, string, never>(
    scene,
    dice,
    plan.costs as Costs,
    plan.spell,
  );
  ruleset.beforeEveryAction?.(aftermath.sheet);
  const headline = plan.apply(aftermath, { outcome, success, natural: natural ?? 0, margin: check?.margin ?? 0 });
  keepWithin(ruleset.bounds, aftermath, dice.rolls.length > 0);
  return { outcome, success, check, headline, aftermath, rolls: dice.rolls };
}

export interface Played {
  report: Report;
  sheet: CommonSheet;
  used: Used;
}

export function playPlanned(planned: Planned, source: FaceSource): Played {
  const { ruleset, operation, sheet } = planned.attempt;
  const { outcome, success, check, headline, aftermath, rolls } = carryOut(planned, source);
  const report: Report = {
    ruleset: ruleset.id,
    action: operation.id,
    outcome,
    success,
    summary: summarise(headline, check, aftermath, operation.action.costs),
    spell: aftermath.spell,
    check,
    costs: aftermath.costs as Costs,
    rolls,
    effects: aftermath.effects,
    changes: changesBetween(sheet, aftermath.sheet),
    followUps: aftermath.followUps,
  };
  return { report: Object.assign(report, aftermath.reports), sheet: aftermath.sheet, used: planned.scene.used };
}

export const play = (attempt: Attempt, source: FaceSource): Played => playPlanned(checkedPlanOf(attempt), source);
