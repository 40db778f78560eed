// What holds for every action of every ruleset, on generated sheets and inputs.

import fc from 'fast-check';
import Fraction from 'fraction.js';
import { describe, expect, it } from 'vitest';
import { canonicalJson } from '../../../src/rules/canonical-json.js';
import { downtime } from '../../../src/rules/engine/action.js';
import { applyChanges, reversed } from '../../../src/rules/engine/changes.js';
import { play } from '../../../src/rules/engine/play.js';
import { rulesets } from '../../../src/rules/rulesets/index.js';
import { builtInSpells } from '../../../src/rules/spells/built-in.js';
import { answerTo, exampleSheetFor, fullSheetsFrom, loadedDice, storyFor } from '../../support/arbitrary.js';
import { asJson, calculatorFor, frozen } from '../../support/calculator.js';
import { THOROUGH } from '../../support/thorough.js';

// For a longer hunt: PROPERTY_RUNS=5000 PROPERTY_SEED=7 npx vitest run test/rules/rulesets/properties
const RUNS = Number(process.env.PROPERTY_RUNS ?? (THOROUGH ? 60 : 15));
const SEED = Number(process.env.PROPERTY_SEED ?? 1);

const BROKEN_WORDING = /undefined|NaN|Infinity|\[object/;

const exact = ({ fraction, value, total }) => new Fraction(fraction ?? BigInt(value ?? total));
const sum = (fractions) => fractions.reduce((total, fraction) => total.add(fraction), new Fraction(0));

function* breakdownsIn(value) {
  if (typeof value !== 'object' || value === null) return;
  if (Array.isArray(value.terms)) yield value;
  else for (const inner of Object.values(value)) yield* breakdownsIn(inner);
}

function expectTermsAddUp({ check, costs, pools }) {
  for (const breakdown of breakdownsIn([check, costs, pools])) {
    const { terms } = breakdown;
    expect(sum(terms.map(exact)).toFraction(), 'terms add up').toBe(exact(breakdown).toFraction());
    const faulty = terms.filter(
      (term) => exact(term).equals(0) || !term.label.trim() || BROKEN_WORDING.test(term.label),
    );
    expect(faulty, 'terms of 0, or without a reason').toEqual([]);
  }
}

function expectSoundPreview(preview, result) {
  expectTermsAddUp(preview);
  const { outcomes } = preview.odds;
  expect(sum(Object.values(outcomes).map(exact)).toFraction(), 'odds add up').toBe('1');
  expect(Object.keys(outcomes), 'the odds allow what happened').toContain(result.outcome);
}

function expectPlainSummary({ summary }) {
  expect(summary, 'one line').toMatch(/^[^\p{Cc}\p{Cs}\u2028\u2029]+$/u);
  expect(summary).not.toMatch(BROKEN_WORDING);
  expect(summary.length).toBeLessThanOrEqual(500);
}

function expectChangesLeadBothWays(before, { changes, sheet }) {
  expect(applyChanges(before, changes), 'changes applied').toEqual(sheet);
  expect(applyChanges(sheet, reversed(changes)), 'changes reversed').toEqual(before);
}

const isState = (schema, [key, ...rest]) =>
  Boolean(schema?.['x-state'] || (key && isState(schema?.properties?.[key], rest)));

/** A loss lowers the score itself. */
function expectOnlyStateChanges(ruleset, { changes, effects }) {
  if (effects.some(({ id, applied }) => applied || id === 'loss-ended' || id === 'wasting')) return;
  const unmarked = changes.filter(({ path }) => !isState(ruleset.schemas.sheet, path.split('/').slice(1)));
  expect(unmarked, 'changes to fields without x-state').toEqual([]);
}

const withoutGmCalls = (fields, input) =>
  Object.fromEntries(
    Object.entries(input)
      .filter(([name]) => !fields[name]?.['x-gm-call'] && !fields[name]?.['x-gm-only'])
      .map(([name, value]) => [
        name,
        fields[name]?.properties ? withoutGmCalls(fields[name].properties, value) : value,
      ]),
  );

/** With the marked inputs taken out, only a whole action can still be the GM's: downtime, or the passing of time. */
function expectGmCallsMarked({ id, action, readInput }, input) {
  const { reply: plain } = answerTo(() => readInput(asJson(withoutGmCalls(action.input, input))));
  if (plain && action.gmCall !== downtime) expect(action.gmCall?.(plain), 'an input without x-gm-call').toBeFalsy();
  if (plain && id !== 'pass-time' && !action.passive)
    expect(action.gmOnly?.(plain), 'an input without x-gm-only').toBeFalsy();
}

function recordedFaces({ rolls }) {
  const dice = {};
  for (const { id, faces } of rolls) dice[id] = [...(dice[id] ?? []), ...faces];
  return dice;
}

/** Plays a step and holds it to every property. `act` itself freezes the request and checks the reply's schemas. */
function checkerFor(ruleset, { act, preview }) {
  return (sheet, rulebook, { action, input, seed }) => {
    const inputs = { ...rulebook, ...input };
    const dice = loadedDice(seed);
    let thrown = 0;
    const { reply: result, problem } = answerTo(() => act(action, sheet, inputs, (die) => ++thrown && dice(die)));
    const previewed = ruleset.operations.get(action).hasPreview && answerTo(() => preview(action, sheet, inputs));
    if (previewed) expect(previewed.problem, 'a preview is refused just as the action').toBe(problem);
    if (problem) {
      expect(thrown, `dice rolled before ${problem}`).toBe(0);
      expect(problem).not.toMatch(BROKEN_WORDING);
      return undefined;
    }

    if (previewed) expectSoundPreview(previewed.reply, result);
    expectTermsAddUp(result);
    expectPlainSummary(result);
    expectOnlyStateChanges(ruleset, result);
    expectGmCallsMarked(ruleset.operation(action), input);
    expectChangesLeadBothWays(ruleset.readSheet(asJson(sheet)), result);
    // The log keeps no order of keys, so a replay meets them sorted.
    const logged = JSON.parse(canonicalJson({ ...inputs, sheet, dice: recordedFaces(result), rollMissing: false }));
    const totals = result.rolls.some(({ faces }) => faces.length === 0);
    const replayed = totals
      ? act(action, logged.sheet, JSON.parse(canonicalJson(inputs)), loadedDice(seed))
      : act(action, logged.sheet, logged);
    expect(replayed, 'replayed').toEqual({
      ...result,
      rolls: result.rolls.map((roll) => ({ ...roll, supplied: roll.supplied || !totals })),
    });
    const lastRoll = result.rolls.at(-1);
    if (lastRoll) {
      const cheated = answerTo(() =>
        act(action, sheet, { ...inputs, dice: { [lastRoll.id]: [1001] } }, expect.unreachable),
      );
      expect(cheated.problem).toMatch(/^bad-face/);
    }
    for (const followUp of result.followUps) {
      const followed = answerTo(() => act(followUp.action, result.sheet, { ...rulebook, ...followUp.input }, dice));
      expect(followed.problem, followUp.label).toBeUndefined();
    }
    return result;
  };
}

describe.each(rulesets.map((ruleset) => [ruleset.id, ruleset]))('%s', (_, ruleset) => {
  const { attempt, ...calculator } = calculatorFor(ruleset);
  const check = checkerFor(ruleset, calculator);
  // What all casts share must not be changed by one of them either.
  frozen([
    ruleset.defaultOptions,
    ...ruleset.tables.values(),
    ...builtInSpells[ruleset.spellList].search('', Infinity),
  ]);

  describe.each([...ruleset.operations])('%s', (action, operation) => {
    it('has an example that works, whatever the dice, also under the example house rule', () => {
      for (let seed = 0; seed < 4; seed++) {
        const rulebook = seed % 2 ? { options: ruleset.example.options } : {};
        const step = { action, input: operation.action.example.input, seed };
        expect(check(exampleSheetFor(ruleset, operation), rulebook, step)).toBeDefined();
      }
    });

    it('never overfills a list of the sheet', () => {
      for (const sheet of fullSheetsFrom(ruleset, exampleSheetFor(ruleset, operation))) {
        const full = attempt(action, sheet, operation.action.example.input);
        for (let seed = 0; seed < 6; seed++) {
          const { reply } = answerTo(() => play(full, loadedDice(seed)));
          if (!reply) continue;
          expect(() => ruleset.readSheet(asJson(reply.sheet))).not.toThrow();
          if (action !== 'pass-time') expect(reply.report.effects.map(({ id }) => id)).not.toContain('sheet-full');
        }
      }
    });

    it('keeps every property, and so do the actions that follow it', () => {
      let played = 0;
      const property = fc.property(storyFor(ruleset, operation, 3), ({ sheet, rulebook, steps }) => {
        let current = sheet;
        for (const step of steps) {
          const result = check(current, rulebook, step);
          if (result && step === steps[0]) played++;
          current = result?.sheet ?? current;
        }
      });
      fc.assert(property, { seed: SEED, numRuns: RUNS });
      expect(played, 'cases that were not refused').toBeGreaterThanOrEqual(RUNS / 5);
    });
  });
});
