import { expect, it } from 'vitest';
import { evisath } from '../../../../src/rules/rulesets/evisath/index.js';
import { effectOf } from '../../../support/calculator.js';
import { castWith } from './support.js';

const rowsOf = (id) => evisath.tables.get(id).rows;

it.each([
  ['critical-cast', 10],
  ['arcane-mishap', 20],
  ['life-force-penalty', 20],
  ['blood-penalty', 20],
  ['curse', 11],
  ['deformity', 20],
])('%s has %i distinct rows', (id, size) => {
  expect(evisath.tables.get(id).dice).toBe(`1d${size}`);
  expect(new Set(rowsOf(id).map(({ text }) => text)).size).toBe(size);
});

it('exacts no price on the top three rows of blood-penalty only', () => {
  const free = rowsOf('blood-penalty').filter(({ text }) => text.startsWith('No price'));
  expect(free.map(({ from }) => from)).toEqual([18, 19, 20]);
});

it.each(['arcane-mishap', 'life-force-penalty', 'blood-penalty'])('%s can lead to a curse or a deformity', (id) => {
  expect(new Set(rowsOf(id).flatMap(({ roll }) => roll ?? []))).toEqual(new Set(['curse', 'deformity']));
});

it.each([
  [1, 'curse', 11],
  [2, 'deformity', 20],
])('mishap %i rolls on %s as well', (mishap, id, face) => {
  const result = castWith(1, {}, { dice: { 'arcane-mishap': [mishap], [id]: [face] } });
  expect(effectOf(result, id).text).toBe(rowsOf(id)[face - 1].text);
});

it.each([
  ['life-force-penalty', 3, /incurable wasting disease takes 1 from each ability a month\.$/],
  ['blood-penalty', 4, /incurable disease takes 1 from each ability a month\.$/],
  ['blood-penalty', 14, /20 feet across.*twice as long as the Fear spell/],
  ['deformity', 5, /back hunches.*not hindered in combat/],
  ['deformity', 13, /tail 3 feet long/],
])('%s %i is as the author lists it', (id, row, text) => {
  expect(rowsOf(id)[row - 1].text).toMatch(text);
});
