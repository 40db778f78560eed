import { described, Name, named, optional, Shape } from '../../../schemas/build.js';
import { Page, pageOf, pageQuery, searchQuery } from '../../../schemas/page.js';
import { Spell } from '../../../schemas/spell.js';
import { type Actor, isGm } from '../../campaign/actor.js';
import { amendment } from '../../campaign/amendments.js';
import type { HouseRules } from '../../campaign/house-rules.js';
import { indexKey } from '../../campaign/index-key.js';
import { nameKey, sameName } from '../../rules/engine/names.js';
import { invalid, notFound } from '../../rules/problems.js';
import { didYouMean } from '../../rules/validation/nearest.js';
import type { Api } from '../api.js';
import { houseIn } from './house-request.js';
import { EXAMPLE_SPELL, spellRoute, withSecrecy } from './spell-request.js';

const SpellRequest = named(
  'SpellRequest',
  Shape({ ...Spell.properties, name: optional(Name('Left out, it is the name in the path.')) }, 'A spell to save.'),
);

/** The campaign's own spells, by key. A player does not see the secret ones. */
const ownSpellsFor = (actor: Actor, { ownSpells }: HouseRules) =>
  isGm(actor) ? ownSpells : new Map([...ownSpells].filter(([, spell]) => !spell.secret));

function requireOwnSpell(spells: ReadonlyMap<string, Spell>, name: string): Spell {
  const spell = spells.get(indexKey(name));
  if (spell) return spell;
  const names = Array.from(spells.values(), (each) => each.name);
  throw notFound(`spell "${name}" in the campaign's own list`, didYouMean(name, names));
}

export function spellRoutes(api: Api): void {
  const { list, one } = spellRoute(api.services.registry);

  api.read({
    ...list,
    id: 'listCampaignSpells',
    summary: "List the campaign's own spells",
    access: 'players',
    query: { q: described(searchQuery.q, 'Part of a name.'), ...pageQuery(100) },
    reply: Page('SpellPage', Spell, 'Spells, in the order of their names.'),
    async work(draft, { actor, params, query: { q, limit, cursor = '' } }) {
      const wanted = nameKey(q);
      const found = [...ownSpellsFor(actor, await houseIn(draft, params))].filter(
        ([key]) => key > cursor && key.includes(wanted),
      );
      found.sort(([a], [b]) => (a < b ? -1 : 1));
      return {
        body: pageOf(
          found,
          limit,
          ([key]) => key,
          ([, spell]) => spell,
        ),
      };
    },
  });

  api.write({
    ...one,
    method: 'PUT',
    id: 'setCampaignSpell',
    summary: 'Add or replace a spell',
    description:
      'It takes the place of a built-in spell of the same name, whole. A `secret` spell stays secret unless the body says `false`.',
    access: 'gm',
    body: SpellRequest,
    example: EXAMPLE_SPELL,
    reply: Spell,
    async work(draft, { actor, params, body }) {
      const house = await houseIn(draft, params);
      const spell = withSecrecy(house, { name: params.name, ...body });
      if (!sameName(spell.name, params.name))
        invalid('/name', `Must be the name in the path, "${params.name}", or left out.`);
      draft.append(actor, amendment(house, 'set-spells', { spells: [spell] }));
      return { body: spell };
    },
  });

  api.read({
    ...one,
    id: 'getCampaignSpell',
    summary: "Read one of the campaign's own spells",
    access: 'players',
    reply: Spell,
    work: async (draft, { actor, params }) => ({
      body: requireOwnSpell(ownSpellsFor(actor, await houseIn(draft, params)), params.name),
    }),
  });

  api.write({
    ...one,
    method: 'DELETE',
    id: 'deleteCampaignSpell',
    summary: "Remove one of the campaign's own spells",
    access: 'gm',
    status: 204,
    async work(draft, { actor, params }) {
      const house = await houseIn(draft, params);
      draft.append(
        actor,
        amendment(house, 'delete-spell', { name: requireOwnSpell(house.ownSpells, params.name).name }),
      );
      return { body: undefined };
    },
  });
}
