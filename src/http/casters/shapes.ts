import { Bool, Nullable, named, Out, optional, pascalCase, Shape } from '../../../schemas/build.js';
import { ChosenId, casterNameFields } from '../../../schemas/campaign.js';
import { EntryRef, entryInputFields } from '../../../schemas/entry.js';
import { Page } from '../../../schemas/page.js';
import { PatchOf } from '../../../schemas/patch.js';
import { Pool } from '../../../schemas/result.js';
import { OwnerId, profileFields } from '../../campaign/caster-events.js';
import { resultFields } from '../../rules/calculator/shapes.js';
import type { Operation } from '../../rules/engine/operation.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';

const ownerId = Nullable(Out.text('The `userId` of his player, or null.'));
const hidden = Bool('Players do not see him.');

/** For replies that may hold casters of any ruleset. */
export const anySheetFields = {
  sheet: Out.object("The whole sheet, in its ruleset's shape."),
  pools: Out.map(named('AnyPool', { ...Pool, additionalProperties: true }), 'The pools, by id.'),
};

export const CasterPage = Page(
  'CasterPage',
  named(
    'ListedCaster',
    Shape(
      {
        ...casterNameFields,
        ownerId: optional(ownerId),
        hidden: optional(hidden),
        sheet: optional(anySheetFields.sheet),
        pools: optional(anySheetFields.pools),
      },
      "A caster. Of another's caster, a player gets only the name.",
    ),
  ),
  'Casters, in the order of their ids.',
);

export function casterShapes({ id, schemas: { sheet, pools } }: Ruleset) {
  return {
    create: named(
      pascalCase(id, 'new-caster'),
      Shape({ id: ChosenId, ...profileFields, sheet }, 'A caster to create.'),
    ),
    patch: PatchOf(
      pascalCase(id, 'caster-patch'),
      Shape({ ...profileFields, ownerId: OwnerId, sheet }),
      'A JSON Merge Patch: send only what changes. `null` restores a default, and a list is replaced whole.',
    ),
    caster: named(
      pascalCase(id, 'caster'),
      Shape({ ...casterNameFields, ownerId, hidden, sheet, pools }, 'A stored caster.'),
    ),
  };
}

export function storedActionShapes(ruleset: Ruleset, operation: Operation) {
  const { id, fields } = operation;
  return {
    request: named(
      pascalCase(ruleset.id, id, 'stored-request'),
      Shape({ ...fields, ...entryInputFields }, `The inputs of \`${id}\`.`),
    ),
    result: named(
      pascalCase(ruleset.id, id, 'stored-result'),
      Shape({ ...resultFields(ruleset, operation), entry: EntryRef }, `What came of \`${id}\`, and its log entry.`),
    ),
  };
}
