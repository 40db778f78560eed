// Finding casters, whatever their ruleset.
import { Name, optional, Text, withExample } from '../../../schemas/build.js';
import { Id } from '../../../schemas/campaign.js';
import { UserId } from '../../../schemas/entry.js';
import { pageQuery } from '../../../schemas/page.js';
import { isGm, owns } from '../../campaign/actor.js';
import { breathe } from '../../campaign/breathe.js';
import { requireVisible } from '../../campaign/permissions.js';
import { pageOfCasters } from '../../store/casters.js';
import type { Api } from '../api.js';
import { CAMPAIGN, campaignParams, TAGS } from '../paths.js';
import { CasterPage, ListedCaster } from './shapes.js';
import { listedCaster, shownName } from './shown-casters.js';

export function casterListRoutes(api: Api): void {
  const { store, registry } = api.services;
  const shared = { tag: TAGS.campaigns, access: 'players' } as const;

  api.read({
    ...shared,
    url: `${CAMPAIGN}/casters`,
    id: 'listCasters',
    summary: 'List the casters',
    description:
      'A player gets their own casters whole, and the names of the others that are not hidden. A page of very large sheets may end before `limit`.',
    params: campaignParams,
    query: {
      id: optional(Id('Only the caster with this id, whatever its ruleset.')),
      ruleset: optional(Id('Only casters of this ruleset.')),
      ownerId: optional(UserId("Only this player's casters. A player can ask only for their own.")),
      name: optional(Name('Only casters of this name, in any letter case.')),
      q: optional(Text(200, 'Only casters whose name holds this text.')),
      ...pageQuery(100),
    },
    reply: CasterPage,
    prepare: ({ actor, params, query }) => pageOfCasters(store, params.campaignId, actor, query),
    async work(draft, { query: { ruleset } }, { casters, next }) {
      // A misspelt ruleset is a 404, not an empty page.
      if (ruleset && casters.length === 0) registry.get(ruleset);
      const items = [];
      for (const caster of casters) {
        items.push('sheet' in caster ? await listedCaster(draft, caster) : shownName(draft.campaign.id, caster));
        await breathe();
      }
      return { body: { items, next } };
    },
  });

  api.read({
    ...shared,
    url: `${CAMPAIGN}/casters/:casterId`,
    id: 'findCaster',
    summary: 'Find a caster by its id alone',
    description: "Its `url` is where it acts. Of another's caster, a player gets only the name.",
    params: { ...campaignParams, casterId: withExample(Id("The caster's id."), registry.all[0]?.example.id) },
    reply: ListedCaster,
    async work(draft, { actor, params: { campaignId, casterId } }) {
      const caster = requireVisible(actor, casterId, await draft.caster(casterId));
      if (!isGm(actor) && !owns(actor, caster)) return { body: shownName(campaignId, caster) };
      return { etag: caster.seq, body: await listedCaster(draft, caster) };
    },
  });
}
