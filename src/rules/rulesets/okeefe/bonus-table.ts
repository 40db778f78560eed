// What a cast gains when it beats its target by 10 or more.

import type { Aftermath } from '../../engine/aftermath.js';
import { d, d6 } from '../../engine/dice.js';
import { allowsSave, type SeenSpell } from '../../engine/spell.js';
import { counted, timesInWords } from '../../engine/words.js';
import { type Row, rollResults } from './escalation.js';
import { multiplyNextRecovery } from './fatigue.js';
import type { Options } from './options.js';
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
  options: Options;
  boons: Boons;
}

const ROWS: Row<Blessed>[] = [
  {
    steps: 2,
    apply(step, { aftermath: { sheet, dice }, size, options }) {
      const points = dice.roll('vigor', d(6, size * options.vigorDicePerPower));
      gainVigor(sheet, options, points);
      const gained = `The caster gains ${counted(points, 'temporary hit point')} for ${counted(options.vigorHours, 'hour')}`;
      if (step === 1) return `${gained}.`;
      const rounds = size * options.vigorRoundsPerPower;
      sheet.vigorRounds = Math.max(sheet.vigorRounds, rounds);
      return `${gained}, and 1d6 more a round for ${counted(rounds, 'round')}.`;
    },
  },
  {
    steps: 2,
    fits: ({ spell }) => spell.damage !== undefined,
    apply(step, { boons, options }) {
      boons.timesMaximum = step === 1 ? 1 : options.bonusDamageFactor;
      return step === 1
        ? 'Its dice count at their maximum.'
        : `Its dice count at ${timesInWords(boons.timesMaximum)} their maximum.`;
    },
  },
  {
    steps: 2,
    fits: ({ spell }) => spell.duration !== undefined,
    apply(step, { boons, options }) {
      boons.timesDuration = options.bonusDurationFactor * step;
      return `It lasts ${boons.timesDuration} times as long.`;
    },
  },
  {
    steps: 2,
    fits: ({ spell }) => allowsSave(spell),
    apply(step, { boons, options }) {
      boons.saveModifier = -options.bonusSavePenalty * step;
      return `It is ${options.bonusSavePenalty * step} harder to save against.`;
    },
  },
  {
    steps: 2,
    apply(step, { aftermath, options }) {
      multiplyNextRecovery(aftermath.sheet, options.bonusRecoveryFactor * step);
      return `Next round the caster sheds fatigue ${options.bonusRecoveryFactor * step} times as fast.`;
    },
  },
  {
    steps: 2,
    fits: ({ spell }) => spell.affectsCreatures,
    apply(step, { options }) {
      const times = timesInWords(options.bonusCreaturesFactor);
      return `It affects ${times} the creatures or hit dice${step === 1 ? '' : `, up to ${times} the usual level`}.`;
    },
  },
];

export const bonusRolls = { bonus: d6, vigor: d6 };

export function rollBonuses(
  aftermath: Aftermath<Sheet, 'bonus' | 'vigor'>,
  results: number,
  spell: SeenSpell,
  size: number,
  options: Options,
): Boons {
  const boons: Boons = {};
  rollResults({ id: 'bonus', die: bonusRolls.bonus, rows: ROWS }, results, { aftermath, spell, size, options, boons });
  return boons;
}
