// Some tests repeat one check over many cases. `npm test` tries a fixed share of them, and CI tries all.
import { ok } from 'node:assert';

export const THOROUGH = process.env.THOROUGH === '1';

/** Every case if THOROUGH, and otherwise one in `step`, but never none. Another `turn` gets other cases. */
export function oneIn<Case>(step: number, cases: Case[], turn: number): Case[] {
  const first = turn % Math.min(step, cases.length);
  ok(first >= 0, 'There is no case to try.');
  return THOROUGH ? cases : cases.filter((_, index) => index % step === first);
}
