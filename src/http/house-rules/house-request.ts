import type { Draft } from '../../store/draft.js';

/** The house rules that a request's path names. */
export const houseIn = (draft: Draft, params: { ruleset: string }) =>
  draft.houseRules(draft.registry.get(params.ruleset));
