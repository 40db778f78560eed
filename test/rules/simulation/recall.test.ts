import { describe, expect, it } from 'vitest';
import { calculatorOf } from '../../../src/rules/calculator/calculator.js';
import { play } from '../../../src/rules/engine/play.js';
import { rulesets } from '../../../src/rules/rulesets/index.js';
import { Recall } from '../../../src/rules/simulation/recall.js';
import { seededDice, simulate } from '../../../src/rules/simulation/simulate.js';
import { sharesOf, spreadOf, Tally } from '../../../src/rules/simulation/tally.js';
import { View } from '../../../src/rules/simulation/view.js';
import { answerTo } from '../../support/arbitrary.js';
import { asJson, calculatorFor } from '../../support/calculator.js';

/** Has met this sheet often enough to keep its answer. */
function recalling(work, sheet, mostAnswers = 10) {
  const worked = [];
  const recall = new Recall(new View({}), (seen) => worked.push(1) && work(seen), mostAnswers);
  for (let times = 0; times < 5; times++) recall.answerFor(asJson(sheet));
  worked.length = 0;
  return { recall, worked };
}

describe('what is recalled of work on a sheet', () => {
  it('serves a sheet that differs only in what the work does not read', () => {
    const { recall, worked } = recalling(({ lost }) => lost.length, { lost: [{ name: 'Web' }], hp: 3 });
    expect([recall.answerFor({ lost: [{ name: 'Web' }], hp: 9 }), worked.length]).toEqual([1, 0]);
  });

  it.each([
    ['a name with the same ends', ({ name }) => name, { name: 'Wab' }, { name: 'Web' }],
    ['a field that was not there', ({ bonus }) => bonus, {}, { bonus: 2 }],
    ['a field that has gone', ({ bonus }) => bonus, { hp: 3, bonus: 2 }, { hp: 3 }],
    ['a field that has given way to another', ({ bonus }) => bonus, { bonus: 2, hp: 3 }, { luck: 2, hp: 3 }],
    ['its values under other names', ({ a, b }) => a - b, { a: 1, b: 2 }, { b: 1, a: 2 }],
    ['a field that was only asked after', (sheet) => 'bonus' in sheet, {}, { bonus: 2 }],
    ['a field of another name', ({ uses }) => Object.keys(uses), { uses: { a: 1 } }, { uses: { b: 1 } }],
    ['a new field, when the work takes in them all', (sheet) => ({ ...sheet }), { a: 1 }, { a: 1, b: 2 }],
  ])('does not serve one with %s', (_, work, sheet, other) => {
    expect(recalling(work, sheet).recall.answerFor(asJson(other))).toEqual(work(other));
  });

  it('gives the sheet the very items that the answer holds', () => {
    const sheet = { spells: [{ name: 'Web' }] };
    const { recall } = recalling(({ spells }) => spells[0], sheet);
    const found = recall.answerFor(sheet);
    expect(sheet.spells.indexOf(found)).toBe(0);
  });

  it('lets an answer read the latest sheet', () => {
    const { recall } = recalling((sheet) => () => sheet.hp, { hp: 3 });
    expect([9, 4].map((hp) => recall.answerFor({ hp })())).toEqual([9, 4]);
  });

  it('keeps no more answers than it may', () => {
    const { recall, worked } = recalling(({ hp }) => hp, { hp: 3 }, 1);
    for (const hp of [4, 4, 4, 3]) recall.answerFor({ hp });
    expect(worked).toHaveLength(3);
  });
});

it.each(rulesets)('simulates $id just as its actions play one by one', (ruleset) => {
  const examples = Array.from(ruleset.operations, ([action, operation]) => [
    { action: 'cast', input: ruleset.operation('cast').action.example.input },
    { action, input: operation.action.example.input },
  ]);
  const body = { sheet: ruleset.example.sheet, steps: examples.flat(), runs: 200, seed: 7 };
  const request = calculatorOf(ruleset).readSimulation(asJson(body));
  const { rulebook } = calculatorFor(ruleset).attempt('adjust', body.sheet, {});
  const dice = seededDice(body.seed);
  const tallies = body.steps.map(() => ({ ends: new Tally(), pools: {} }));
  for (let run = 0; run < body.runs; run++) {
    let { sheet } = request;
    for (const [index, { action, input }] of request.steps.entries()) {
      const { ends, pools } = tallies[index];
      const attempt = { ruleset, operation: ruleset.operation(action), sheet, input, rulebook };
      const { reply, problem } = answerTo(() => play(attempt, dice));
      ends.add(reply?.report.outcome ?? problem.split(':')[0]);
      sheet = reply?.sheet ?? sheet;
      for (const [id, { current }] of Object.entries(ruleset.pools(sheet, rulebook.options))) {
        pools[id] ??= new Tally();
        pools[id].add(current);
      }
    }
  }
  const { steps } = simulate(ruleset, request);
  expect(steps.map(({ outcomes, refusals, pools }) => [{ ...outcomes, ...refusals }, pools])).toEqual(
    tallies.map(({ ends, pools }) => [
      sharesOf(ends, body.runs),
      Object.fromEntries(Object.entries(pools).map(([id, tally]) => [id, spreadOf(tally)])),
    ]),
  );
});
