import { describe, expect, it } from 'vitest';
import { spellAt, spellForClass } from '../../../src/rules/engine/spell.js';
import { builtInSpells } from '../../../src/rules/spells/built-in.js';
import { namesSpell } from '../../../src/rules/spells/names.js';
import { formsOf } from '../../../src/rules/spells/spelling.js';

const { d20, adnd, adnd2e } = builtInSpells;
const allOf = (book) => book.search('', Infinity);
const namesOf = (spells) => spells.map(({ name }) => name);

describe.each([
  ['d20', [28, 79, 85, 76, 69, 69, 66, 52, 49, 32]],
  ['adnd', [0, 56, 49, 43, 45, 45, 48, 34, 16, 12]],
  ['adnd2e', [0, 47, 43, 36, 42, 40, 41, 27, 22, 18]],
])('the %s list', (id, countsByLevel) => {
  const spells = allOf(builtInSpells[id]);
  const versions = spells.flatMap(({ name, ...spell }) =>
    [spell, ...Object.values(spell.classFigures ?? {})].map((figures) => ({ name, ...figures })),
  );

  it('holds no name twice, in any form', () => {
    const forms = spells.flatMap(({ name, aliases = [] }) => [name, ...aliases].flatMap(formsOf));
    expect(forms).toEqual([...new Set(forms)]);
  });

  it('has as many spells of each level as the docs say', () => {
    expect(countsByLevel.map((_, level) => spells.filter((spell) => spell.level === level).length)).toEqual(
      countsByLevel,
    );
  });

  it('gives each spell a school, and a kind of save just when it has a save', () => {
    expect(versions.filter(({ school, save, savingThrow }) => !school || save !== Boolean(savingThrow))).toEqual([]);
  });

  it('marks the damage of healing spells, and of no other, as healing', () => {
    const heals = ({ name, damage }) => damage && /\b(Cure \w+ Wounds|Heal|Regenerate)\b/.test(name);
    expect(versions.filter(({ damage }) => damage?.healing)).toEqual(versions.filter(heals));
  });

  it("stores no wizard's name, and no description", () => {
    const owned = namesOf(spells).filter((name) => /'s /.test(name));
    expect(owned.filter((name) => !/(Mage|Bear|Bull|Cat|Eagle|Fox|Owl|Fool|Nature|Order)'s/.test(name))).toEqual([]);
    expect(spells.filter(({ description }) => description)).toEqual([]);
  });
});

it.each([
  ['adnd', 'Fireball', 14, '14d6'],
  ['adnd2e', 'Fireball', 14, '10d6'],
  ['adnd2e', 'Magic Missile', 14, '5d4+5'],
  ['adnd2e', 'Burning Hands', 11, '1d3+20'],
  ['adnd2e', 'Chain Lightning', 14, '12d6'],
  ['adnd2e', 'Delayed Blast Fireball', 14, '10d6+10'],
  ['adnd', 'Call Lightning', 5, '7d8'],
  ['d20', 'Searing Light', 9, '4d8'],
  ['d20', 'Horrid Wilting', 25, '20d6'],
  ['d20', 'Holy Smite', 20, '5d8'],
  ['d20', 'Scorching Ray', 11, '12d6'],
  ['d20', 'Heal', 11, '110'],
  ['d20', 'Harm', 20, '150'],
])('%s %s at level %i does %s', (list, name, level, notation) => {
  expect(spellAt(builtInSpells[list].find(name), level).damage.notation).toBe(notation);
});

describe('d20', () => {
  it("gives a spell a level that one of its classes has, or failing those, a domain's", () => {
    for (const { level, classLevels, domainLevels } of allOf(d20)) {
      expect(Object.values(Object.keys(classLevels).length ? classLevels : domainLevels)).toContain(level);
    }
  });

  it('gives each of the 22 domains one spell of each level', () => {
    const granted = allOf(d20).flatMap(({ domainLevels = {} }) => Object.entries(domainLevels));
    expect(new Set(granted.map(([domain]) => domain)).size).toBe(22);
    expect([granted.length, new Set(granted.map(String)).size]).toEqual([22 * 9, 22 * 9]);
  });

  it("fixes Lightning Bolt's range", () => {
    expect(d20.find('Lightning Bolt').range).toMatchObject({ base: 120, plus: 0 });
  });
});

describe('OSRIC', () => {
  const spellsOf = (className) => allOf(adnd).flatMap((spell) => spellForClass(spell, className) ?? []);

  it('has the spells of four classes', () => {
    expect(['magic-user', 'cleric', 'druid', 'illusionist'].map((name) => spellsOf(name).length)).toEqual([
      194, 76, 78, 65,
    ]);
  });

  it("lists a magic-user's spell with the magic-user's figures", () => {
    for (const spell of spellsOf('magic-user')) expect(spell).toBe(adnd.find(spell.name));
  });

  it('gives a class its own level and figures, and none of the others', () => {
    const light = adnd.find('Continual Light');
    expect(spellForClass(light, 'Cleric')).toMatchObject({ level: 3, range: { base: 120 }, castingTime: { value: 6 } });
    expect([light.savingThrow.type, spellForClass(light, 'illusionist').savingThrow]).toEqual(['spell', undefined]);
    expect(spellForClass(light, 'druid')).toBeUndefined();
  });

  it("has no magic-user spell that a 2nd-edition wizard's sheet cannot name", () => {
    const lost = namesOf(spellsOf('magic-user')).filter((name) => !namesSpell(name, adnd2e.find(name), adnd2e.lookUp));
    expect(lost).toEqual([]);
  });
});

it('2nd edition measures in yards, and rolls for part of a flight', () => {
  expect(spellAt(adnd2e.find('Fireball'), 14).report.range).toEqual({ value: 150, unit: 'yards' });
  expect(adnd2e.find('Fly').duration).toMatchObject({ base: 0, plus: 1, unit: 'turns', dice: '1d6' });
});
