// What a stored caster can cast now. The spells are tried outside the campaign's queue, so no cast waits for them.
import { keywordsOf, named, pascalCase, Shape, type TProperties } from '../../../schemas/build.js';
import { searchQuery } from '../../../schemas/page.js';
import { Menu } from '../../../schemas/result.js';
import { attemptOf } from '../../campaign/action-entry.js';
import { breathing } from '../../campaign/breathe.js';
import { requireMaySend } from '../../campaign/permissions.js';
import { withoutSpell } from '../../rules/calculator/shapes.js';
import { castableAmong, menuOf } from '../../rules/engine/menu.js';
import type { Input } from '../../rules/engine/operation.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import type { Api } from '../api.js';
import { MENU_DESCRIPTION } from '../calculator/menu-route.js';
import { SpellList } from '../calculator/ruleset-routes.js';
import { casterIn, casterRoute } from './caster-request.js';
import { storedActionShapes } from './shapes.js';

export function storedMenuRoutes(api: Api, ruleset: Ruleset): void {
  const { url, params, tag } = casterRoute(ruleset);
  const name = pascalCase(ruleset.id);
  const cast = ruleset.operation('cast');
  const castFields = keywordsOf(storedActionShapes(ruleset, cast).request).properties as TProperties;

  api.route({
    method: 'POST',
    url: `${url}/menu`,
    id: `get${name}CasterMenu`,
    tag,
    summary: 'List what can be cast, with odds and costs',
    description: MENU_DESCRIPTION,
    access: 'players',
    params,
    headers: ['If-Match'],
    body: named(`${name}MenuStoredRequest`, Shape(withoutSpell(castFields), 'The inputs of `cast` without `spell`.')),
    example: {},
    reply: Menu,
    async handle(request) {
      const input = request.body as object as Input;
      const { caster, house } = await api.run(request.actor, request.params.campaignId, async (draft) => {
        const found = await casterIn(draft, request, ruleset);
        requireMaySend(request.actor, draft.allows, cast, input);
        return found;
      });
      return breathing(menuOf(attemptOf(caster, house, 'cast', input), house.spellbook));
    },
  });

  api.route({
    url: `${url}/spells`,
    id: `list${name}CasterSpells`,
    tag,
    summary: 'Find spells that the caster could cast now',
    description: "From the campaign's list and the built-in one, for autocomplete.",
    access: 'players',
    params,
    query: searchQuery,
    reply: SpellList,
    async handle(request) {
      const { actor, params, query } = request;
      const { caster, house } = await api.run(actor, params.campaignId, (draft) => casterIn(draft, request, ruleset));
      const plainCast = attemptOf(caster, house, 'cast', cast.readInput({ spell: 'any' }));
      const matches = house.spellbook.search(query.q, Infinity);
      return { items: await breathing(castableAmong(plainCast, matches, query.limit)) };
    },
  });
}
