import { describe, expect, it } from 'vitest';
import { problemOf, refusalOf } from '../../../support/calculator.js';
import { caster, customClass, previewCast, spellOfLevel, wizard } from './support.js';

const refusal = (sheet, inputs) => refusalOf(() => previewCast(sheet, inputs));
const castName = (sheet, inputs) => previewCast(sheet, inputs).spell.name;

describe('level-too-high', () => {
  // The class level at which each spell level arrives, from the 1st.
  it.each([
    ['wizard', [1, 3, 5, 7, 9, 11, 13, 15, 17]],
    ['cleric', [1, 3, 5, 7, 9, 11, 13, 15, 17]],
    ['druid', [1, 3, 5, 7, 9, 11, 13, 15, 17]],
    ['sorcerer', [1, 4, 6, 8, 10, 12, 14, 16, 18]],
    ['bard', [2, 4, 7, 10, 13, 16]],
    ['paladin', [4, 8, 11, 14]],
    ['ranger', [4, 8, 11, 14]],
  ])('a %s reaches spell levels at %j, and no more past level 20', (name, arrivals) => {
    for (let classLevel = 1; classLevel <= 25; classLevel++) {
      const sheet = caster({ [name]: classLevel });
      const highest = arrivals.filter((arrival) => arrival <= classLevel).length;
      if (highest) expect(previewCast(sheet, { spell: spellOfLevel(highest) }).spell.level).toBe(highest);
      expect(refusal(sheet, { spell: spellOfLevel(highest + 1) })).toBe('level-too-high');
    }
  });

  it('leaves a paladin 3 without even a cantrip', () => {
    expect(refusal(caster({ paladin: 3 }), { spell: spellOfLevel(0) })).toBe('level-too-high');
  });

  it("looks at the spell's own level, not at its metamagic", () => {
    expect(previewCast(wizard(1), { heighten: 1 }).spell).toMatchObject({ level: 1, effectiveLevel: 2 });
  });

  it('holds a custom class to its maxSpellLevel', () => {
    const sheet = caster({}, { classes: [customClass()] });
    expect(castName(sheet, { spell: spellOfLevel(3) })).toBe('Level 3');
    expect(refusal(sheet, { spell: spellOfLevel(4) })).toBe('level-too-high');
  });
});

describe('not-available', () => {
  const tracked = wizard(5, { spellLists: { wizard: [' WEB'] }, alwaysAvailable: ['sleep'] });

  it.each([
    ['on the list', 'Web'],
    ['always available', 'Sleep'],
  ])('allows a spell that is %s', (_, spell) => {
    expect(castName(tracked, { spell })).toBe(spell);
  });

  it('lets a class without a list cast any of its spells', () => {
    expect(castName(caster({ wizard: 5, cleric: 1 }, { spellLists: { wizard: [] } }), { spell: 'Bless' })).toBe(
      'Bless',
    );
  });

  it.each([
    ['a spell off the list', tracked, { spell: 'Fireball' }],
    ['any spell when the list is empty', wizard(5, { spellLists: { wizard: [] } }), {}],
    ['a barred spell, even one always available', { ...tracked, barred: ['SLEEP'] }, { spell: 'Sleep' }],
    ['a class that the caster lacks', wizard(5), { class: 'cleric' }],
    ['a class that does not cast', caster({ wizard: 5, monk: 5 }), { class: 'monk' }],
    ['a caster with no casting class', caster({ fighter: 5 }), {}],
    ['a spell off the list of a custom class', caster({}, { classes: [customClass()], spellLists: { hexer: [] } }), {}],
  ])('refuses %s', (_, sheet, inputs) => {
    expect(refusal(sheet, inputs)).toBe('not-available');
  });
});

describe('ability-too-low', () => {
  it.each([
    [0, [], 10],
    [3, [], 13],
    [1, ['quicken'], 15],
  ])('a level %i spell with %j needs %i', (level, metamagic, needed) => {
    const inputs = { spell: spellOfLevel(level), metamagic };
    expect(previewCast(wizard(9, { abilities: { intelligence: needed } }), inputs).spell.level).toBe(level);
    expect(refusal(wizard(9, { abilities: { intelligence: needed - 1 } }), inputs)).toBe('ability-too-low');
  });

  it.each([
    ['sorcerer', 'charisma'],
    ['bard', 'charisma'],
    ['cleric', 'wisdom'],
    ['druid', 'wisdom'],
    ['paladin', 'wisdom'],
    ['ranger', 'wisdom'],
  ])('a %s casts by %s', (name, ability) => {
    expect(refusal(caster({ [name]: 9 }, { abilities: { [ability]: 10 } }))).toBe('ability-too-low');
  });
});

describe('class levels of a spell', () => {
  it.each([
    ['cleric', 1],
    ['ranger', 2],
  ])('a %s has Cure Light Wounds at level %i', (name, level) => {
    const { spell, check } = previewCast(caster({ [name]: 10 }), { spell: 'Cure Light Wounds' });
    expect([spell.level, check.target.total]).toEqual([level, 5 + 2 * level]);
  });

  it('refuses a class that they do not name', () => {
    expect(refusal(wizard(9), { spell: 'Cure Light Wounds' })).toBe('not-on-class-list');
  });

  it('gives a custom class the spells that name it, and those of its castsAs', () => {
    const hexer = (castsAs) => caster({}, { classes: [customClass({ castsAs })] });
    const hex = spellOfLevel(5, { classLevels: { hexer: 2 } });
    expect(refusal(hexer(), { spell: 'Fireball' })).toBe('not-on-class-list');
    expect(previewCast(hexer(), { spell: hex }).spell.level).toBe(2);
    expect(previewCast(hexer('wizard'), { spell: 'Fireball' }).spell.level).toBe(3);
    expect(previewCast(hexer('wizard'), { spell: hex }).spell.level).toBe(2);
  });
});

describe('which class casts', () => {
  // The caster level tells them apart: 3 for the wizard and 7 for the cleric.
  it.each([
    ['the first on the sheet', {}, {}, 3],
    ['the one asked for', {}, { class: 'Cleric' }, 7],
    ['the next, when the level is too high', {}, { spell: spellOfLevel(3) }, 7],
    ['the next, when it is off the list', { spellLists: { wizard: [] } }, {}, 7],
    ['the next, when the ability is too low', { abilities: { intelligence: 11 } }, { heighten: 1 }, 7],
    ['the next, when the class lacks the spell', {}, { spell: 'Bless' }, 7],
  ])('%s', (_, fields, inputs, casterLevel) => {
    expect(previewCast(caster({ wizard: 3, cleric: 7 }, fields), inputs).spell.casterLevel).toBe(casterLevel);
  });

  it('never falls back from the one asked for', () => {
    const inputs = { class: 'wizard', spell: spellOfLevel(3) };
    expect(refusal(caster({ wizard: 3, cleric: 7 }), inputs)).toBe('level-too-high');
  });

  it('gives the reason of a class that has the spell, with the numbers', () => {
    expect(problemOf(() => previewCast(caster({ cleric: 9, wizard: 4 }), { spell: 'Fireball' }))).toMatchObject({
      code: 'level-too-high',
      message: 'Fireball is level 3; a wizard of level 4 reaches level 2.',
    });
  });
});

it('refuses burned-out in both traditions, even with an overdraw', () => {
  const sheet = caster({ wizard: 5, cleric: 5 }, { burnedOut: true });
  expect(refusal(sheet, { class: 'wizard', overdraw: {} })).toBe('burned-out');
  expect(refusal(sheet, { class: 'cleric', overdraw: {} })).toBe('burned-out');
});

describe('missing-component', () => {
  it.each(['V', 'S', 'M'])('refuses Fireball without %s', (component) => {
    expect(refusal(wizard(9), { spell: 'Fireball', lacking: [component] })).toBe('missing-component');
  });

  it.each([
    ['F', []],
    ['V', ['silent']],
    ['S', ['still']],
  ])('allows it without %s, given %j', (component, metamagic) => {
    expect(castName(wizard(9), { spell: 'Fireball', lacking: [component], metamagic })).toBe('Fireball');
  });

  it('still needs a hand for a silent spell', () => {
    expect(refusal(wizard(9), { lacking: ['S'], metamagic: ['silent'] })).toBe('missing-component');
  });
});

it('refuses sheet-full when a natural 1 could not be recorded', () => {
  const barred = Array.from({ length: 1000 }, (_, index) => `Lost ${index}`);
  expect(refusal(wizard(9, { barred }))).toBe('sheet-full');
});
