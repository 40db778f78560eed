// What the rulesets say of themselves, their spell lists and their pools.
import { pascalCase } from '../../../schemas/build.js';
import { RulesetDescription, RulesetInfo } from '../../../schemas/description.js';
import { Listing, searchQuery } from '../../../schemas/page.js';
import { Spell } from '../../../schemas/spell.js';
import { breathing } from '../../campaign/breathe.js';
import { type Json, written } from '../../campaign/json.js';
import { calculatorOf } from '../../rules/calculator/calculator.js';
import { descriptionOf, infoOf } from '../../rules/calculator/describe.js';
import { poolsRequestShape, poolsResultShape } from '../../rules/calculator/shapes.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import type { Api } from '../api.js';
import { rulesetUrl, TAGS } from '../paths.js';

export const SpellList = Listing('SpellList', Spell, 'Spells, the best match first.');

/** A reply that never changes is written once, when it is first asked for. */
function writtenOnce<Value extends object>(make: () => Value): () => Json<Value> {
  let json: Json<Value> | undefined;
  return () => (json ??= written(make()));
}

export function rulesetListRoute(api: Api): void {
  api.route({
    url: '/v1/rulesets',
    id: 'listRulesets',
    tag: TAGS.service,
    summary: 'List the rulesets',
    access: 'open',
    reply: Listing('RulesetList', RulesetInfo, 'The magic systems that this server plays.'),
    handle: writtenOnce(() => ({ items: api.services.registry.all.map(infoOf) })),
  });
}

export function rulesetRoutes(api: Api, ruleset: Ruleset): void {
  const url = rulesetUrl(ruleset);
  const name = pascalCase(ruleset.id);
  const shared = { tag: ruleset.id, access: 'open' } as const;

  api.route({
    ...shared,
    url,
    id: `describe${name}`,
    summary: 'Read its author, actions, options, tables, rulings and schemas',
    reply: RulesetDescription,
    handle: writtenOnce(() => descriptionOf(ruleset)),
  });

  api.route({
    ...shared,
    url: `${url}/spells`,
    id: `list${name}Spells`,
    summary: 'Search the built-in spells',
    query: searchQuery,
    reply: SpellList,
    handle: ({ query: { q, limit } }) => ({ items: ruleset.spellbook.search(q, limit) }),
  });

  api.route({
    ...shared,
    method: 'POST',
    url: `${url}/pools`,
    id: `calculate${name}Pools`,
    summary: "Calculator: compute a sheet's pools",
    body: poolsRequestShape(ruleset),
    validatesOwnBody: true,
    example: { sheet: ruleset.example.sheet },
    reply: poolsResultShape(ruleset),
    errors: [422],
    handle: ({ body }) => breathing(calculatorOf(ruleset).pools(body)),
  });
}
