// Where a campaign keeps its own rules for one ruleset.
import type { Ruleset } from '../api/rulesets.js';
import { useSeat } from '../api/seat.js';

export const HOUSE = '/v1/campaigns/{campaignId}/rulesets/{ruleset}';

/** `list` is the path of a list such as its spells, and `one` gives the options that reach an item of it. */
export function useHouse({ id }: Ruleset) {
  const { client, patient, path } = useSeat();
  const list = { ...path, ruleset: id };
  return { client, patient, list, one: (name: string) => ({ params: { path: { ...list, name } } }) };
}
