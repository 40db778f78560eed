import { Bool, named, Out, optional, Shape } from '../../../schemas/build.js';
import { Spell } from '../../../schemas/spell.js';
import { longAmendment } from '../../campaign/amendments.js';
import { breathe } from '../../campaign/breathe.js';
import type { HouseRules } from '../../campaign/house-rules.js';
import { indexKeyOf } from '../../campaign/index-key.js';
import { SPELL_MEDIA_TYPES } from '../../imports/media-types.js';
import { changedFields, type MergedSpell, MergedSpells } from '../../imports/spells/merge.js';
import type { Api } from '../api.js';
import type { FileReader } from './file-reader.js';
import { houseIn } from './house-request.js';
import { fileBodies, importFields, importQuery } from './import-request.js';
import { EXAMPLE_SPELL, spellRoute, withSecrecy } from './spell-request.js';

const UnreadCell = named(
  'UnreadCell',
  Shape(
    {
      row: Out.int('Its row in the file.'),
      spell: Out.text("The spell's name."),
      field: Out.text('The field that was left out.'),
      text: Out.text('What the cell said.'),
    },
    'A cell, such as "See text", that gives no exact value.',
  ),
);
const SpellChange = named(
  'SpellChange',
  Shape(
    { spell: Out.text("The spell's name."), fields: Out.list(Out.text('A field.'), 'The fields that change.') },
    'A spell that the campaign could already cast, and that the file changes.',
  ),
);
const SpellImport = named(
  'SpellImport',
  Shape(
    {
      imported: Out.int('How many spells were saved.'),
      replaced: Out.int("How many of them took the place of one of the campaign's own."),
      builtInChanged: Out.int('How many of them differ from the built-in spell that they hide.'),
      changes: Out.list(SpellChange, "Against the campaign's own spell, or else the built-in one."),
      unread: Out.list(UnreadCell, 'These cells count as empty.'),
      spells: optional(Out.list(Spell, 'Only on a dry run: the spells as they would be saved.')),
      ...importFields,
    },
    'What an import saved, or would save.',
  ),
);

async function compared(house: HouseRules, merged: readonly MergedSpell[], secret: boolean | undefined) {
  const spells: Spell[] = [];
  const changes: { spell: string; fields: string[] }[] = [];
  let [replaced, builtInChanged] = [0, 0];
  for (const { spell: read, builtIn } of merged) {
    const spell = withSecrecy(house, read, secret);
    const own = house.ownSpells.get(indexKeyOf(spell));
    const fromBuiltIn = builtIn ? changedFields(builtIn, spell) : [];
    const fields = own ? changedFields(own, spell) : fromBuiltIn;
    spells.push(spell);
    if (own) replaced++;
    if (fromBuiltIn.length) builtInChanged++;
    if (fields.length) changes.push({ spell: spell.name, fields });
    await breathe();
  }
  return { spells, imported: spells.length, replaced, builtInChanged, changes };
}

export function spellImportRoute(api: Api, reader: FileReader): void {
  const { registry } = api.services;
  const { list } = spellRoute(registry);
  api.write({
    ...list,
    method: 'POST',
    url: `${list.url}/import`,
    id: 'importCampaignSpells',
    summary: 'Import a spell list',
    description:
      'All or none, with every bad row reported at once. A built-in spell keeps each figure that the file does not give. Spells that are not in the file stay.',
    access: 'gm',
    query: {
      ...importQuery,
      secret: optional(Bool('Makes every spell of the file secret, or none. Left out, a secret spell stays one.')),
    },
    file: fileBodies(
      SPELL_MEDIA_TYPES,
      Out.any(
        'A list of spells, bare or under `spells`: in the `Spell` shape, or with cells as a spreadsheet has them.',
      ),
      { spells: [{ name: 'Frost Dart', ...EXAMPLE_SPELL }] },
      [
        ['Name', 'Level', 'School', 'Damage'],
        ['Frost Dart', '1', 'Evocation [Cold]', '1d6/level (max 5d6)'],
      ],
    ),
    reply: SpellImport,
    errors: [429],
    async prepare({ file, params, query: { sheet } }) {
      const merged = new MergedSpells(registry.get(params.ruleset).spellbook.lookUp);
      const { spells, unread, notes } = await reader.spells({ file, sheet });
      for (const draft of spells) {
        merged.add(draft);
        await breathe();
      }
      return { merged: merged.all(), unread, notes };
    },
    async work(draft, { actor, params, query: { dryRun, secret } }, { merged, unread, notes }) {
      const house = await houseIn(draft, params);
      const { spells, ...counts } = await compared(house, merged, secret);
      const change = await longAmendment(house, 'set-spells', { spells });
      const read = { ...counts, unread, notes };
      return { body: dryRun ? { ...read, spells, dryRun } : { ...read, entry: draft.append(actor, change) } };
    },
  });
}
