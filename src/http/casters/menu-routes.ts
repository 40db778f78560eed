// What a stored caster can cast now. The spells are tried outside the campaign's queue, so no cast waits for them.
import { keywordsOf, named, pascalCase, Shape, type TProperties } from '../../../schemas/build.js';
import { searchQuery } from '../../../schemas/page.js';
import { Menu } from '../../../schemas/result.js';
import { planAction } from '../../campaign/action-entry.js';
import { breathing } from '../../campaign/breathe.js';
import { withoutSpell } from '../../rules/calculator/shapes.js';
import { castableAmong, menuOf } from '../../rules/engine/menu.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import type { Api } from '../api.js';
import { MENU_DESCRIPTION } from '../calculator/menu-route.js';
import { SpellList } from '../calculator/ruleset-routes.js';
import { requestIn } from './action-routes.js';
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
      const { caster, house, input, aiming } = await api.run(request.actor, request.params.campaignId, (draft) =>
        requestIn(draft, request, ruleset, cast),
      );
      const plan = (spell: string) => planAction(caster, house, 'cast', { ...input, spell }, aiming).planned;
      return breathing(menuOf(plan, house.spellbook));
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
      const plain = cast.readInput({ spell: 'any' });
      const plan = (spell: string) => planAction(caster, house, 'cast', { ...plain, spell }).planned;
      const matches = house.spellbook.search(query.q, Infinity);
      return { items: await breathing(castableAmong(plan, matches, query.limit)) };
    },
  });
}
