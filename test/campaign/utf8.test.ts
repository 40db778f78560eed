import { expect, it } from 'vitest';
import { SHORT_TEXT, utf8Of, utf8OfShort } from '../../src/campaign/utf8.js';

it.each(['', 'a'])('encodes long texts whole, wherever a pair of surrogates falls (%j)', async (start) => {
  const texts = [start + '🔥'.repeat(SHORT_TEXT), '', 'я'];
  expect((await utf8Of(texts)).equals(Buffer.from(texts.join('\n')))).toBe(true);
});

it.each(['', 'plain', '4 − 1 × é', '火'.repeat(5000), '😀😀', '\ud800'])('encodes short text %# whole', (text) => {
  expect(utf8OfShort(text)).toEqual(Buffer.from(text));
});
