// What a cast from memory uses up: a wizard's memorized spell, or a sorcerer's or bard's slot.

import { memoryWithout } from '../../engine/memory.js';
import type { Scene } from '../../engine/scene.js';
import type { SeenSpell } from '../../engine/spell.js';
import { refuse } from '../../problems.js';
import { listsSpell } from '../../spells/names.js';
import { dailySlots } from './pools.js';
import { type Sheet, SLOT_LEVELS } from './sheet.js';

/** The lowest free slot of the spell's level or above. */
function withSlotUsed(sheet: Sheet, level: number): Partial<Sheet> {
  const slots = dailySlots(sheet);
  for (const key of SLOT_LEVELS.slice(level, slots.length)) {
    const { base = 0, bonus = 0 } = slots[Number(key)] ?? {};
    const used = sheet.slotsUsed[key] ?? 0;
    if (used < base + bonus) return { slotsUsed: { ...sheet.slotsUsed, [key]: used + 1 } };
  }
  return refuse(
    'not-available',
    `This level ${sheet.level} ${sheet.class} has no free slot of level ${level} or higher. Sleep brings them back.`,
  );
}

/** The fields that change when a spell is spent from memory: none for a caster who is not tracked. */
export function spentFromMemory({ sheet, lookUp }: Scene<Sheet>, spell: SeenSpell): Partial<Sheet> | undefined {
  const { memorized, known } = sheet;
  if (sheet.class === 'wizard') return memorized && { memorized: memoryWithout(memorized, spell, lookUp) };
  if (!known) return undefined;
  if (!listsSpell(known, spell, lookUp)) refuse('not-available', `The caster does not know ${spell.name}.`);
  return withSlotUsed(sheet, spell.level);
}
