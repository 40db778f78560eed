// Spells that are memorized for the day, and forgotten as they are cast.
import { List, MAX_LIST, optional, SpellName, state } from '../../../schemas/build.js';
import { SpellRef } from '../../../schemas/spell.js';
import { refuse } from '../problems.js';
import { indexOfSpell, type LookUp } from '../spells/names.js';
import type { SeenSpell } from './spell.js';

export const memorizedField = optional(
  state(
    List(
      SpellName("A spell's name."),
      MAX_LIST,
      'Spells in memory; one may stand twice. Left out, memory is not tracked.',
    ),
  ),
);

export const spellsToMemorize = List(
  SpellRef,
  MAX_LIST,
  'Every spell for the day; a spell named twice is memorized twice.',
);

/** The memory without one copy of a spell. Refuses a spell that is not in it. */
export function memoryWithout(memorized: readonly string[], spell: SeenSpell, lookUp: LookUp): readonly string[] {
  const index = indexOfSpell(memorized, spell, lookUp);
  if (index < 0) refuse('not-available', `${spell.name} is not in the caster's memory. Prepare it first.`);
  return memorized.toSpliced(index, 1);
}

export function memorize(
  sheet: { memorized?: readonly string[]; rested: boolean },
  spells: readonly SeenSpell[],
): void {
  sheet.memorized = spells.map(({ name }) => name);
  sheet.rested = false;
}

/** How many of the spells are of each level. */
export function countByLevel(spells: readonly { level: number }[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { level } of spells) counts.set(level, (counts.get(level) ?? 0) + 1);
  return counts;
}
