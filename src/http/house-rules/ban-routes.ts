import { named, Out, Shape } from '../../../schemas/build.js';
import { Listing } from '../../../schemas/page.js';
import { amendment } from '../../campaign/amendments.js';
import type { HouseRules } from '../../campaign/house-rules.js';
import { indexKey } from '../../campaign/index-key.js';
import { sameName } from '../../rules/engine/names.js';
import { notFound } from '../../rules/problems.js';
import { didYouMean } from '../../rules/validation/nearest.js';
import type { Api } from '../api.js';
import { houseIn } from './house-request.js';
import { spellRoute } from './spell-request.js';

const Ban = named('Ban', Shape({ name: Out.text("The built-in spell's name.") }, 'A spell that nobody can cast.'));

/** The built-in spell's own name. A ban can still be lifted when a later list has lost its spell. */
function bannedName({ ruleset: { id, spellbook }, bans, ownSpells }: HouseRules, asked: string): string {
  const name = bans.get(indexKey(asked)) ?? spellbook.lookUp(asked)?.name;
  // The campaign's own "Zed's Fireball" is not Fireball.
  if (ownSpells.has(indexKey(asked)) && !(name && sameName(name, asked))) {
    throw notFound(`built-in spell "${asked}" in ${id}`, " It is the campaign's own spell: delete it instead.");
  }
  if (name) return name;
  throw notFound(`built-in spell "${asked}" in ${id}`, didYouMean(asked, spellbook.nearest(asked)));
}

export function banRoutes(api: Api): void {
  const { list, one } = spellRoute(api.services.registry, 'bans', 'Wish');

  api.read({
    ...list,
    id: 'listBans',
    summary: 'List the banned spells',
    access: 'players',
    reply: Listing('BanList', Ban, 'Banned spells, in the order of their names.'),
    async work(draft, { params }) {
      const { bans } = await houseIn(draft, params);
      return { body: { items: [...bans.values()].sort().map((name) => ({ name })) } };
    },
  });

  api.write({
    ...one,
    method: 'PUT',
    id: 'banSpell',
    summary: 'Ban a built-in spell',
    description:
      "Casting it is refused with `spell-banned`, and searches leave it out. That holds for the campaign's own version of it too.",
    access: 'gm',
    reply: Ban,
    async work(draft, { actor, params }) {
      const house = await houseIn(draft, params);
      const name = bannedName(house, params.name);
      if (!house.bans.has(indexKey(name))) draft.append(actor, amendment(house, 'ban-spell', { name }));
      return { body: { name } };
    },
  });

  api.write({
    ...one,
    method: 'DELETE',
    id: 'unbanSpell',
    summary: 'Lift a ban',
    access: 'gm',
    status: 204,
    async work(draft, { actor, params }) {
      const house = await houseIn(draft, params);
      const name = bannedName(house, params.name);
      if (house.bans.has(indexKey(name))) draft.append(actor, amendment(house, 'unban-spell', { name }));
      return { body: undefined };
    },
  });
}
