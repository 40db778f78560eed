// Plays an action's example before anyone else does, to catch in a plain script what the compiler catches in ours.
import { rulebookOf } from '../calculator/calculate.js';
import { highestFace } from '../engine/dice.js';
import { answersOf } from '../engine/odds.js';
import type { Operation } from '../engine/operation.js';
import { type Attempt, carryOut, type Planned, planOf } from '../engine/play.js';
import type { FaceSource } from '../engine/roller.js';
import type { Ruleset } from '../engine/ruleset.js';
import { copyAsJson } from '../json.js';
import { seededDice } from '../simulation/simulate.js';
import { validator } from '../validation/validate.js';
import { demand, inPart } from './faults.js';

/** The two ends of the dice, which reach a success and a failure. */
const EXTREMES: FaceSource[] = [highestFace, ({ lowest }) => lowest];

/** A rule that changes its sheet in place then throws, where in play it would corrupt a cached one. */
function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function demandDeclared(part: string, used: readonly string[], declared: readonly string[]): void {
  for (const id of used) demand(declared.includes(id), `It uses "${id}", which is not in its \`${part}\`.`);
}

function playOnce(attempt: Attempt, source: FaceSource): void {
  const { ruleset, operation, rulebook } = attempt;
  const { rolls = {}, costs = {}, reports = {} } = operation.action;
  const { outcome, headline, aftermath, rolls: rolled } = carryOut(planOf(attempt), source);
  const rollIds = rolled.map(({ id }) => id);
  demandDeclared('outcomes', [outcome], operation.outcomes);
  demandDeclared('rolls', rollIds, [...Object.keys(rolls), ...operation.engineRolls, ...ruleset.tables.keys()]);
  demandDeclared('costs', Object.keys(aftermath.costs), Object.keys(costs));
  demandDeclared('reports', Object.keys(aftermath.reports ?? {}), Object.keys(reports));
  demand(typeof headline === 'string', '`apply` must return the first words of the summary.');
  const sheet = inPart('the sheet that it leaves', () => ruleset.readSheet(copyAsJson(aftermath.sheet)));
  inPart('the pools that it leaves', () => checkPools(ruleset, sheet, rulebook.options));
}

const REPEATS = 30;

function upshotOf(planned: Planned, source: FaceSource): string {
  const { outcome, headline, aftermath } = carryOut(planned, source);
  return JSON.stringify([outcome, headline, aftermath.sheet, aftermath.costs, aftermath.effects]);
}

/** A simulation applies one plan in many runs, and so does the check of a request's own dice. */
function demandRepeatable(attempt: Attempt): void {
  const planned = planOf(attempt);
  for (let turn = 0; turn < REPEATS; turn++) {
    const dice = () => EXTREMES[turn] ?? seededDice(turn);
    demand(
      upshotOf(planned, dice()) === upshotOf(planOf(attempt), dice()),
      'A plan must do the same each time for the same dice, so `decide` and `apply` may not change what `plan` made.',
    );
  }
}

export function checkPools(ruleset: Ruleset, sheet: Attempt['sheet'], options: object): void {
  validator(ruleset.schemas.pools)(copyAsJson(ruleset.pools(sheet, options)));
}

export function rehearse(ruleset: Ruleset, operation: Operation): void {
  const { example } = operation.action;
  const input = inPart('example.input', () => operation.readInput(copyAsJson(example.input)));
  const given = copyAsJson({ ...ruleset.example.sheet, ...example.sheet });
  const sheet = frozen(inPart('example.sheet', () => ruleset.readSheet(given)));
  const rulebook = rulebookOf(ruleset, { sheet, options: frozen(copyAsJson(ruleset.defaultOptions)) });
  const attempt = { ruleset, operation, sheet, input, rulebook };
  inPart('playing its example', () => {
    const { decide } = planOf(attempt).plan;
    const outcomes = decide && operation.hasPreview ? answersOf(decide).map(({ outcome }) => outcome) : [];
    demandDeclared('outcomes', outcomes, operation.outcomes);
    for (const source of EXTREMES) playOnce(attempt, source);
    demandRepeatable(attempt);
  });
}
