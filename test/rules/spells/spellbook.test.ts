import { describe, expect, it } from 'vitest';
import { builtInSpells } from '../../../src/rules/spells/built-in.js';
import { entryForSpell, indexOfSpell, namesSpell } from '../../../src/rules/spells/names.js';
import { Spellbook } from '../../../src/rules/spells/spellbook.js';
import { problemOf } from '../../support/calculator.js';

const bookOf = (names, level, behind, banned) =>
  new Spellbook(
    names.map((name) => ({ name, level })),
    behind,
    banned,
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
    ['Wbe', 'Web'],
    ['Cure Light Wonds, Mass', 'Mass Cure Light Wounds'],
    ['Zeds Acid Arow', 'Acid Arrow'],
  ])('refuses "%s" with the nearest names, %s first', (typed, best) => {
    const { code, message, extensions } = problemOf(() => bookOf(['Hex'], 1, builtInSpells.d20).find(typed));
    expect([code, extensions.suggestions.length, extensions.suggestions[0]]).toEqual(['unknown-spell', 3, best]);
    expect(message).toContain(best);
  });

  it('suggests nothing for a name like no other, and a replaced spell once', () => {
    const book = bookOf(['FIREBALL'], 1, bookOf(['Fireball', 'Jump'], 3));
    expect([book.nearest('火球'), book.nearest('firebal')]).toEqual([[], ['FIREBALL']]);
  });

  it.each(['constructor', '__proto__', '火球'])('does not find %s', (name) => {
    expect(problemOf(() => builtInSpells.adnd.find(name)).code).toBe('unknown-spell');
  });
});

describe('names as books print them', () => {
  it.each([
    ['d20', 'Cure Light Wounds, Mass', 'Mass Cure Light Wounds'],
    ['d20', 'invisibility (greater)', 'Greater Invisibility'],
    ['d20', 'Restoration Lesser', 'Lesser Restoration'],
    ['d20', "Bull's Strength, Mass", "Mass Bull's Strength"],
    ['d20', 'Power Word, Kill', 'Power Word Kill'],
    ['d20', 'Kill, Power Word', 'Power Word Kill'],
    ['adnd2e', 'power word: kill', 'Power Word, Kill'],
    ['adnd', "Invisibility, 10' Radius", 'Invisibility, 10-ft Radius'],
    ['adnd', 'Ten-Foot Radius Invisibility', 'Invisibility, 10-ft Radius'],
    ['adnd2e', 'Invisibility 10’ r.', "Invisibility, 10' Radius"],
    ['adnd2e', 'darkness 15ft', "Darkness, 15' Radius"],
    ['d20', "Someone's Acid Arrow", 'Acid Arrow'],
    ['d20', 'Old Tomas’ Tiny Hut', 'Tiny Hut'],
    ['d20', "Zed's Faithful Hound", "Mage's Faithful Hound"],
    ['d20', 'Faithful Hound', "Mage's Faithful Hound"],
    ['d20', "Zed's Trap", 'Phantom Trap'],
    ['adnd2e', "Zed's Trap", 'False Trap'],
    ['adnd', "Zed's Floating Disc", 'Floating Disk'],
    ['adnd2e', "Zed's Lamentable Belabourment", 'Lamentable Belaborment'],
    ['d20', 'Colour Spray', 'Color Spray'],
    ['adnd', 'Color Spray', 'Colour Spray'],
    ['d20', 'Mage Armour', 'Mage Armor'],
    ['d20', 'Analyse Dweomer', 'Analyze Dweomer'],
    ['adnd', 'Neutralize Poison', 'Neutralise Poison'],
    ['d20', 'Summon Monster 4', 'Summon Monster IV'],
    ['d20', 'summon natures ally two', "Summon Nature's Ally II"],
    ['d20', 'Anti-Magic Field', 'Antimagic Field'],
    ['d20', 'Guards & Wards', 'Guards and Wards'],
    ['d20', 'bulls  strength', "Bull's Strength"],
  ])('%s finds "%s"', (list, typed, name) => {
    expect(builtInSpells[list].lookUp(typed)?.name).toBe(name);
  });

  it("reads the campaign's names the same way", () => {
    const book = bookOf(['Gray Traveler Specter', 'Smite, Greater'], 1);
    expect(['Grey Traveller Spectre', 'Greater Smite'].map((name) => book.find(name).name)).toEqual([
      'Gray Traveler Specter',
      'Smite, Greater',
    ]);
  });

  it.each([
    ['adnd2e', "Bull's Strength"],
    ['adnd2e', "Mass Zed's Haste"],
    ['d20', 'Arrow Acid'],
    ['d20', 'Summon Monster 10'],
    ['d20', 'Fireball+'],
    ['d20', ' , '],
  ])('%s does not find "%s"', (list, typed) => {
    expect(builtInSpells[list].lookUp(typed)).toBeUndefined();
  });

  it.each([
    ["Zed's Acid Arrow", "Zed's Acid Arrow", 9],
    ["Zed's Acid Arrow", 'Acid Arrow', 2],
    ['Acid Arrow', "Zed's Acid Arrow", 9],
    ['Colour Spray', 'color-spray', 9],
    ['Glassee', 'Glasseye', 9],
    ['Glasseye', 'Glassee', 9],
    ['Floating Disk', 'Floating Disc', 9],
    ['Power Word Stun', 'Power Word, Stun', 9],
  ])('when the campaign has its own %s of level 9, "%s" is of level %i', (own, typed, level) => {
    const spell = bookOf([own], 9, builtInSpells.adnd2e).find(typed);
    expect(spell.level).toBe(level);
    // A replay has only the spell that was found.
    expect(new Spellbook([spell]).find(typed)).toBe(spell);
  });

  it('offers an own spell in place of the built-in one that is spelt otherwise', () => {
    const book = bookOf(['Floating Disk', 'Glasseye'], 9, builtInSpells.adnd2e);
    const offered = (text) => book.search(text, 9).map(({ name }) => name);
    expect([offered('floating'), offered('glasse')[0]]).toEqual([['Floating Disk'], 'Glasseye']);
    expect(offered('glasse')).not.toContain('Glassee');
  });

  it('chooses between two spellings in one list whatever their order', () => {
    const names = ['Grey Armour', 'Gray Armor'];
    expect([names, names.toReversed()].map((list) => bookOf(list, 1).find('Grey Armor').name)).toEqual([
      'Gray Armor',
      'Gray Armor',
    ]);
  });
});

describe('a name on a sheet', () => {
  const book = bookOf(["Zed's Fireball"], 4, builtInSpells.adnd2e);

  it.each([
    ['fireball ', 'Fireball', true],
    ['Glasseye', 'Glassee', true],
    ['Power Word Kill', 'Power Word, Kill', true],
    ["Ann's Fireball", 'Fireball', true],
    ["Zed's Fireball", 'Fireball', false],
    ['Fireball', "Zed's Fireball", false],
    ['Invisibility', "Invisibility, 10' Radius", false],
  ])('"%s" means %s: %s', (listed, cast, means) => {
    expect(namesSpell(listed, book.find(cast), book.lookUp)).toBe(means);
  });

  it('can mean a spell written inline, which no list has', () => {
    expect(namesSpell('Colour Burst', { name: 'Color Burst' }, book.lookUp)).toBe(true);
  });
});

describe('a banned spell', () => {
  const book = bookOf(['Web'], 9, builtInSpells.d20, ['wish', 'Heal, Mass', 'Web', 'No Such Spell']);

  it.each(['Wish', "Zed's Wish", 'Mass Heal'])('is refused as "%s"', (name) => {
    expect([problemOf(() => book.find(name)).code, book.lookUp(name), book.isBanned(name)]).toEqual([
      'spell-banned',
      undefined,
      true,
    ]);
  });

  it('is never offered', () => {
    expect(book.search('wish', 10).map(({ name }) => name)).toEqual(['Limited Wish']);
    expect(book.nearest('Wishh', 10)).not.toContain('Wish');
  });

  it("leaves the campaign's own of that name, and other campaigns, alone", () => {
    expect([book.find('Web').level, builtInSpells.d20.find('Wish').level]).toEqual([9, 9]);
  });

  it('stays banned in a book laid over that one', () => {
    expect(bookOf(['Hex'], 1, book).isBanned('Wish')).toBe(true);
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

  it.each([
    ['Cure Light Wounds, M', 'Mass Cure Light Wounds'],
    ["Zed's Acid A", 'Acid Arrow'],
    ["Zed's Sw", "Mage's Sword"],
    ['colou', 'Color Spray'],
    ['summon monster 3', 'Summon Monster III'],
  ])('offers for "%s" %s first', (typed, name) => {
    expect(builtInSpells.d20.search(typed, 1)).toMatchObject([{ name }]);
  });

  it('reads the text as text, not as a pattern', () => {
    expect(names('f.*', 10)).toEqual([]);
  });
});

it("finds a spell in a sheet's long list at the same place, however often it is searched", () => {
  const { lookUp } = bookOf(["Zed's Fireball"], 1, builtInSpells.d20);
  const spells = builtInSpells.d20.search('', 60);
  const names = ["Zed's Fireball", "Melf's Acid Arrow", 'web', 'WEB', ...spells.slice(20).map(({ name }) => name)];
  const items = names.map((name) => ({ name }));
  for (const spell of [...spells, ...['Fireball', 'Acid Arrow', 'Web'].map(lookUp)]) {
    const place = indexOfSpell([...names], spell, lookUp);
    expect([indexOfSpell(names, spell, lookUp), entryForSpell(items, spell, lookUp)]).toEqual([place, items[place]]);
  }
});

it('finds a very long name only as written', () => {
  const long = 'Colour '.repeat(15).trim();
  const { lookUp } = bookOf([long], 1);
  expect([lookUp(long.toUpperCase())?.name, lookUp(long.replace('our', 'or'))]).toEqual([long, undefined]);
});
