import { expect, it } from 'vitest';
import { jsonIn } from '../../src/http/bodies.js';
import { bytesOf } from '../../src/http/replies.js';

it('encodes each reply whole, and never over an earlier one', () => {
  const texts = [1, 7000, 9000, 21_845, 21_846, 3].flatMap((count) => ['a', '−', '🔥'].map((one) => one.repeat(count)));
  expect(texts.map(bytesOf).map(String)).toEqual(texts);
});

it.each(['{"__proto__":{}}', '{"__pr\\u006fto__":{}}', '{"a":{"constructor":{"prototype":{}}}}'])(
  'refuses the body %s',
  (text) => expect(() => jsonIn(Buffer.from(text), {})).toThrow('forbidden prototype'),
);
