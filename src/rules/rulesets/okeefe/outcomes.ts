// How far a roll beats or misses the target.
import type { Options } from './sheet.js';

/** Each outcome, best first, and its number of results from the bonus or the bad table. */
export const RESULTS = {
  'serious-success': 3,
  'medium-success': 2,
  'light-success': 1,
  success: 0,
  failure: 0,
  'light-failure': 1,
  'medium-failure': 2,
  'serious-failure': 3,
};
export type Outcome = keyof typeof RESULTS;
export const OUTCOMES = Object.keys(RESULTS) as Outcome[];
export const MOST_RESULTS = RESULTS['serious-failure'];

function graded(by: number, kind: 'success' | 'failure'): Outcome {
  if (by >= 20) return `serious-${kind}`;
  if (by >= 15) return `medium-${kind}`;
  return by >= 10 ? `light-${kind}` : kind;
}

/** A caster who is `felled` during the casting fails at best. */
export function outcomeOf(margin: number, felled: boolean, { inclusiveFailureBands }: Options): Outcome {
  if (margin >= 0 && !felled) return graded(margin, 'success');
  return graded(inclusiveFailureBands ? -margin : -margin - 1, 'failure');
}
