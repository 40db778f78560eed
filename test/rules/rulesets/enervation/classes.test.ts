import { describe, expect, it } from 'vitest';
import { refusalOf, termsOf } from '../../../support/calculator.js';
import { act, castAt, ofLevel, pools, preview } from './support.js';

const spellOf = (sheet, spell) => preview('cast', { level: 9, ...sheet }, { spell }).spell;

it.each([
  [{ class: 'magic-user', level: 21 }, [6, 6, 5, 5, 5, 5, 4, 4, 2]],
  [{ class: 'cleric', level: 5 }, [3, 3, 1]],
  [{ class: 'cleric', level: 30 }, [9, 9, 9, 9, 9, 8, 3]],
  [{ class: 'druid', level: 1 }, [2]],
  [{ class: 'druid', level: 20 }, [6, 6, 6, 6, 5, 4, 3]],
  [{ class: 'illusionist', level: 9 }, [5, 3, 3, 2]],
  [{ class: 'cleric', level: 5, wisdom: 13 }, [4, 3, 1]],
  [{ class: 'cleric', level: 5, wisdom: 18 }, [5, 5, 2]],
  [{ class: 'illusionist', level: 1, wisdom: 18 }, [1]],
])('%j has the slots %j', (sheet, slots) => {
  expect(Object.values(termsOf(pools({ ...sheet, memorized: [] }).memory.max))).toEqual(slots);
});

it.each([
  ['cleric', 3, 15],
  ['cleric', 4, 14],
  ['cleric', 18, 9],
  ['cleric', 19, 7],
  ['druid', 12, 11],
  ['druid', 20, 10],
  ['illusionist', 6, 10],
  ['magic-user', 21, 4],
])('a %s of level %i saves on %i', (name, level, save) => {
  const modifiers = [{ label: 'Ley line', value: 9 }];
  const outcome = (face) =>
    castAt(0, { class: name, level }, { spell: ofLevel(1), modifiers, dice: { save: [face] } }).outcome;
  expect([outcome(save - 1), outcome(save)]).toEqual(['stunned', 'overcharged']);
});

describe("a class's spells", () => {
  it('have its level and figures', () => {
    expect(spellOf({}, 'Fear')).toMatchObject({ level: 4, castingTime: { value: 4 } });
    expect(spellOf({ class: 'illusionist' }, 'Fear')).toMatchObject({ level: 3, castingTime: { value: 3 } });
  });

  it.each([
    ['magic-user', 'Cure Light Wounds'],
    ['cleric', 'Fireball'],
  ])('for a %s do not hold %s', (name, spell) => {
    expect(refusalOf(() => spellOf({ class: name }, spell))).toBe('not-on-class-list');
    expect(refusalOf(() => act('prepare', { level: 9, class: name }, { spells: [spell] }))).toBe('not-on-class-list');
  });

  it.each([
    [{ maxSpellLevel: 5 }, { cleric: 1 }],
    [{ maxSpellLevel: 5 }, { 'magic-user': 4 }],
    [{}, { wizard: 3, cleric: 3 }],
    [{}, { witch: 3 }],
    [{ class: 'druid' }, {}],
  ])('for %j hold a spell of %j at its own level', (sheet, classLevels) => {
    expect(spellOf(sheet, { ...ofLevel(2), classLevels }).level).toBe(2);
  });
});
