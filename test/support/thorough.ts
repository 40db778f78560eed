// Some tests repeat one check over many cases. `npm test` tries a fixed share of them, and CI tries all.
export const THOROUGH = process.env.THOROUGH === '1';

/** Every case if THOROUGH, and otherwise one in `step`, but never none. Tests that pass different turns get different cases. */
export function oneIn<Case>(step: number, cases: Case[], turn: number): Case[] {
  const first = turn % Math.min(step, cases.length);
  return THOROUGH ? cases : cases.filter((_, index) => index % step === first);
}
