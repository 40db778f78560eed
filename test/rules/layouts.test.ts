import { expect, it } from 'vitest';
import { copyOf } from '../../src/rules/layouts.js';

it('copies an object alike however often its keys have come up', () => {
  const objects = [
    {},
    { a: 1, b: undefined },
    { b: [], a: 2 },
    { a: 1 },
    { '"]: 1, \\\n': 1, 7: 2, constructor: 3 },
    JSON.parse('{"__proto__":{"a":1}}'),
    Object.assign(Object.create({ inherited: 1 }), { a: 1 }),
  ];
  const parts = (object) => JSON.stringify(Object.entries(object));
  const copies = Array.from({ length: 300 }, () => objects.map(copyOf));
  expect(new Set(copies.map((each) => each.map(parts).join()))).toEqual(new Set([objects.map(parts).join()]));
  expect(copies.flat().filter((copy) => objects.includes(copy))).toEqual([]);
});

it('copies objects with more keys than it remembers', () => {
  const wide = Object.fromEntries(Array.from({ length: 6000 }, (_, index) => [`key${index}`, index]));
  expect([wide, { key0: 1 }, wide].map(copyOf)).toEqual([wide, { key0: 1 }, wide]);
});
