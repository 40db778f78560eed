// Runs an action's three stages: all of them for a result, the first two for a preview.

import type { CastSpell, Chance, Costs, Preview, Report } from '../../../schemas/result.js';
import type { CommonSheet } from '../../../schemas/sheet.js';
import { refuse } from '../problems.js';
import { entryForSpell } from '../spells/names.js';
import type { Plan, Verdict } from './action.js';
import { Aftermath } from './aftermath.js';
import { changesBetween } from './changes.js';
import { rolledCheck, withTwentiesAsOnes } from './check.js';
import { hasCondition, ILL_FATED, incapacityOf, lackingWith } from './conditions.js';
import type { Counter } from './counters.js';
import { rangeOf } from './dice.js';
import { standingFollowUps } from './follow-ups.js';
import { oddsOf } from './odds.js';
import type { Input, Operation } from './operation.js';
import { type FaceSource, Roller } from './roller.js';
import { keepWithin, requireRoom } from './room.js';
import type { Ruleset } from './ruleset.js';
import type { StoredTargets } from './running.js';
import { type Rulebook, Scene, type Used } from './scene.js';
import { summarise, summarisePreview } from './summary.js';
import { requireFitDice } from './supplied.js';
import { carryOver, secondsInWords } from './time.js';

/** One caster about to take one action. The sheet and the input have been validated. */
export interface Attempt {
  ruleset: Ruleset;
  operation: Operation;
  sheet: CommonSheet;
  input: Input;
  rulebook: Rulebook;
  storedTargets?: StoredTargets;
}

/** `met` and `applied` are the scene's as the plan left them: what `apply` then looks at is not used up. */
export interface Planned extends Pick<Scene, 'met' | 'applied'> {
  attempt: Attempt;
  scene: Scene<CommonSheet>;
  plan: Plan<CommonSheet>;
}

const alwaysSucceeds = (): Verdict => ({ outcome: 'success', success: true });

function requireRemembered({ sheet, lookUp, roundSeconds }: Scene<CommonSheet>, spell: CastSpell): void {
  const barred = sheet.forgotten && entryForSpell(sheet.forgotten, spell, lookUp);
  if (!barred) return;
  const time = barred.secondsLeft ? `for another ${secondsInWords(barred.secondsLeft, roundSeconds)}` : 'for good';
  refuse('not-available', `A mishap has barred ${spell.name} ${time}.`);
}

export const INCAPACITATED = 'incapacitated';

/** Why the caster is in no state to take this action, if that is so. */
export function incapacityFor(ruleset: Ruleset, { action: { despite } }: Operation, sheet: CommonSheet) {
  return despite === true ? undefined : incapacityOf(sheet, ruleset.roundSeconds, despite?.(sheet));
}

/** The rules' own refusals. */
export function planOf(attempt: Attempt): Planned {
  const { ruleset, operation, sheet, input, rulebook } = attempt;
  const incapacity = incapacityFor(ruleset, operation, sheet);
  if (incapacity) refuse(INCAPACITATED, incapacity);
  const scene = new Scene(sheet, rulebook, ruleset.roundSeconds);
  const isAiling = sheet.conditions.length > 0;
  const lacking = isAiling && input.lacking ? lackingWith(sheet, input.lacking) : input.lacking;
  const plan = operation.action.plan(scene, lacking === input.lacking ? input : { ...input, lacking });
  if (operation.id === 'cast' && plan.spell) requireRemembered(scene, plan.spell);
  if (plan.adds) requireRoom(ruleset.bounds, sheet, plan.adds);
  if (isAiling && plan.decide && plan.check?.kind !== 'roll-under' && hasCondition(sheet, ILL_FATED)) {
    plan.decide = withTwentiesAsOnes(plan.decide);
  }
  return { attempt, scene, plan, met: scene.met, applied: scene.applied };
}

/** Every refusal, supplied faces included: one that came after the server had rolled would be a free reroll. */
export function checkedPlanOf(attempt: Attempt): Planned {
  const planned = planOf(attempt);
  if (attempt.input.dice) requireFitDice(planned, rollAndApply);
  return planned;
}

/** A plan for another sheet, which has the same in each field that the plan reads. */
export function plannedFor(sheet: CommonSheet, { attempt, plan, met, applied }: Planned): Planned {
  const { ruleset, operation, input, rulebook } = attempt;
  const scene = new Scene(sheet, rulebook, ruleset.roundSeconds);
  return { attempt: { ruleset, operation, sheet, input, rulebook }, scene, plan, met, applied };
}

const oddsFor = ({ attempt, plan }: Planned) => oddsOf(plan.decide ?? alwaysSucceeds, attempt.operation.outcomes);

/** Quicker than the whole odds. */
export const successOf = ({ plan }: Planned): Chance => oddsOf(plan.decide ?? alwaysSucceeds, []).success;

/** The chance of success, from 0 to 1. */
export const chanceOf = (planned: Planned): number => (planned.plan.decide ? successOf(planned).probability : 1);

/** What the spell would do to a target, if it deals damage or heals. */
export function impactOf({ plan: { spell, damage, mostDamage } }: Planned) {
  if (!damage || !spell?.damage) return undefined;
  const { healing, onSave = 'all' } = spell.damage;
  return {
    kind: healing ? 'healing' : 'damage',
    most: Math.max(0, mostDamage ?? rangeOf(damage).max),
    onSave,
  } as const;
}

export function preview(attempt: Attempt): Preview {
  const planned = checkedPlanOf(attempt);
  const { spell, check, costs = {} } = planned.plan;
  const { ruleset, operation } = attempt;
  const facts = { action: operation.id, spell, check, costs: costs as Costs, odds: oddsFor(planned) };
  return { ruleset: ruleset.id, summary: summarisePreview(facts, operation.action.costs), ...facts };
}

/** What any action of the caster's own ends: a rest, and the modifiers and counters that it has met. A cast ends the wait for a save. */
function useUp({ attempt, met, applied }: Planned, { sheet }: Aftermath<CommonSheet>): void {
  attempt.ruleset.beforeEveryAction?.(sheet);
  if (sheet.elapsed?.rest && attempt.operation.id !== 'pass-time') carryOver(sheet, { ...sheet.elapsed, rest: 0 });
  if (sheet.pendingSaves && attempt.operation.id === 'cast') delete sheet.pendingSaves;
  if (applied.some(({ once }) => once)) {
    sheet.modifiers = sheet.modifiers.filter((modifier) => !modifier.once || !applied.includes(modifier));
  }
  if (met.length === 0) return;
  sheet.counters = sheet.counters?.filter((counter) => !met.includes(counter));
  if (!sheet.counters?.length) delete sheet.counters;
}

function rollAndApply(planned: Planned, dice: Roller) {
  const { attempt, scene, plan } = planned;
  const { outcome, success, natural, illFated } = (plan.decide ?? alwaysSucceeds)(dice);
  const check = plan.check && natural !== undefined ? rolledCheck(plan.check, natural) : undefined;
  const aftermath = new Aftermath<CommonSheet, string, string, string, never>(attempt.ruleset, scene, dice, plan);
  aftermath.targets ??= attempt.operation.takesTargets ? attempt.input.targets?.map(({ name }) => name) : undefined;
  aftermath.storedTargets = attempt.storedTargets;
  if (!attempt.operation.action.passive) useUp(planned, aftermath);
  if (illFated) aftermath.effect(ILL_FATED, 'The natural 20 counts as a 1.');
  const headline = plan.apply(aftermath, { outcome, success, natural: natural ?? 0, margin: check?.margin ?? 0 });
  return { outcome, success, check, headline, aftermath, rolls: dice.rolls };
}

/** Rolls and applies a plan. */
export function carryOut(planned: Planned, source: FaceSource) {
  const { operation, sheet, input } = planned.attempt;
  const done = rollAndApply(planned, new Roller(input.dice, input.rollMissing ? source : undefined));
  keepWithin(done.aftermath, sheet, done.rolls.length === 0 && !operation.action.passive);
  return done;
}

export interface Played {
  report: Report;
  sheet: CommonSheet;
  used: Used;
  /** From a counter that worked: what `take-counter` puts on the opponent's sheet. */
  counter?: Counter;
  fallsShort: boolean;
}

export function playPlanned(planned: Planned, source: FaceSource): Played {
  const { ruleset, operation, sheet } = planned.attempt;
  const { outcome, success, check, headline, aftermath, rolls } = carryOut(planned, source);
  ruleset.checkNextSheet?.(aftermath.sheet, operation.id);
  const standing = standingFollowUps(ruleset, aftermath.sheet, planned.scene).filter((each) => !each.unavailable);
  const { spell, costs, effects } = aftermath;
  // Names that the sheet kept may be of casters whom the table has not seen.
  const targets = planned.plan.targets ? undefined : aftermath.targets;
  const report: Report = {
    ruleset: ruleset.id,
    action: operation.id,
    outcome,
    success,
    summary: summarise(headline, check, { spell, targets, costs, effects }, operation.action.costs),
    spell,
    check,
    costs: costs as Costs,
    rolls,
    effects,
    changes: changesBetween(sheet, aftermath.sheet),
    followUps: [...standing, ...aftermath.followUps],
  };
  return {
    report: Object.assign(report, aftermath.reports),
    sheet: aftermath.sheet,
    used: planned.scene.used,
    counter: aftermath.counter && { ruleset: ruleset.id, values: aftermath.counter },
    fallsShort: aftermath.fallsShort,
  };
}

export const play = (attempt: Attempt, source: FaceSource): Played => playPlanned(checkedPlanOf(attempt), source);
