import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CAMPAIGN_RULES, EMPTY_LOG, plainResult, seal } from '../../src/campaign/entry.js';
import { written } from '../../src/campaign/json.js';
import { SHORT_TEXT } from '../../src/campaign/utf8.js';

const text = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('"spells":[', '$&', '\\"}'));
const spell = fc.record({ name: text, level: fc.nat(9), range: fc.record({ unit: text, base: fc.nat() }) });
const used = fc.record({ spells: fc.array(spell, { maxLength: 4 }), tables: fc.constant({}) }, { requiredKeys: [] });

function sealed(summary, used, { isWritten = false, input = {} } = {}) {
  const result = plainResult(CAMPAIGN_RULES, 'note', summary);
  const resultJson = isWritten ? written(result) : undefined;
  const entry = { rules: CAMPAIGN_RULES, visibility: 'public', input, used, result, resultJson };
  return seal(entry, { actor: { role: 'admin' }, note: summary }, EMPTY_LOG);
}

const hashOf = (entry) => createHash('sha256').update(canonicalize(entry)).digest('hex');

it('gives an entry the text and the hash that writing it whole would', () => {
  const isAsIfWhole = (summary, used, isWritten) => {
    const { entry, json, hash, atMs } = sealed(summary, used, { isWritten });
    expect(entry).toMatchObject({ used, result: { summary } });
    expect([json, hash, atMs]).toEqual([JSON.stringify(entry), hashOf(entry), Date.parse(entry.at)]);
  };
  fc.assert(fc.property(text, used, fc.boolean(), isAsIfWhole), { seed: 1 });
});

it('writes a very long entry only once, in canonical order', () => {
  const input = { text: 'x'.repeat(SHORT_TEXT) };
  const { entry, json, hash } = sealed('Long.', { spells: [{ name: 'Web', level: 2 }] }, { input });
  expect([json === canonicalize(entry), hash]).toEqual([true, hashOf(entry)]);
});
