// House rules: each number that the author chose.
import { Shape, type Static, titled } from '../../../../schemas/build.js';
import type { Frozen } from '../../../../schemas/sheet.js';
import { Divisor, eachOf, healingOptions, Signed, Whole } from '../../engine/options.js';

export const BY_INTELLIGENCE = [
  { from: 24, bonus: 6, highest: 10 },
  { from: 21, bonus: 5, highest: 10 },
  { from: 19, bonus: 4, highest: 9 },
  { from: 18, bonus: 3, highest: 9 },
  { from: 17, bonus: 2, highest: 8 },
  { from: 16, bonus: 2, highest: 7 },
  { from: 15, bonus: 1, highest: 6 },
  { from: 14, bonus: 1, highest: 5 },
  { from: 13, bonus: 1, highest: 4 },
  { from: 12, bonus: 0, highest: 3 },
  { from: 11, bonus: 0, highest: 2 },
  { from: 9, bonus: -3, highest: 1 },
] as const;

export const Options = Shape(
  {
    ...healingOptions,
    baseDc: Whole(10, "The DC of a cast, before the spell's level is added."),
    dcPerLevel: Whole(1, 'Added to the DC for each spell level.'),
    levelsPerBonus: Divisor(2, 'The wizard levels that add 1 to a cast.'),
    maxLevelBonus: Whole(5, 'The most that levels add to a cast.'),
    levelsPerSpellLevel: Divisor(2, 'The wizard levels that each spell level takes, rounded up.'),
    ...eachOf(BY_INTELLIGENCE, ({ from, bonus }) => [
      `intelligence${from}Bonus`,
      Signed(bonus, `Added to a cast, from intelligence ${from} up to the next row.`),
    ]),
    ...eachOf(BY_INTELLIGENCE, ({ from, highest }) => [
      `intelligence${from}SpellLevel`,
      Whole(highest, `The highest spell level, from intelligence ${from} up to the next row.`, 0, 15),
    ]),

    fumbleUpTo: titled(
      'Highest natural fumble',
      Whole(1, 'A natural roll up to this is a fumble. With 0, none is.', 0, 19),
    ),
    criticalFrom: titled(
      'Lowest natural critical',
      Whole(20, 'The lowest natural roll that is critical. With 21, none is.', 2, 21),
    ),
    exceptionalCritical: titled(
      'Lowest critical with exceptional materials',
      Whole(19, 'The lowest natural roll that is critical with exceptional materials.', 2, 20),
    ),
    inferiorPenalty: Whole(2, 'Taken from a cast with inferior materials.'),
    lostDaysPerLevel: Whole(1, 'The days of full rest, for each spell level, that regain a lost spell.', 1),
    feeblemindDice: Whole(1, 'The d4s of days that a fumbled Read Magic feebleminds for.', 1),
    feeblemindDays: Whole(1, "The days added to those dice, besides Read Magic's level."),

    forcingIntelligence: Whole(16, 'The lowest intelligence that can force a spell.'),
    minimumForcingPoints: Whole(1, 'The fewest points that forcing needs.', 1),
    constitutionPerPoint: Whole(1, 'The constitution that a point of forcing costs.'),
    constitutionKept: Whole(3, 'The constitution that forcing must leave.', 1, 25),
    hpPerPoint: Whole(1, "The caster's own hit points that a point of forcing costs."),
    hpKept: Whole(1, 'The hit points that forcing must leave.', 1),
    victimHpPerPoint: Whole(2, "The victim's hit points that a point of forcing costs."),
    victimPenalty: Whole(3, 'Taken from the roll on `blood-penalty` after a victim has paid.'),

    learnDaysPerLevel: Whole(7, 'The days that learning takes for each spell level.'),
    constitutionPerRestDay: Whole(1, 'The constitution that a day of full rest returns.'),
  },
  'House rules for `evisath`.',
);
export type Options = Frozen<Static<typeof Options>>;
