import { described, eachOptional, Shape, type Static, titled } from '../../../../schemas/build.js';
import { Pool } from '../../../../schemas/result.js';
import { breakdown, poolLess, single, term } from '../../engine/breakdown.js';
import { capitalised } from '../../engine/words.js';
import { slotsPerDay } from '../parent-games/d20.js';
import { type Sheet, SLOT_LEVELS } from './sheet.js';

export const Pools = Shape(
  {
    vitality: described(Pool, 'Every cast costs its level in vitality.'),
    ...eachOptional(
      SLOT_LEVELS.map((level) => `slots${level}` as const),
      (id) =>
        titled(
          `Level ${id.at(-1)} slots`,
          described(Pool, `Slots of level ${id.at(-1)}, for a tracked sorcerer or bard who reaches it.`),
        ),
    ),
  },
  'The pools of a `spellcraft` caster.',
);

export const vitalityPool = ({ vitality, vitalitySpent }: Sheet) =>
  poolLess(single('base', 'Vitality at full', vitality), vitalitySpent);

export const castingAbility = (sheet: Sheet) => (sheet.class === 'wizard' ? 'intelligence' : 'charisma');

/** Slots a day, from cantrips up to the highest level that the caster reaches. */
export const dailySlots = (sheet: Sheet) => slotsPerDay(sheet.class, sheet.level, sheet[castingAbility(sheet)]);

export function poolsOf(sheet: Sheet) {
  const pools: Static<typeof Pools> = { vitality: vitalityPool(sheet) };
  if (sheet.class === 'wizard' || !sheet.known) return pools;
  const slots = dailySlots(sheet);
  const classLabel = `${capitalised(sheet.class)} ${sheet.level}`;
  for (const level of SLOT_LEVELS) {
    const slot = slots[Number(level)];
    if (!slot) break;
    const max = breakdown([
      term('base', classLabel, slot.base),
      slot.bonus > 0 && term('charisma', `Charisma ${sheet.charisma}`, slot.bonus),
    ]);
    pools[`slots${level}`] = poolLess(max, sheet.slotsUsed[level] ?? 0);
  }
  return pools;
}
