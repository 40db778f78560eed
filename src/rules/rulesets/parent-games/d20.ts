// Numbers from the d20 3.5 System Reference Document: Open Game Content (see OGL.md).
import { slotTable } from './slots.js';

const CLERIC =
  '31 42 421 532 5321 5332 64321 64332 644321 644332 6544321 6544332 65544321 65544332 655544321 655544332 6555544321 6555544332 6555554433 6555554444';
// Paladins and rangers have no cantrips, and no spells at all before level 4.
const PALADIN = '- - - 00 00 01 01 010 010 011 0110 0111 0111 02110 02111 02211 02221 03221 03332 03333';

/** Slots a day at a class level, from cantrips up. A 0 is a level reached with bonus slots only. */
const SLOTS = {
  wizard: slotTable(
    '31 42 421 432 4321 4332 44321 44332 444321 444332 4444321 4444332 44444321 44444332 444444321 444444332 4444444321 4444444332 4444444433 4444444444',
  ),
  sorcerer: slotTable(
    '53 64 65 663 664 6653 6664 66653 66664 666653 666664 6666653 6666664 66666653 66666664 666666653 666666664 6666666653 6666666664 6666666666',
  ),
  bard: slotTable(
    '2 30 31 320 331 332 3320 3331 3332 33320 33331 33332 333320 433331 443332 4443320 4444331 4444432 4444443 4444444',
  ),
  cleric: slotTable(CLERIC),
  druid: slotTable(CLERIC),
  paladin: slotTable(PALADIN),
  ranger: slotTable(PALADIN),
};
export type ClassName = keyof typeof SLOTS;

export const abilityModifier = (score: number): number => Math.floor((score - 10) / 2);

/** −1 for a class that has no spells yet. */
export const highestSpellLevel = (name: ClassName, level: number): number => SLOTS[name](level).length - 1;

/** For each spell level that the class reaches, from cantrips up: its own slots, and those from its ability. */
export function slotsPerDay(name: ClassName, level: number, ability: number): { base: number; bonus: number }[] {
  const modifier = abilityModifier(ability);
  return SLOTS[name](level).map((base, spellLevel) => ({
    base,
    bonus: spellLevel >= 1 && spellLevel <= modifier ? 1 + Math.floor((modifier - spellLevel) / 4) : 0,
  }));
}
