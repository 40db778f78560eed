// What a caster's memory holds, and filling it for the day.

import { described, optional, Shape } from '../../../../schemas/build.js';
import { Pool } from '../../../../schemas/result.js';
import { breakdown, term } from '../../engine/breakdown.js';
import { countByLevel, memorize, spellsToMemorize } from '../../engine/memory.js';
import type { SeenSpell } from '../../engine/spell.js';
import { requireRested } from '../../engine/time.js';
import { counted } from '../../engine/words.js';
import { refuse } from '../../problems.js';
import { dailySlots, spellOf } from './classes.js';
import { defineAction, type Sheet } from './sheet.js';

export const Pools = Shape(
  {
    memory: optional(
      described(Pool, 'For a tracked caster: the spells in memory, against the slots. No `max` with `maxSpellLevel`.'),
    ),
  },
  'The pools of an `enervation` caster.',
);

export function poolsOf(sheet: Sheet) {
  const { memorized, maxSpellLevel } = sheet;
  if (!memorized) return {};
  if (maxSpellLevel !== undefined) return { memory: { current: memorized.length } };
  const terms = dailySlots(sheet).map((slots, index) => term(`level${index + 1}`, `Level ${index + 1} slots`, slots));
  return { memory: { current: memorized.length, max: breakdown(terms) } };
}

function slotsAt(sheet: Sheet, spellLevel: number): number {
  const { maxSpellLevel } = sheet;
  if (spellLevel === 0) return Infinity;
  if (maxSpellLevel === undefined) return dailySlots(sheet)[spellLevel - 1] ?? 0;
  return spellLevel <= maxSpellLevel ? Infinity : 0;
}

function requireWithinSlots(sheet: Sheet, spells: SeenSpell[]): void {
  for (const [level, count] of countByLevel(spells)) {
    const slots = slotsAt(sheet, level);
    if (count > slots)
      refuse(
        'too-many-spells',
        `The caster has ${counted(slots, 'slot')} of level ${level}, too few for ${counted(count, 'spell')}.`,
        { field: 'spells' },
      );
  }
}

export const prepare = defineAction({
  summary: "Memorize the day's spells",
  description:
    'Replaces `memorized`, within the slots of each level; cantrips take none. It needs a night of sleep since the last time.',
  input: { spells: spellsToMemorize },
  example: { input: { spells: ['Magic Missile', 'Magic Missile', 'Sleep', 'Web', 'Invisibility'] } },

  plan(scene, input) {
    requireRested(scene.sheet.rested);
    const spells = input.spells.map((ref) => spellOf(scene.sheet, scene.spell(ref)));
    requireWithinSlots(scene.sheet, spells);
    return {
      apply({ sheet }) {
        memorize(sheet, spells);
        return `${counted(spells.length, 'spell')} memorized`;
      },
    };
  },
});
