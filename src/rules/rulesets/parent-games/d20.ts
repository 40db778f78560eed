// Numbers from the d20 3.5 System Reference Document: Open Game Content (see OGL.md).
import { SLOTS } from './d20-slots.js';

export type ClassName = keyof typeof SLOTS;

export const abilityModifier = (score: number): number => Math.floor((score - 10) / 2);

export const saveDc = (spellLevel: number, ability: number): number => 10 + spellLevel + abilityModifier(ability);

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
