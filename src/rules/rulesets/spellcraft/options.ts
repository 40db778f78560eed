// House rules: each number that the author chose.
import { Flag, Shape, type Static, titled } from '../../../../schemas/build.js';
import type { Frozen } from '../../../../schemas/sheet.js';
import { Divisor, healingOptions, Whole } from '../../engine/options.js';

export const Options = Shape(
  {
    baseDc: Whole(15, "The DC of a cast, before the spell's level is added."),
    dcPerLevel: Whole(1, 'Added to the DC of a cast for each spell level.'),
    studiedBonus: Whole(3, 'Added to a cast of a studied spell.'),
    levelsPerSafeLevel: Divisor(2, 'The caster levels that each safe spell level takes, rounded up.'),
    overLevelPenalty: Whole(3, 'Taken from a cast for each level above the safe level.'),
    marginPerCasterLevel: Divisor(2, 'How far over the DC a cast must be for each added caster level.'),
    take10TimeFactor: titled(
      'Time factor for taking 10',
      Whole(3, 'Multiplies the casting time of a caster who takes 10.', 1),
    ),
    intelligenceToPrepare: Whole(
      10,
      "The intelligence that preparing a spell needs, before the spell's level is added.",
    ),
    vitalityPerLevel: Whole(1, 'The vitality that a cast costs for each spell level.'),
    vitalityPerHour: Whole(1, 'The vitality that an hour returns for each caster level.'),
    failureSpendsSpell: Flag(
      'A failed cast uses up the memorized spell or the slot. Vitality is spent either way.',
      true,
    ),

    decipherDc: Whole(15, "The DC of deciphering, before the scribe's level and intelligence are added."),
    copyDc: Whole(15, "The DC of copying, before the scribe's level is added."),
    copyGoldPerLevel: Whole(100, 'The gold that copying costs for each spell level.', 0, 100_000),
    copyDaysPerLevel: Whole(1, 'The days that copying takes for each spell level.'),
    studyDc: Whole(15, "The DC of study, before the spell's level is added."),
    studyDaysPerLevel: Whole(
      7,
      'The days of study for each spell level, before the intelligence modifier is taken off.',
    ),
    minimumStudyDays: Whole(1, 'The fewest days of study for each spell level.'),
    studyPointsPerLevel: Whole(1, 'The skill points that study costs for each spell level.'),
    ...healingOptions,
  },
  'House rules for `spellcraft`.',
);
export type Options = Frozen<Static<typeof Options>>;
