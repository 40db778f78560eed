// A wizard fills the day's slots: after a night of sleep, or later those that were left open.

import { MAX_SPELL_LEVEL } from '../../../../schemas/spell.js';
import { countByLevel, spellsToMemorize } from '../../engine/memory.js';
import { sameName } from '../../engine/names.js';
import { factOf, requireOnClassList, type SeenSpell } from '../../engine/spell.js';
import { requireRested } from '../../engine/time.js';
import { counted } from '../../engine/words.js';
import { refuse } from '../../problems.js';
import type { Options } from './options.js';
import { dailySlots } from './pools.js';
import { defineAction, type Prepared, type Sheet } from './sheet.js';
import { requireInWriting, writingFields } from './writing.js';

function requireIntelligence({ intelligence }: Sheet, options: Options, { name, level }: SeenSpell): void {
  const needed = options.intelligenceToPrepare + level;
  if (intelligence >= needed) return;
  refuse('ability-too-low', `${name} (level ${level}) needs intelligence ${needed}; the caster has ${intelligence}.`);
}

/** The spells that need an ordinary slot. A specialist's own slot of each level takes the highest spell that it can. */
function besidesSpecialty({ specialty }: Sheet, slotLevels: number, spells: readonly Prepared[]): readonly Prepared[] {
  if (!specialty) return spells;
  const left = spells.toSorted((a, b) => b.level - a.level);
  for (let slot = 0; slot < slotLevels; slot++) {
    const index = left.findIndex(({ level, school }) => school === specialty && level <= slot);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** A lower spell may fill a higher slot, so the spells of each level and above must fit the slots of the same. */
function overflowOf(sheet: Sheet, spells: readonly Prepared[]) {
  const slots = dailySlots(sheet);
  const counts = countByLevel(besidesSpecialty(sheet, slots.length, spells));
  let room = 0;
  let wanted = 0;
  for (let level = MAX_SPELL_LEVEL; level >= 0; level--) {
    const slot = slots[level];
    if (slot) room += slot.base + slot.bonus;
    wanted += counts.get(level) ?? 0;
    if (wanted > room) return { level, room, wanted };
  }
  return undefined;
}

function requireWithinSlots(sheet: Sheet, earlier: readonly Prepared[], spells: readonly SeenSpell[]): void {
  const overflow = overflowOf(sheet, [...earlier, ...spells]);
  if (!overflow) return;
  const { level, room, wanted } = overflow;
  const { specialty } = sheet;
  if (specialty) for (const spell of spells) factOf(spell, 'school');
  const has = `${counted(room, 'slot')} of level ${level} or higher${specialty ? `, besides those for ${specialty}` : ''}`;
  const since = earlier.length > 0 ? ', with those prepared earlier today' : '';
  refuse('too-many-spells', `The caster has ${has}, too few for ${counted(wanted, 'spell')}${since}.`, {
    field: 'spells',
  });
}

/** What already fills slots today. Refuses a caster who has not slept, unless a slot is open to the lowest spell. */
function preparedEarlier(sheet: Sheet, spells: readonly SeenSpell[]): readonly Prepared[] {
  if (sheet.rested) return [];
  const { preparedToday, specialty } = sheet;
  const level = Math.min(...spells.map((spell) => spell.level));
  const lowest = { level, school: spells.find((spell) => spell.school === specialty)?.school };
  requireRested(preparedToday !== undefined && spells.length > 0 && !overflowOf(sheet, [...preparedToday, lowest]));
  return preparedToday ?? [];
}

const asPrepared = ({ level, school }: SeenSpell): Prepared => (school ? { level, school } : { level });

export const prepare = defineAction({
  summary: "Memorize a wizard's spells for the day",
  description:
    "From the caster's own book and the writing named; Read Magic needs neither. After a night of sleep it replaces `memorized`. Later in the day it adds to it, in the slots that were left open. A lower spell may fill a higher slot.",
  input: { spells: spellsToMemorize, ...writingFields },
  example: { input: { spells: ['Magic Missile', 'Magic Missile', 'Fireball'] } },

  plan(scene, input) {
    const { sheet, options } = scene;
    if (sheet.class !== 'wizard') refuse('not-available', `A ${sheet.class} does not prepare spells.`);
    const spells = input.spells.map((ref) => requireOnClassList(scene.spell(ref), sheet.class));
    const earlier = preparedEarlier(sheet, spells);
    const toRead = spells.filter(({ name }) => !sameName(name, 'Read Magic'));
    requireInWriting(scene, toRead, input);
    requireWithinSlots(sheet, earlier, spells);
    for (const spell of spells) requireIntelligence(sheet, options, spell);
    const kept = sheet.rested ? [] : (sheet.memorized ?? []);
    return {
      apply({ sheet: after }) {
        after.memorized = [...kept, ...spells.map(({ name }) => name)];
        after.preparedToday = [...earlier, ...spells.map(asPrepared)];
        after.rested = false;
        return `${counted(spells.length, 'spell')} prepared${sheet.rested ? '' : ', in the slots left open'}`;
      },
    };
  },
});
