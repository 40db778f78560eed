import { expect, it } from 'vitest';
import { remembering } from '../../../src/rules/engine/remembering.js';

it('remembers work on a text until its bound is passed', () => {
  const worked = [];
  const shouted = remembering(1000, (text) => worked.push(text.length) && text.toUpperCase());
  const texts = ['', 'web', '', 'web', 'x'.repeat(500), 'fly', 'web'];
  expect(texts.map(shouted)).toEqual(texts.map((text) => text.toUpperCase()));
  expect(worked).toEqual([0, 3, 500, 3, 3]);
});
