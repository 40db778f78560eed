// What the routes under a caster's URL share.
import type { IncomingHttpHeaders } from 'node:http';
import { withExample } from '../../../schemas/build.js';
import { Id } from '../../../schemas/campaign.js';
import type { Actor } from '../../campaign/actor.js';
import { requireCaster } from '../../campaign/permissions.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import type { Draft } from '../../store/draft.js';
import { requireMatch } from '../conditional.js';
import { CAMPAIGN, campaignParams } from '../paths.js';

export const casterRoute = (ruleset: Ruleset) => ({
  url: `${CAMPAIGN}/casters/${ruleset.id}/:casterId`,
  params: { ...campaignParams, casterId: withExample(Id("The caster's id."), ruleset.example.id) },
  tag: ruleset.id,
});

interface CasterRequest {
  actor: Actor;
  params: { casterId: string };
  headers: IncomingHttpHeaders;
}

/** The caster that a request names, if its actor may have him and its `If-Match` holds, and the rules that he plays by. */
export async function casterIn(
  draft: Draft,
  { actor, params: { casterId }, headers }: CasterRequest,
  ruleset: Ruleset,
) {
  const caster = requireCaster(actor, casterId, await draft.caster(casterId), ruleset);
  requireMatch(headers, caster.seq);
  return { caster, rules: await draft.houseRules(ruleset) };
}
