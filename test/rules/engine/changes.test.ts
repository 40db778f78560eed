import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyChanges, changesBetween, reversed } from '../../../src/rules/engine/changes.js';
import { asJson, frozen } from '../../support/calculator.js';

it.each([
  ['nothing for equal sheets', { a: [{ b: 1 }] }, { a: [{ b: 1 }] }, []],
  ['a nested field by its pointer', { hp: { now: 9 } }, { hp: { now: 4 } }, [{ path: '/hp/now', from: 9, to: 4 }]],
  ['a new field without `from`', {}, { a: 0 }, [{ path: '/a', to: 0 }]],
  ['a lost field without `to`', { a: false }, {}, [{ path: '/a', from: false }]],
  ['an item of a list', { a: [1, 2] }, { a: [1, 3] }, [{ path: '/a/1', from: 2, to: 3 }]],
  ['a list of another length whole', { a: [1, 2] }, { a: [2] }, [{ path: '/a', from: [1, 2], to: [2] }]],
  ['a key with / and ~ escaped', {}, { 'a/~1': 1 }, [{ path: '/a~1~01', to: 1 }]],
  ['a key that every object inherits', {}, { constructor: 1 }, [{ path: '/constructor', to: 1 }]],
])('changes report %s', (_, from, to, changes) => {
  expect(asJson(changesBetween(from, to))).toEqual(changes);
});

it('changes lead from any document to any other, and back', () => {
  const key = fc.constantFrom('a', 'b', '', '0', 'a/b', '~0', 'length', '__proto__');
  const document = fc
    .dictionary(key, fc.jsonValue({ stringUnit: key, maxDepth: 3 }))
    .map((value) => frozen(asJson(value)));
  fc.assert(
    fc.property(document, document, (from, to) => {
      const changes = asJson(changesBetween(from, to));
      expect(applyChanges(from, changes)).toEqual(to);
      expect(applyChanges(to, reversed(changes))).toEqual(from);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('a change through a field that is not there is an error', () => {
  expect(() => applyChanges({}, [{ path: '/hp/current', to: 1 }])).toThrow(RangeError);
});
