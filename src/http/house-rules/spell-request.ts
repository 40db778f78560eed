// What the routes of a campaign's own spells share.
import { Name, withExample } from '../../../schemas/build.js';
import type { Spell } from '../../../schemas/spell.js';
import type { HouseRules } from '../../campaign/house-rules.js';
import { indexKey } from '../../campaign/index-key.js';
import type { Registry } from '../../rules/registry.js';
import { CAMPAIGN, rulesetParams, TAGS } from '../paths.js';

export function spellRoute(registry: Registry, path = 'spells', exampleName = 'Frost Dart') {
  const url = `${CAMPAIGN}/rulesets/:ruleset/${path}`;
  const list = { url, tag: TAGS.houseRules, params: rulesetParams(registry, registry.all[0]) };
  const name = withExample(Name("The spell's name."), exampleName);
  return { list, one: { ...list, url: `${url}/:name`, params: { ...list.params, name } } };
}

export const EXAMPLE_SPELL = { level: 1, school: 'evocation', damage: { each: '1d6', count: { plus: 1, max: 5 } } };

/** Saving a secret spell again must not give it away, so it stays secret unless the request says otherwise. */
export function withSecrecy({ ownSpells }: HouseRules, { secret, ...spell }: Spell, asked = secret): Spell {
  return (asked ?? ownSpells.get(indexKey(spell.name))?.secret) ? { ...spell, secret: true } : spell;
}
