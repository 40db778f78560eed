import { described, Int, optional, Shape, type Static, titled } from '../../../../schemas/build.js';
import { commonSheetFields, type Frozen, restedField } from '../../../../schemas/sheet.js';
import { SpellLevel } from '../../../../schemas/spell.js';
import { actionsFor } from '../../engine/action.js';
import { memorizedField } from '../../engine/memory.js';
import { Options } from './options.js';

export const Sheet = Shape(
  {
    level: Int(1, 30, 'Magic-user level.'),
    memorized: memorizedField,
    maxSpellLevel: optional(
      titled(
        'Highest spell level',
        described(
          SpellLevel,
          "For other classes and editions: the highest spell level reached. With it, a magic-user's slots do not apply.",
        ),
      ),
    ),
    saveVsSpell: optional(
      titled('Save against spells', Int(0, 100, "The d20 roll that saves against spells. Left out, a magic-user's.")),
    ),
    rested: restedField,
    ...commonSheetFields,
  },
  'A caster whose level Fate dice shift.',
);
export type Sheet = Frozen<Static<typeof Sheet>>;

export const schemas = { sheet: Sheet, options: Options };
export const defineAction = actionsFor(schemas);
