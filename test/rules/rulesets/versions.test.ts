// The audit replays entries word for word. A change to what a released ruleset answers would fail its users' audits,
// unless it raises `rulesVersion`.
import { describe, expect, it } from 'vitest';
import { sha256 } from '../../../src/campaign/digest.js';
import { canonicalJson } from '../../../src/rules/canonical-json.js';
import { play } from '../../../src/rules/engine/play.js';
import { rulesets } from '../../../src/rules/rulesets/index.js';
import { answerTo, exampleSheetFor, loadedDice } from '../../support/arbitrary.js';
import { calculatorFor } from '../../support/calculator.js';

// A released version's digest changes only with the examples that it is made from.
const DIGESTS = {
  'arduin 2': '2d78ce8e2dce2f05',
  'okeefe 2': '9880a05d0addc2bb',
  'evisath 2': 'dc38fc35836fc3b0',
  'spellcraft 2': '6443eb712f002b4b',
  'enervation 2': 'ba7b60622660ce87',
};

/** Each action's example with many dice, and then a night on the sheet that it left. */
function* reportsOf(ruleset) {
  const { attempt } = calculatorFor(ruleset);
  for (const [action, operation] of ruleset.operations) {
    const example = attempt(action, exampleSheetFor(ruleset, operation), operation.action.example.input);
    const night = attempt('pass-time', ruleset.example.sheet, { hours: 8, resting: true });
    for (let seed = 0; seed < (action === 'cast' ? 300 : 20); seed++) {
      const { report, sheet } = play(example, loadedDice(seed));
      yield [report, answerTo(() => play({ ...night, sheet }, loadedDice(seed)).report).reply];
    }
  }
}

describe.each(rulesets.map((ruleset) => [`${ruleset.id} ${ruleset.rulesVersion}`, ruleset]))('%s', (name, ruleset) => {
  it('has the spells, tables, options and results that it was released with', () => {
    const builtIn = [ruleset.spellbook.search('', Infinity), [...ruleset.tables], ruleset.defaultOptions];
    const digest = sha256(canonicalJson([builtIn, [...reportsOf(ruleset)]])).slice(0, 16);
    expect(digest, 'Raise its rulesVersion, and note the new digest').toBe(DIGESTS[name]);
  });
});
