import { expect, it } from 'vitest';
import { indexOfSpell, listsSpell } from '../../../src/rules/spells/names.js';

const lookUp = () => undefined;

it('finds what was added to a long list between two searches', () => {
  const names = [];
  for (let number = 0; number < 100; number++) {
    const spell = { name: `Ward ${number}` };
    if (!listsSpell(names, spell, lookUp)) names.push(spell.name);
    expect(indexOfSpell(names, spell, lookUp)).toBe(number);
  }
});
