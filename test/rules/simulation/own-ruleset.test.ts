// A simulation applies one plan in many runs. These are ways of writing a ruleset that the built-in five do not use.
import { expect, it } from 'vitest';
import candle from '../../../examples/ruleset/index.js';
import { defineRuleset, modifierTerms } from '../../../src/rules/index.js';
import { DEFINITION } from '../../../src/rules/library/rules.js';

const good = candle[DEFINITION];
const { cast } = good.actions;
const dart = { action: 'cast', input: { spell: 'Wax Dart' } };
const body = {
  sheet: { level: 3, modifiers: [{ label: 'Omen', value: 3, school: 'evocation', once: true }] },
  steps: [dart, dart, { action: 'cast', input: { spell: 'Steady Flame' } }, dart],
  runs: 100,
  seed: 7,
};

/** `before` runs at the start of `apply`. */
function applying(before) {
  function plan(scene, input) {
    const planned = cast.plan(scene, input);
    return { ...planned, apply: (aftermath, verdict) => before(scene) && planned.apply(aftermath, verdict) };
  }
  return { actions: { ...good.actions, cast: { ...cast, plan } } };
}

it.each([
  ['clones the sheet for its pools', { pools: (sheet) => good.pools(structuredClone(sheet)) }],
  ['clones the sheet as it applies a plan', applying(({ sheet }) => structuredClone(sheet))],
  ['spreads the sheet as it applies a plan', applying(({ sheet }) => ({ ...sheet }))],
  [
    'looks at other modifiers as it applies a plan',
    applying((scene) => modifierTerms(scene, scene.spell('Light'), [])),
  ],
])('a ruleset that %s is simulated as one that does not', (_, changes) => {
  expect(defineRuleset({ ...good, ...changes }).simulate(body)).toEqual(candle.simulate(body));
});
