import { described, Name, named, Out, optional, Shape, withExample } from '../../../schemas/build.js';
import { EntryRef } from '../../../schemas/entry.js';
import { Page, pageOf, pageQuery, searchQuery } from '../../../schemas/page.js';
import { Spell } from '../../../schemas/spell.js';
import { amendment } from '../../campaign/amendments.js';
import { breathe } from '../../campaign/breathe.js';
import type { HouseRules } from '../../campaign/house-rules.js';
import { indexKey } from '../../campaign/index-key.js';
import { readSpellFile } from '../../imports/index.js';
import { nameKey, sameName } from '../../rules/engine/names.js';
import { invalid, notFound } from '../../rules/problems.js';
import { didYouMean } from '../../rules/validation/nearest.js';
import type { Api } from '../api.js';
import { CAMPAIGN, rulesetParams, TAGS } from '../paths.js';

import { houseIn } from './house-request.js';

const SpellRequest = named(
  'SpellRequest',
  Shape({ ...Spell.properties, name: optional(Name('Left out, it is the name in the path.')) }, 'A spell to save.'),
);

const UnreadCell = Shape(
  {
    row: Out.int('Its row in the file.'),
    spell: Out.text("The spell's name."),
    field: Out.text('The field that was left out.'),
    text: Out.text('What the cell said.'),
  },
  'A cell, such as "See text", that gives no exact value.',
);
const SpellImport = named(
  'SpellImport',
  Shape(
    {
      imported: Out.int('How many spells were saved.'),
      replaced: Out.int("How many of them took the place of one of the campaign's own."),
      unread: Out.list(named('UnreadCell', UnreadCell), 'The spells were saved without these fields.'),
      entry: EntryRef,
    },
    'What an import saved.',
  ),
);

const EXAMPLE = { level: 1, school: 'evocation', damage: { each: '1d6', count: { plus: 1, max: 5 } } };

function requireOwnSpell({ ownSpells }: HouseRules, name: string): Spell {
  const spell = ownSpells.get(indexKey(name));
  if (spell) return spell;
  throw notFound(
    `spell "${name}" in the campaign's own list`,
    didYouMean(
      name,
      Array.from(ownSpells.values(), (each) => each.name),
    ),
  );
}

export function spellRoutes(api: Api): void {
  const { registry } = api.services;
  const list = {
    url: `${CAMPAIGN}/rulesets/:ruleset/spells`,
    tag: TAGS.houseRules,
    params: rulesetParams(registry, registry.all[0]),
  };
  const one = {
    ...list,
    url: `${list.url}/:name`,
    params: { ...list.params, name: withExample(Name("The spell's name."), 'Frost Dart') },
  };

  api.read({
    ...list,
    id: 'listCampaignSpells',
    summary: "List the campaign's own spells",
    access: 'players',
    query: { q: described(searchQuery.q, 'Part of a name.'), ...pageQuery(100) },
    reply: Page('SpellPage', Spell, 'Spells, in the order of their names.'),
    async work(draft, { params, query: { q, limit, cursor = '' } }) {
      const wanted = nameKey(q);
      const found = [...(await houseIn(draft, params)).ownSpells].filter(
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
    description: 'It takes the place of a built-in spell of the same name.',
    access: 'gm',
    body: SpellRequest,
    example: EXAMPLE,
    reply: Spell,
    async work(draft, { actor, params, body }) {
      const spell = { name: params.name, ...body };
      if (!sameName(spell.name, params.name))
        invalid('/name', `Must be the name in the path, "${params.name}", or left out.`);
      draft.append(actor, amendment(await houseIn(draft, params), 'set-spells', { spells: [spell] }));
      return { body: spell };
    },
  });

  api.read({
    ...one,
    id: 'getCampaignSpell',
    summary: "Read one of the campaign's own spells",
    access: 'players',
    reply: Spell,
    work: async (draft, { params }) => ({ body: requireOwnSpell(await houseIn(draft, params), params.name) }),
  });

  api.write({
    ...list,
    method: 'POST',
    url: `${list.url}/import`,
    id: 'importCampaignSpells',
    summary: 'Import a spell list',
    description:
      'From JSON or CSV, all or none, with every bad row reported at once. Spells that are not in the file stay.',
    access: 'gm',
    file: {
      'application/json': {
        example: { spells: [{ name: 'Frost Dart', ...EXAMPLE }] },
        schema: Out.any(
          'A list of spells, bare or under `spells`: in the `Spell` shape, or with cells as a spreadsheet has them.',
        ),
      },
      'text/csv': {
        schema: Out.text('The file, in UTF-8 or the charset that `Content-Type` names.'),
        example:
          'Name,Level,School,Range,Damage\nFrost Dart,Sor/Wiz 1,Evocation [Cold],Close (25 ft. + 5 ft./2 levels),1d6/level (max 5d6)\n',
      },
    },
    reply: SpellImport,
    prepare: ({ file }) => readSpellFile({ file }),
    async work(draft, { actor, params }, { spells: drafts, unread }) {
      const spells = drafts.map(({ spell }) => spell);
      const house = await houseIn(draft, params);
      const change = amendment(house, 'set-spells', { spells });
      await breathe();
      const entry = draft.append(actor, change);
      const added = change.amended.house.ownSpells.size - house.ownSpells.size;
      return { body: { imported: spells.length, replaced: spells.length - added, unread, entry } };
    },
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
      draft.append(actor, amendment(house, 'delete-spell', { name: requireOwnSpell(house, params.name).name }));
      return { body: undefined };
    },
  });
}
