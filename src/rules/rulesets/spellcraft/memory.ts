// A wizard's memorized spells and a sorcerer's or bard's slots: using them, and the wizard's `prepare`.

import { MAX_SPELL_LEVEL } from '../../../../schemas/spell.js';
import { countByLevel, memorize, memoryWithout, spellsToMemorize } from '../../engine/memory.js';
import { hasName } from '../../engine/names.js';
import type { Scene } from '../../engine/scene.js';
import { requireOnClassList, type SeenSpell } from '../../engine/spell.js';
import { requireRested } from '../../engine/time.js';
import { counted } from '../../engine/words.js';
import { refuse } from '../../problems.js';
import { dailySlots } from './pools.js';
import { defineAction, type Sheet, SLOT_LEVELS } from './sheet.js';
import { requireInWriting, writingFields } from './writing.js';

function withSlotUsed(sheet: Sheet, known: readonly string[], { name, level }: SeenSpell): Partial<Sheet> {
  if (!hasName(known, name)) refuse('not-available', `The caster does not know ${name}.`);
  const key = SLOT_LEVELS[level];
  const slot = dailySlots(sheet)[level];
  if (!key || !slot) refuse('not-available', `A level ${sheet.level} ${sheet.class} has no slots of level ${level}.`);
  const used = sheet.slotsUsed[key] ?? 0;
  const slots = slot.base + slot.bonus;
  if (used >= slots)
    refuse('not-available', `The caster has no slot of level ${level} left: ${used} of ${slots} are used.`);
  return { slotsUsed: { ...sheet.slotsUsed, [key]: used + 1 } };
}

/** The fields that change when a spell is spent from memory: none for a caster who is not tracked. */
export function spentFromMemory({ sheet, lookUp }: Scene<Sheet>, spell: SeenSpell): Partial<Sheet> | undefined {
  if (sheet.class === 'wizard') return sheet.memorized && { memorized: memoryWithout(sheet.memorized, spell, lookUp) };
  return sheet.known && withSlotUsed(sheet, sheet.known, spell);
}

/** A lower spell may fill a higher slot, so the spells of each level and above must fit the slots of the same. */
function requireWithinSlots(sheet: Sheet, spells: SeenSpell[]): void {
  const slots = dailySlots(sheet);
  const counts = countByLevel(spells);
  let room = 0;
  let wanted = 0;
  for (let level = MAX_SPELL_LEVEL; level >= 0; level--) {
    const slot = slots[level];
    if (slot) room += slot.base + slot.bonus;
    wanted += counts.get(level) ?? 0;
    if (wanted > room) {
      refuse(
        'too-many-spells',
        `The caster has ${counted(room, 'slot')} of level ${level} or higher; got ${counted(wanted, 'spell')}.`,
      );
    }
  }
}

export const prepare = defineAction({
  summary: "Memorize a wizard's spells for the day",
  description:
    "Replaces `memorized`, from the caster's own book and the writing named. A lower spell may fill a higher slot. It needs a night of sleep since the last time.",
  input: {
    spells: spellsToMemorize,
    ...writingFields,
  },
  example: { input: { spells: ['Magic Missile', 'Magic Missile', 'Fireball'] } },

  plan(scene, input) {
    const { sheet } = scene;
    if (sheet.class !== 'wizard') refuse('not-available', `A ${sheet.class} does not prepare spells.`);
    requireRested(sheet.rested);
    const spells = input.spells.map((ref) => requireOnClassList(scene.spell(ref), sheet.class));
    requireInWriting(sheet, spells, input);
    requireWithinSlots(sheet, spells);
    return {
      apply(aftermath) {
        memorize(aftermath.sheet, spells);
        return `${counted(spells.length, 'spell')} prepared`;
      },
    };
  },
});
