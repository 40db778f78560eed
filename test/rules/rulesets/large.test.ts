// The largest sheets and inputs: no name is folded again and again, and no list outgrows its schema.
import { describe, expect, it, vi } from 'vitest';
import { keepWithin } from '../../../src/rules/engine/room.js';
import { rulesets } from '../../../src/rules/rulesets/index.js';
import { answerTo, exampleSheetFor, filledWith } from '../../support/arbitrary.js';
import { calculatorFor } from '../../support/calculator.js';

describe.each(rulesets.map((ruleset) => [ruleset.id, ruleset]))('%s', (id, ruleset) => {
  it.each([...ruleset.operations])(
    "%s folds each name at most twice: as written, and as a mage's",
    (action, operation) => {
      let names = 0;
      const name = () => `Огонь ${id} ${action} ${names++}`;
      const sheet = filledWith(
        name,
        ruleset.schemas.sheet.properties,
        exampleSheetFor(ruleset, operation),
        ruleset.readSheet,
      );
      const input = filledWith(name, operation.action.input, operation.action.example.input, operation.readInput);
      const normalize = vi.spyOn(String.prototype, 'normalize');
      answerTo(() => calculatorFor(ruleset).act(action, sheet, input));
      const foldings = normalize.mock.calls.filter(([form]) => form === 'NFKD').length;
      normalize.mockRestore();
      expect(foldings).toBeLessThanOrEqual(2 * names);
    },
  );
});

it('leaves off and reports what a roll adds to a full list, and refuses it when nothing was rolled', () => {
  const aftermath = {
    ruleset: { bounds: new Map([['marks', 2]]) },
    sheet: { marks: ['a', 'b', 'c'] },
    effect: vi.fn(),
  };
  expect(() => keepWithin(aftermath, {}, true)).toThrow('"Marks" holds at most 2 items, and would have 3');
  keepWithin(aftermath, {}, false);
  expect(aftermath.sheet.marks).toEqual(['a', 'b']);
  expect(aftermath.effect).toHaveBeenCalledWith('sheet-full', expect.stringContaining('1 new item'), 1);
});
