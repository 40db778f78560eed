// What the routes under a caster's URL share.
import type { IncomingHttpHeaders } from 'node:http';
import { withExample } from '../../../schemas/build.js';
import { Id } from '../../../schemas/campaign.js';
import type { Actor } from '../../campaign/actor.js';
import { requireOwn } from '../../campaign/permissions.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import type { Draft } from '../../store/draft.js';
import { requireMatch } from '../conditional.js';
import { CAMPAIGN, campaignParams } from '../paths.js';

export const casterRoute = (ruleset: Ruleset) => ({
  url: `${CAMPAIGN}/casters/${ruleset.id}/:casterId`,
  params: { ...campaignParams, casterId: withExample(Id("The caster's id."), ruleset.example.id) },
  tag: ruleset.id,
});

export interface CasterRequest {
  actor: Actor;
  params: { casterId: string };
  headers: IncomingHttpHeaders;
}

/** The caster that a request names, if its actor may act for it and its `If-Match` holds, and its house rules. */
export async function casterIn(
  draft: Draft,
  { actor, params: { casterId }, headers }: CasterRequest,
  ruleset: Ruleset,
) {
  const caster = requireOwn(actor, casterId, await draft.caster(casterId), ruleset.id);
  requireMatch(headers, caster.seq, caster.name);
  return { caster, house: (await draft.houseRules(ruleset)).seenBy(actor, caster.sheet) };
}
