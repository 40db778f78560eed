import type { Breakdown, Check, RolledCheck } from '../../../schemas/result.js';
import type { Verdict } from './action.js';
import { d20 } from './dice.js';
import type { Rolling } from './roller.js';

export const rollOver = (target: Breakdown, bonus: Breakdown): Check => ({ kind: 'roll-over', target, bonus });

export const rollUnder = (target: Breakdown): Check => ({ kind: 'roll-under', target });

export const shiftCheck = (bonus: Breakdown): Check => ({ kind: 'shift', bonus });

/** Positive is good for the caster, and 0 is just enough. */
export function marginOf({ kind, target, bonus }: Check, natural: number): number {
  const total = natural + (bonus?.total ?? 0);
  return kind === 'roll-under' ? (target?.total ?? 0) - total : total - (target?.total ?? 0);
}

export function rolledCheck(check: Check, natural: number): RolledCheck {
  const { kind, target, bonus } = check;
  return { kind, natural, total: natural + (bonus?.total ?? 0), margin: marginOf(check, natural), target, bonus };
}

/** Decides a check that simply passes or fails, with no natural roll special. */
export const passOrFail =
  (check: Check, die = d20) =>
  (dice: Rolling<'check'>) => {
    const natural = dice.roll('check', die);
    const success = marginOf(check, natural) >= 0;
    return { outcome: success ? 'success' : 'failure', success, natural } as const;
  };

/** For an ill-fated caster: each lone d20 that shows a 20 is read as a 1. */
export const withTwentiesAsOnes =
  (decide: (dice: Rolling) => Verdict) =>
  (dice: Rolling): Verdict => {
    let illFated = false;
    const cursed: Rolling = {
      roll(id, rolled) {
        const total = dice.roll(id, rolled);
        if (total !== 20 || rolled.notation !== d20.notation) return total;
        illFated = true;
        return 1;
      },
      atMost: (id, rolled, limit) =>
        rolled.notation === d20.notation ? cursed.roll(id, rolled) <= limit : dice.atMost(id, rolled, limit),
    };
    const verdict = decide(cursed);
    return illFated ? { ...verdict, illFated } : verdict;
  };
