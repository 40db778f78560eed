import { expect, it } from 'vitest';
import { SHORT_TEXT, utf8Of } from '../../src/campaign/utf8.js';

it.each(['', 'a'])('encodes long texts whole, wherever a pair of surrogates falls (%j)', async (start) => {
  const texts = [start + '🔥'.repeat(SHORT_TEXT), '', 'я'];
  expect((await utf8Of(texts)).equals(Buffer.from(texts.join('\n')))).toBe(true);
});
