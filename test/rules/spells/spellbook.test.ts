import { describe, expect, it } from 'vitest';
import { builtInSpells } from '../../../src/rules/spells/built-in.js';
import { Spellbook } from '../../../src/rules/spells/spellbook.js';
import { problemOf } from '../../support/calculator.js';

const bookOf = (names, level, behind) =>
  new Spellbook(
    names.map((name) => ({ name, level })),
    behind,
  );

describe('look-up', () => {
  it('ignores case, outer spaces and the kind of apostrophe', () => {
    expect(builtInSpells.d20.find(' BULL’S strength ').name).toBe("Bull's Strength");
  });

  it("takes the campaign's spell before the built-in one", () => {
    const book = bookOf(['FIREBALL'], 1, builtInSpells.d20);
    expect([book.find('Fireball').level, book.find('Web').level]).toEqual([1, 2]);
  });

  it.each([
    ['firebal', 'Fireball'],
    ['magic missle', 'Magic Missile'],
    ['tentacles', 'Black Tentacles'],
    ['hexx', 'Hex'],
  ])('refuses "%s" with the nearest names, %s first', (typed, best) => {
    const { code, message, extensions } = problemOf(() => bookOf(['Hex'], 1, builtInSpells.d20).find(typed));
    expect([code, extensions.suggestions.length, extensions.suggestions[0]]).toEqual(['unknown-spell', 3, best]);
    expect(message).toContain(best);
  });

  it.each(['constructor', '__proto__', '火球'])('does not find %s', (name) => {
    expect(problemOf(() => builtInSpells.adnd.find(name)).code).toBe('unknown-spell');
  });
});

describe('autocomplete', () => {
  const book = bookOf(['Firebolt', 'FIREBALL'], 2, bookOf(['Hellfire', 'Wall of Fire', 'Fireball', 'Web', 'Fire'], 1));
  const names = (...query) => book.search(...query).map(({ name }) => name);

  it('ranks the exact name, prefixes, word starts, then the rest; a replaced spell shows once', () => {
    expect(names(' FIRE', 10)).toEqual(['Fire', 'Firebolt', 'FIREBALL', 'Wall of Fire', 'Hellfire']);
  });

  it("with no text lists the campaign's spells, then the rest in their order", () => {
    expect(names('', 4)).toEqual(['Firebolt', 'FIREBALL', 'Hellfire', 'Wall of Fire']);
  });

  it('fills the limit from the spells that are accepted', () => {
    expect(names('fire', 2, ({ level }) => level === 1)).toEqual(['Fire', 'Wall of Fire']);
  });

  it('reads the text as text, not as a pattern', () => {
    expect(names('f.*', 10)).toEqual([]);
  });
});
