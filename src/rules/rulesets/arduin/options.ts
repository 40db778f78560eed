// House rules: each number that the author chose.
import { Flag, Num, orElse, Shape, type Static, titled } from '../../../../schemas/build.js';
import type { Frozen } from '../../../../schemas/sheet.js';
import { Divisor, Halves, healingOptions, Whole } from '../../engine/options.js';

const Rating = (byDefault: number, description: string) => orElse(Num(0, 10, description), byDefault);

export const Options = Shape(
  {
    fullRatingPerLevel: Rating(1, 'The rating of a wizard, sorcerer, cleric or druid level.'),
    bardRatingPerLevel: Rating(0.5, 'The rating of a bard level; Unearthed Arcana has 1.'),
    halfRatingPerLevel: Rating(0.5, 'The rating of a paladin, ranger or monk level.'),
    otherRatingPerLevel: Rating(0.25, 'The rating of a fighter, barbarian or rogue level.'),
    minimumRating: Whole(1, 'The lowest rating of a class that casts.'),

    manaDivisor: orElse(Num(0.5, 100, 'Divides the mana of a class that is not spontaneous.'), 4),
    spontaneousDivisor: orElse(Num(0.5, 100, "Divides a spontaneous class's mana; the author's formula has 2."), 2.5),
    manaDeduction: Whole(1, "Taken from ability + rating in a class's mana."),
    abilityForMana: Whole(10, 'The lowest casting ability that gives mana.'),
    abilityToCast: Whole(10, "The casting ability that a spell needs, before the spell's level is added."),

    cantripMana: Halves(0.5, 'The mana that a cantrip costs.'),
    manaPerThreeLevels: Whole(4, 'The mana that three spell levels cost; the cost is rounded down.'),
    overLevelMana: Halves(2, "Mana for each level above the caster's highest."),
    spontaneousOverLevelMana: Halves(1, "Mana for each level above a spontaneous caster's highest."),
    pushedMana: Halves(2, 'Mana for each level of metamagic without the feat.'),
    extraDieMana: Halves(1, 'Mana for each extra damage die.'),
    baseDiceLevels: titled(
      'Caster levels for the base damage dice',
      Whole(2, 'Damage dice start at the count of this many caster levels a spell level, less 1.'),
    ),

    baseDc: Whole(5, "The DC of a cast, before the spell's level counts."),
    dcPerLevel: Whole(2, 'Added to the DC for each spell level.'),
    overLevelDc: Whole(2, "Added to the DC for each level above the caster's highest."),
    pushedDc: Whole(3, 'Added to the DC for each level of metamagic without the feat.'),
    spontaneousPushedDc: Whole(2, "Added to a spontaneous caster's DC for each level of metamagic without the feat."),
    extraManaPerDc: Divisor(2, 'The extra mana that adds 1 to the DC, rounded up.'),
    stabilizeDc: Whole(1, 'Taken from the DC for each point of stabilizing mana.'),
    spellFailurePerDc: Divisor(5, 'The percent of spell failure that adds 1 to the DC, rounded down.'),
    distractionAllowance: Whole(10, "Taken from a distraction's Concentration DC before it is added to the cast's."),
    counteredDc: Whole(5, 'Added to the DC of a countered cast, besides the difference in ratings.'),
    counteredMinimumDc: Whole(5, 'The least that a counter adds to the DC.'),
    bidDc: Whole(1, "Added to the DC for each point of a counterer's bid."),
    overdrawPaidDc: Whole(1, 'Added to the DC for each point of mana that is paid in constitution.'),
    overdrawUnpaidDc: Whole(3, 'Added to the DC for each point of mana that is not paid at all.'),
    readiedCounterDc: Whole(15, "The DC of a readied counter, before the spell's level is added."),
    unreadiedCounterDc: Whole(20, "The DC of any other counter, before the spell's level is added."),

    natural20Succeeds: Flag('A natural 20 on a Will check always works.'),
    fumbleUpTo: titled(
      'Highest natural fumble',
      Whole(1, 'A natural roll up to this always fails, and bars the spell. With 0, none does.', 0, 19),
    ),
    mishapFrom: titled(
      'Shortfall for a mishap',
      Whole(5, 'How far short of the DC a roll must fall to be a mishap.', 1),
    ),
    mishapStep: Divisor(10, 'Each full step that a roll falls short makes a mishap one grade worse.'),
    backlashFrom: titled(
      'Shortfall for a backlash',
      Whole(10, 'How far short an overdrawn cast must fall to be a wild mishap and cost rating.', 1),
    ),
    ratingLossPerLevel: Whole(1, 'The rating that such a cast costs for each spell level.'),
    failuresPerRating: Halves(1, 'The failures, for each point of rating, that drain the pool.', 0.5),

    manaPerNight: titled(
      'Percent of mana per night',
      Whole(100, 'The percent of the full pool that a night of sleep returns.'),
    ),
    constitutionPerNight: Whole(1, 'The constitution that a night of sleep heals.'),
    constitutionPerRestDay: Whole(1, 'The constitution that a day of full rest heals, besides its night.'),
    ...healingOptions,
  },
  'House rules for `arduin`.',
);
export type Options = Frozen<Static<typeof Options>>;
