import { expect } from 'vitest';
import { Preview } from '../../schemas/result.js';
import { attemptOf, calculate } from '../../src/rules/calculator/calculate.js';
import { requestShape, resultShape } from '../../src/rules/calculator/shapes.js';
import { preview } from '../../src/rules/engine/play.js';
import { Problem } from '../../src/rules/problems.js';
import { validator } from '../../src/rules/validation/validate.js';

export const asJson = (value) => JSON.parse(JSON.stringify(value));

export function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Counts up through the faces, so that a roll which a test leaves open repeats, and a "roll again" ends. */
function countingDice() {
  let count = 0;
  return ({ sides, lowest }) => lowest + (count++ % sides);
}

/**
 * Plays a ruleset as its calculator routes do, without HTTP. Inputs are frozen, and replies are held to their schemas.
 * `inputs` may also hold `options`, `tables` and `customSpells`.
 */
export function calculatorFor(ruleset) {
  const validators = new Map(
    [...ruleset.operations].map(([id, operation]) => [
      id,
      { request: validator(requestShape(ruleset, operation)), result: validator(resultShape(ruleset, operation)) },
    ]),
  );
  const validPreview = validator(Preview);

  function attempt(action, sheet, inputs) {
    const request = validators.get(action).request(asJson({ sheet, ...inputs }));
    const made = attemptOf(ruleset, ruleset.operations.get(action), request);
    frozen(request);
    return made;
  }

  return {
    attempt,
    act(action, sheet, inputs = {}, dice = countingDice()) {
      const reply = JSON.stringify(calculate(attempt(action, sheet, inputs), dice));
      // Reading fills in defaults, so the checks get a copy of their own.
      const [result, copy] = [JSON.parse(reply), JSON.parse(reply)];
      expect(ruleset.readSheet(validators.get(action).result(copy).sheet)).toEqual(result.sheet);
      return result;
    },
    preview: (action, sheet, inputs = {}) => validPreview(asJson(preview(attempt(action, sheet, inputs)))),
    pools: (sheet, options = {}) =>
      asJson(ruleset.pools(ruleset.readSheet(asJson(sheet)), ruleset.readOptions(options))),
  };
}

/** The problem that a call throws; it fails the test if there is none. */
export function problemOf(call) {
  try {
    call();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
  return expect.fail('It was not refused.');
}

export const refusalOf = (call) => problemOf(call).code;

/** A breakdown's terms as `{id: value}`; terms with one id are summed. */
export function termsOf({ terms }) {
  const values = {};
  for (const { id, value } of terms) values[id] = (values[id] ?? 0) + value;
  return values;
}

export const effectOf = (result, id) => result.effects.find((effect) => effect.id === id);

export const rollOf = (result, id) => result.rolls.find((roll) => roll.id === id);
