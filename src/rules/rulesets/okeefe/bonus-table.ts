// What a cast gains when it beats its target by 10 or more.

import type { Aftermath } from '../../engine/aftermath.js';
import { d, d6 } from '../../engine/dice.js';
import type { SeenSpell } from '../../engine/spell.js';
import { counted } from '../../engine/words.js';
import { type Row, rollResults } from './escalation.js';
import { multiplyNextRecovery } from './fatigue.js';
import type { Sheet } from './sheet.js';
import { gainVigor } from './vigor.js';

/** What the results do to the spell itself. */
export interface Boons {
  /** The damage is this many times its maximum; left out, it is rolled. */
  timesMaximum?: number;
  timesDuration?: number;
  saveModifier?: number;
}

interface Blessed {
  aftermath: Aftermath<Sheet, 'bonus' | 'vigor'>;
  spell: SeenSpell;
  size: number;
  boons: Boons;
}

const ROWS: Row<Blessed>[] = [
  {
    steps: 2,
    apply(step, { aftermath: { sheet, dice }, size }) {
      const points = dice.roll('vigor', d(6, size));
      gainVigor(sheet, points);
      const gained = `He gains ${counted(points, 'temporary hit point')} for 24 hours`;
      if (step === 1) return `${gained}.`;
      sheet.vigorRounds = Math.max(sheet.vigorRounds, size);
      return `${gained}, and 1d6 more a round for ${counted(size, 'round')}.`;
    },
  },
  {
    steps: 2,
    fits: ({ spell }) => spell.damage !== undefined,
    apply(step, { boons }) {
      boons.timesMaximum = step;
      return step === 1 ? 'Its dice count at their maximum.' : 'Its dice count at twice their maximum.';
    },
  },
  {
    steps: 2,
    fits: ({ spell }) => spell.duration !== undefined,
    apply(step, { boons }) {
      boons.timesDuration = 2 * step;
      return `It lasts ${2 * step} times as long.`;
    },
  },
  {
    steps: 2,
    fits: ({ spell }) => spell.save,
    apply(step, { boons }) {
      boons.saveModifier = -5 * step;
      return `It is ${5 * step} harder to save against.`;
    },
  },
  {
    steps: 2,
    apply(step, { aftermath }) {
      multiplyNextRecovery(aftermath.sheet, 2 * step);
      return `Next round he sheds fatigue ${2 * step} times as fast.`;
    },
  },
  {
    steps: 2,
    fits: ({ spell }) => spell.affectsCreatures,
    apply: (step) => `It affects twice the creatures or hit dice${step === 1 ? '' : ', up to twice the usual level'}.`,
  },
];

export const bonusRolls = { bonus: d6, vigor: d6 };

export function rollBonuses(
  aftermath: Aftermath<Sheet, 'bonus' | 'vigor'>,
  results: number,
  spell: SeenSpell,
  size: number,
): Boons {
  const boons: Boons = {};
  rollResults({ id: 'bonus', die: bonusRolls.bonus, rows: ROWS }, results, { aftermath, spell, size, boons });
  return boons;
}
