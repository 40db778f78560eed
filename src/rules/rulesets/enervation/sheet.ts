import { Choice, described, Int, optional, orElse, Shape, type Static, titled } from '../../../../schemas/build.js';
import { commonSheetFields, type Frozen, optionalHitPoints, restedField } from '../../../../schemas/sheet.js';
import { SpellLevel } from '../../../../schemas/spell.js';
import { actionsFor } from '../../engine/action.js';
import { memorizedField } from '../../engine/memory.js';
import { Options } from './options.js';

export const CLASSES = ['magic-user', 'cleric', 'druid', 'illusionist'] as const;

export const Sheet = Shape(
  {
    level: Int(1, 30, 'The level in the class.'),
    class: orElse(Choice(CLASSES, "It sets the caster's spells, slots and save."), 'magic-user'),
    wisdom: optional(Int(1, 25, 'The wisdom score. From 13 it gives a cleric or druid more slots.')),
    hp: optionalHitPoints,
    memorized: memorizedField,
    maxSpellLevel: optional(
      titled(
        'Highest spell level',
        described(
          SpellLevel,
          'For other classes and editions: the highest spell level reached. With it no slots are counted, and a magic-user may cast the spells of any class.',
        ),
      ),
    ),
    saveVsSpell: optional(
      titled('Save against spells', Int(0, 100, "The d20 roll that saves against spells. Left out, the class's.")),
    ),
    rested: restedField,
    ...commonSheetFields,
  },
  'A caster whose level Fate dice shift.',
);
export type Sheet = Frozen<Static<typeof Sheet>>;

export const schemas = { sheet: Sheet, options: Options };
export const defineAction = actionsFor(schemas);
