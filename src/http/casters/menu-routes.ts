// What a stored caster can cast now. The spells are tried outside the campaign's queue, so no cast waits for them.
import { keywordsOf, named, pascalCase, Shape, type TProperties } from '../../../schemas/build.js';
import { searchQuery } from '../../../schemas/page.js';
import { Menu } from '../../../schemas/result.js';
import { planAction } from '../../campaign/action-entry.js';
import type { Actor } from '../../campaign/actor.js';
import { breathing } from '../../campaign/breathe.js';
import { withoutSpell } from '../../rules/calculator/shapes.js';
import { castableMatches, inputFor, menuOf } from '../../rules/engine/menu.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import type { Draft } from '../../store/draft.js';
import type { Api } from '../api.js';
import { MENU_DESCRIPTION } from '../calculator/menu-route.js';
import { SpellList } from '../calculator/ruleset-routes.js';
import { requestIn } from './action-routes.js';
import { casterIn, casterRoute } from './caster-request.js';
import { storedActionShapes } from './shapes.js';

type InCampaign = { actor: Actor; params: { campaignId: string } };

export function storedMenuRoutes(api: Api, ruleset: Ruleset): void {
  const { url, params, tag } = casterRoute(ruleset);
  const name = pascalCase(ruleset.id);
  const cast = ruleset.operation('cast');
  const castFields = keywordsOf(storedActionShapes(ruleset, cast).request).properties as TProperties;

  /** Finding which secret spells a player knows would otherwise index a long list in one stretch. */
  const indexed = <Found>({ actor, params }: InCampaign, find: (draft: Draft) => Promise<Found>) =>
    api.run(actor, params.campaignId, async (draft) => {
      await breathing((await draft.houseRules(ruleset)).spellbook.indexing());
      return find(draft);
    });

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
      const { caster, house, input, aiming } = await indexed(request, (draft) =>
        requestIn(draft, request, ruleset, cast),
      );
      const plan = (spell: string) => planAction(caster, house, 'cast', inputFor(spell, input), aiming).planned;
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
      const { q, limit } = request.query;
      const { caster, house } = await indexed(request, (draft) => casterIn(draft, request, ruleset));
      const plain = cast.readInput({ spell: 'any' });
      const plan = (spell: string) => planAction(caster, house, 'cast', inputFor(spell, plain)).planned;
      return { items: await breathing(castableMatches(plan, house.spellbook, q, limit)) };
    },
  });
}
