// With no server running, the library gives the replies that were recorded from one.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import candle from './node_modules/castwright/examples/ruleset/index.js';
import { replayCalls } from './recorded-calls.js';

const { rulesets } = await import(process.argv[2]);
const calls = JSON.parse(readFileSync('calls.json', 'utf8'));
const casts = calls.filter(({ args, reply }) => args[0] === 'cast' && !reply.code);

assert.equal(new Set(casts.map(({ ruleset, method }) => `${ruleset} ${method}`)).size, 6 * 2);
assert.deepEqual(
  replayCalls({ ...rulesets, candle }, calls),
  calls.map(({ reply }) => reply),
);
