// Casters and their results, as replies show them.
import type { EntryRef } from '../../../schemas/entry.js';
import type { Pool, Report } from '../../../schemas/result.js';
import { inSecret } from '../../campaign/actor.js';
import { type Caster, type CasterRecord, isPlayable } from '../../campaign/caster.js';
import type { HouseRules } from '../../campaign/house-rules.js';
import { type Json, joined, written } from '../../campaign/json.js';
import { followUpsOf } from '../../rules/engine/follow-ups.js';
import { lastActedInSecret } from '../../store/caster-history.js';
import type { CasterName } from '../../store/casters.js';
import type { Draft } from '../../store/draft.js';
import { campaignUrl } from '../paths.js';

export const shownName = (campaignId: string, { id, name, rulesetId }: CasterName) => ({
  id,
  ruleset: rulesetId,
  name,
  url: `${campaignUrl(campaignId)}/casters/${rulesetId}/${id}`,
});

type AnySheet = Record<string, unknown>;

export const sheetAndPools = ({ ruleset, sheet }: Caster, house: HouseRules) => ({
  sheet: sheet as object as AnySheet,
  pools: ruleset.pools(sheet, house.rulebook.options) as Record<string, Pool>,
});

function shownProfile(draft: Draft, caster: CasterRecord) {
  const { ownerId = null, hidden, meta } = caster;
  return { ...shownName(draft.campaign.id, caster), ownerId, hidden, meta };
}

export async function shownCaster(draft: Draft, caster: Caster) {
  const house = await draft.houseRules(caster.ruleset);
  const open = followUpsOf(caster.ruleset, caster.sheet, house.rulebook);
  const areSecret = open.length > 0 && (await lastActedInSecret(draft, caster));
  return {
    ...shownProfile(draft, caster),
    ...sheetAndPools(caster, house),
    followUps: areSecret ? open.map(inSecret) : open,
  };
}

/** Also one whose ruleset is not loaded. */
export const listedCaster = async (draft: Draft, caster: CasterRecord) =>
  isPlayable(caster)
    ? shownCaster(draft, caster)
    : { ...shownProfile(draft, caster), sheet: caster.sheet as AnySheet, pools: {}, followUps: [], unavailable: true };

/** The reply to an action, around the text of its result that the entry was made with. */
export function shownAction<Rest extends { entry: EntryRef }>(
  result: Json<Report>,
  caster: Caster,
  house: HouseRules,
  rest: Rest,
) {
  return joined(result, written(Object.assign(sheetAndPools(caster, house), rest)));
}
