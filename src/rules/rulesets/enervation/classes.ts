// What a caster's class gives: its spells, its slots and its save.

import { keyNamed } from '../../engine/names.js';
import { requireOnClassList, type SeenSpell, spellForClass } from '../../engine/spell.js';
import { OSRIC_CLASSES, wisdomSlots } from '../parent-games/osric.js';
import { CLASSES, type Sheet } from './sheet.js';

/** Slots a day, from 1st-level spells up to the highest level that the class reaches. */
export function dailySlots({ class: className, level, wisdom = 0 }: Sheet): number[] {
  const { slots, prays } = OSRIC_CLASSES[className];
  return slots(level).map((base, index) => base + (prays ? wisdomSlots(wisdom, index + 1) : 0));
}

export const highestSpellLevel = (sheet: Sheet): number =>
  sheet.maxSpellLevel ?? OSRIC_CLASSES[sheet.class].slots(sheet.level).length;

export const saveOf = (sheet: Sheet): number => sheet.saveVsSpell ?? OSRIC_CLASSES[sheet.class].save(sheet.level);

/**
 * The spell as the caster's class has it. Two things stand outside the four classes, and are taken as they are:
 * a magic-user's sheet with `maxSpellLevel`, which stands for any other class, and a spell written for another game's.
 */
export function spellOf({ class: className, maxSpellLevel }: Sheet, spell: SeenSpell): SeenSpell {
  const isMagicUser = className === 'magic-user';
  if (isMagicUser && maxSpellLevel !== undefined) return spell;
  const own = spellForClass(spell, className);
  if (own) return own;
  const isFor = (name: string) => keyNamed(spell.classLevels ?? {}, name) !== undefined;
  const isOpen = !CLASSES.some(isFor) || (isMagicUser && ['wizard', 'mage', 'magic user'].some(isFor));
  return isOpen ? spell : requireOnClassList(spell, className);
}
