import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { canonicalJson, sortedFields } from '../../src/rules/canonical-json.js';

it('writes any JSON as another implementation of RFC 8785 does, the first time and later', () => {
  const isAlike = (value) => {
    const expected = canonicalize([value]);
    expect([canonicalJson([value]), canonicalJson([value])]).toEqual([expected, expected]);
  };
  for (const stringUnit of ['grapheme-ascii', 'binary', fc.constantFrom(...'ab10"\\\n')])
    fc.assert(fc.property(fc.jsonValue({ stringUnit }), isAlike), { seed: 1, numRuns: 300 });
});

it('writes every UTF-16 code unit as JSON.stringify does', () => {
  const units = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  expect(canonicalJson(units) === JSON.stringify(units)).toBe(true);
});

it('sorts keys by code unit, numbers among them', () => {
  const object = JSON.parse('{"b":1,"\uffff":2,"😀":3,"9":4,"10":5,"":6,"__proto__":7,"toJSON":8}');
  expect(canonicalJson(object)).toBe('{"":6,"10":5,"9":4,"__proto__":7,"b":1,"toJSON":8,"😀":3,"\uffff":2}');
});

// An entry is hashed before it is stored, and audited after it is read back.
it('gives a value the text that it has after JSON.stringify and JSON.parse', () => {
  const odd = [undefined, () => {}, Symbol(), Number.NaN, -Infinity, -0, 1e21, new Date(0), new Array(2), new Map()];
  const values = odd.map((value) => [value, { a: value }, { a: value, b: 1 }, { a: 1, b: value }]);
  expect(canonicalJson(values)).toBe(canonicalize(JSON.parse(JSON.stringify(values))));
});

it('tells apart objects whose keys begin alike and are as long', () => {
  const values = ['ab', 'ac', 'ab'].map((key) => ({ z: 1, [key]: 2 }));
  expect(canonicalJson(values)).toBe('[{"ab":2,"z":1},{"ac":2,"z":1},{"ab":2,"z":1}]');
});

it('remembers no object with many keys or long ones, and only so many others', () => {
  const isRemembered = (keys) => sortedFields(keys) === sortedFields([...keys]);
  const many = Array.from({ length: 41 }, (_, index) => `${index}`);
  expect([many.slice(1), many, ['k'.repeat(501)]].map(isRemembered)).toEqual([true, false, false]);

  const lists = Array.from({ length: 5000 }, (_, code) => [String.fromCharCode(code)]);
  const first = lists.map(sortedFields);
  const kept = lists.toReversed().filter((keys) => sortedFields(keys) === first[keys[0].charCodeAt(0)]);
  expect(kept).toHaveLength(1021);
});
