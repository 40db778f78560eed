import type { Options } from './options.js';
// How far a roll beats or misses the target.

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

function successBy(margin: number, options: Options): Outcome {
  if (margin >= options.seriousSuccessMargin) return 'serious-success';
  if (margin >= options.mediumSuccessMargin) return 'medium-success';
  return margin >= options.lightSuccessMargin ? 'light-success' : 'success';
}

function failureBy(miss: number, options: Options): Outcome {
  if (miss > options.seriousFailureMargin) return 'serious-failure';
  if (miss > options.mediumFailureMargin) return 'medium-failure';
  return miss > options.lightFailureMargin ? 'light-failure' : 'failure';
}

/** A caster who is `felled` during the casting fails at best. */
export function outcomeOf(margin: number, felled: boolean, options: Options): Outcome {
  if (margin >= 0 && !felled) return successBy(margin, options);
  return failureBy(options.inclusiveFailureBands ? 1 - margin : -margin, options);
}
