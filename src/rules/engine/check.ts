import type { Breakdown, Check, RolledCheck } from '../../../schemas/result.js';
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
