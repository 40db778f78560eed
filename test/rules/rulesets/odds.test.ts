// A preview's odds against brute force: the whole action is played for every face of every die that decides it.
import fc from 'fast-check';
import Fraction from 'fraction.js';
import { describe, expect, it } from 'vitest';
import { fractionText } from '../../../src/rules/engine/breakdown.js';
import { eachDie } from '../../../src/rules/engine/dice.js';
import { oddsOf } from '../../../src/rules/engine/odds.js';
import { checkedPlanOf, play, preview } from '../../../src/rules/engine/play.js';
import { rulesets } from '../../../src/rules/rulesets/index.js';
import { answerTo, loadedDice, storyFor } from '../../support/arbitrary.js';
import { calculatorFor } from '../../support/calculator.js';

const CASES = 40;
const MOST_THROWS = 20_000;

/** The dice of each roll that the action may ask for while it decides, by id. */
function decidingRolls({ decide }) {
  const rolls = new Map();
  const noting = (dice, ask) => (id, asked, limit) => rolls.set(id, asked) && dice[ask](id, asked, limit);
  if (decide) oddsOf((dice) => decide({ roll: noting(dice, 'roll'), atMost: noting(dice, 'atMost') }), []);
  return rolls;
}

/** Yields each way that the deciding dice can fall after `faces`, with its result and its chance. */
function* everyThrow(attempt, deciding, aftermath, faces = [], chance = new Fraction(1)) {
  let used = 0;
  const unthrown = [];
  const { report } = play(attempt, (die, id) => {
    if (deciding.has(id) && used < faces.length) return faces[used++];
    if (deciding.has(id)) unthrown.push(die);
    return aftermath(die);
  });
  const [next] = unthrown;
  if (!next) return yield { report, chance };
  for (let face = next.lowest; face < next.lowest + next.sides; face++) {
    yield* everyThrow(attempt, deciding, aftermath, [...faces, face], chance.div(next.sides));
  }
}

function bruteForce(attempt, deciding, seed) {
  const outcomes = {};
  let success = new Fraction(0);
  for (const { report, chance } of everyThrow(attempt, deciding, loadedDice(seed))) {
    outcomes[report.outcome] = chance.add(outcomes[report.outcome] ?? 0);
    if (report.success) success = success.add(chance);
  }
  const told = (chance) => ({ fraction: fractionText(chance), probability: chance.valueOf() });
  return {
    success: told(success),
    outcomes: Object.fromEntries(Object.entries(outcomes).map(([outcome, chance]) => [outcome, told(chance)])),
  };
}

describe.each(rulesets.map((ruleset) => [ruleset.id, ruleset]))('%s', (_, ruleset) => {
  const calculator = calculatorFor(ruleset);
  const withPreview = [...ruleset.operations].filter(([, { hasPreview }]) => hasPreview);

  it.each(withPreview)('the odds of %s agree with brute force', (action, operation) => {
    let compared = 0;
    const property = fc.property(storyFor(ruleset, operation), ({ sheet, rulebook, steps: [{ input, seed }] }) => {
      const { reply: planned } = answerTo(() =>
        checkedPlanOf(calculator.attempt(action, sheet, { ...rulebook, ...input, dice: undefined })),
      );
      if (!planned) return;
      const { attempt, plan } = planned;
      const deciding = decidingRolls(plan);
      const throws = [...deciding.values()].flatMap(eachDie).reduce((product, { sides }) => product * sides, 1);
      if (throws > MOST_THROWS) return;
      expect(preview(attempt).odds).toEqual(bruteForce(attempt, deciding, seed));
      compared++;
    });
    fc.assert(property, { seed: 1, numRuns: CASES });
    expect(compared).toBeGreaterThanOrEqual(CASES / 5);
  });
});
