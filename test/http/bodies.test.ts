import { expect, it } from 'vitest';
import { jsonIn } from '../../src/http/bodies.js';

it.each(['{"__proto__":{}}', '{"__pr\\u006fto__":{}}', '{"a":{"constructor":{"prototype":{}}}}'])(
  'refuses the body %s',
  (text) => expect(() => jsonIn(Buffer.from(text), {})).toThrow('forbidden prototype'),
);
