import { aimFields } from '../../../schemas/aim.js';
import { Bool, Nullable, named, Out, optional, pascalCase, Shape } from '../../../schemas/build.js';
import { ChosenId, casterNameFields, OwnerId, profileFields } from '../../../schemas/campaign.js';
import { EntryRef, entryInputFields, noteField } from '../../../schemas/entry.js';
import { Page } from '../../../schemas/page.js';
import { PatchOf } from '../../../schemas/patch.js';
import { FollowUp, Pool, type reportFields } from '../../../schemas/result.js';
import { warningsField } from '../../../schemas/warning.js';
import { resultFields } from '../../rules/calculator/shapes.js';
import type { Operation } from '../../rules/engine/operation.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';

const ownerId = Nullable(Out.text("The `userId` of the caster's player, or null."));
const hidden = Bool('Only GMs and the owner see the caster.');
const { meta } = profileFields;
const followUps = Out.list(FollowUp, 'What the sheet leaves open. Those that follow a secret action are secret too.');

/** For replies that may hold casters of any ruleset. */
export const anySheetFields = {
  sheet: Out.object("The whole sheet, in its ruleset's shape."),
  pools: Out.map(named('AnyPool', { ...Pool, additionalProperties: true }), 'The pools, by id.'),
};

export const ListedCaster = named(
  'ListedCaster',
  Shape(
    {
      ...casterNameFields,
      ownerId: optional(ownerId),
      hidden: optional(hidden),
      meta,
      sheet: optional(anySheetFields.sheet),
      pools: optional(anySheetFields.pools),
      followUps: optional(followUps),
      unavailable: optional(Bool('This server has not loaded its ruleset, so it has no pools and cannot act.')),
    },
    "A caster. Of another's caster, a player gets only the name.",
  ),
);

export const CasterPage = Page('CasterPage', ListedCaster, 'Casters, in the order of their ids.');

export function casterShapes({ id, schemas }: Ruleset) {
  // Each ruleset's sheet has a type of its own, which these routes, made for all of them, cannot name.
  const { sheet, pools } = schemas as object as typeof anySheetFields;
  const casterFields = { ...casterNameFields, ownerId, hidden, meta, sheet, pools, followUps };
  return {
    create: named(
      pascalCase(id, 'new-caster'),
      Shape({ id: ChosenId, ...profileFields, sheet }, 'A caster to create.'),
    ),
    patch: PatchOf(
      pascalCase(id, 'caster-patch'),
      Shape({ ...profileFields, ownerId: OwnerId, sheet, ...noteField }),
      'A JSON Merge Patch: send only what changes. `null` restores a default, and a list is replaced whole.',
    ),
    caster: named(pascalCase(id, 'caster'), Shape({ ...casterFields, warnings: warningsField }, 'A stored caster.')),
    edited: named(
      pascalCase(id, 'edited-caster'),
      Shape(
        { ...casterFields, warnings: warningsField, entry: EntryRef },
        'A caster after an edit, and the log entry.',
      ),
    ),
  };
}

const Reached = optional(
  Out.list(
    named('Reached', Shape({ casterId: casterNameFields.id, entry: EntryRef }, 'A stored caster on whom it landed.')),
    'When it was aimed at stored casters: the entries that were written for them.',
  ),
);

export function storedActionShapes(ruleset: Ruleset, operation: Operation) {
  const { id, takesTargets, counters } = operation;
  const { targets, against, reveal } = aimFields;
  const fields = { ...operation.fields, ...(takesTargets && { targets }), ...(counters && { against }), reveal };
  return {
    request: named(
      pascalCase(ruleset.id, id, 'stored-request'),
      Shape({ ...fields, ...entryInputFields }, `The inputs of \`${id}\`.`),
    ),
    result: named(
      pascalCase(ruleset.id, id, 'stored-result'),
      Shape(
        {
          ...(resultFields(ruleset, operation) as typeof reportFields & typeof anySheetFields),
          entry: EntryRef,
          ...((takesTargets || counters) && { targets: Reached }),
        },
        `What came of \`${id}\`, and its log entry.`,
      ),
    ),
  };
}
