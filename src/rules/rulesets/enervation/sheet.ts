import {
  described,
  Int,
  List,
  MAX_LIST,
  Name,
  optional,
  orElse,
  Shape,
  type Static,
} from '../../../../schemas/build.js';
import { commonSheetFields, type Frozen, restedField } from '../../../../schemas/sheet.js';
import { SpellLevel } from '../../../../schemas/spell.js';
import { actionsFor } from '../../engine/action.js';

export const Sheet = Shape(
  {
    level: Int(1, 30, 'Magic-user level.'),
    memorized: optional(
      List(
        Name("A spell's name."),
        MAX_LIST,
        'Spells in memory; one may stand twice. Left out, memory is not tracked.',
      ),
    ),
    maxSpellLevel: optional(
      described(
        SpellLevel,
        "For other classes and editions: his highest spell level. It frees him of a magic-user's slots.",
      ),
    ),
    saveVsSpell: optional(Int(0, 100, "The d20 roll that saves against spells. Left out, a magic-user's.")),
    rested: restedField,
    ...commonSheetFields,
  },
  'A caster whose level Fate dice shift.',
);
export type Sheet = Frozen<Static<typeof Sheet>>;

/** With the save and the resistance, 3²⁰ × 20 × 100 throws: exact odds still count them in safe integers. */
const MAX_FATE_DICE = 20;

export const Options = Shape(
  {
    fateDice: orElse(Int(1, MAX_FATE_DICE, 'The Fate dice of a cast.'), 4),
    resistanceBaseLevel: orElse(Int(0, 100, 'The caster level at which magic resistance is as listed.'), 11),
  },
  'House rules for `enervation`.',
);
export type Options = Frozen<Static<typeof Options>>;

export const schemas = { sheet: Sheet, options: Options };
export const defineAction = actionsFor(schemas);
