import { expect, it } from 'vitest';
import { memoryWithout } from '../../../src/rules/engine/memory.js';
import { sameName, withName } from '../../../src/rules/engine/names.js';

it.each([
  ['letter case', 'Fireball', 'FIREBALL'],
  ['letter case beyond ASCII', 'Огонь', 'ОГОНЬ'],
  ['a sharp s', 'Großer Blitz', 'GROSSER BLITZ'],
  ['a capital sharp s', 'Großer Blitz', 'GROẞER BLITZ'],
  ['a final sigma', 'Φως', 'ΦΩΣ'],
  ['outer spaces', 'Web', '  Web\u00a0'],
  ['Unicode form', '\u00c9clair', 'E\u0301clair'],
  ['full-width letters', 'Web', 'Ｗｅｂ'],
  ...[...'’‘ʼ`´'].map((mark) => [`the apostrophe ${mark}`, "Bull's Strength", `Bull${mark}s Strength`]),
])('names match whatever %s', (_, a, b) => {
  expect(sameName(a, b)).toBe(true);
});

it.each([
  ['火球', 'Огонь'],
  ['火球', '氷球'],
  ['Éclair', 'Eclair'],
  ['Fire Ball', 'Fireball'],
])('%s and %s are two names', (a, b) => {
  expect(sameName(a, b)).toBe(false);
});

it('a name is added to a list once', () => {
  expect(['WEB', 'Sleep'].reduce(withName, ['Web'])).toEqual(['Web', 'Sleep']);
});

it('one copy of a name is taken off a list', () => {
  expect(memoryWithout(['Web', 'Sleep', 'Web'], { name: 'WEB' })).toEqual(['Sleep', 'Web']);
});
