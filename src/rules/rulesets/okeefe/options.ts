// House rules: each number that the author chose.

import { Flag, Shape, type Static, titled } from '../../../../schemas/build.js';
import type { Frozen } from '../../../../schemas/sheet.js';
import { Divisor, eachOf, Halves, healingOptions, Signed, Whole } from '../../engine/options.js';
import { inWords } from '../../engine/words.js';
import { refuse } from '../../problems.js';

export const MAX_FACTOR = 10;
export const MAX_COUNTER_POWER = 5;
export const MAX_VIGOR_HOURS = 720;

/** Each power, and its minimum level. */
export const MAGUS_LEVELS = [
  [1, 1],
  [2, 3],
  [3, 5],
  [4, 7],
  [5, 9],
  [6, 12],
  [7, 14],
  [8, 16],
  [9, 18],
  [10, 20],
] as const;
export const BARD_LEVELS = [
  [1, 2],
  [2, 4],
  [3, 7],
  [4, 10],
  [5, 13],
  [6, 16],
] as const;

/** Of an injury, and of a margin. */
const GRADES = [
  { grade: 'light', percent: 75, penalty: 1, margin: 10 },
  { grade: 'medium', percent: 50, penalty: 3, margin: 15 },
  { grade: 'serious', percent: 25, penalty: 5, margin: 20 },
] as const;

const Factor = (byDefault: number, description: string) => Whole(byDefault, description, 1, MAX_FACTOR);

const optionalRules = {
  personalSacrifice: Flag('Hit points and attribute points may be sacrificed.', true),
  objectSacrifice: Flag('Gems, herbs and magic items may be sacrificed.', true),
  creatureSacrifice: Flag('Creatures may be sacrificed.', true),
  boundSpirits: Flag('A bound spirit may help or hinder a cast.', true),
  multipleSpells: Flag('Several spells may be cast in one round.', true),
  counterspells: Flag('Spells may be countered.', true),
  maintenance: Flag('Spells may be maintained.', true),
  music: Flag('Music may take the place of words and gestures.', true),
};

export const Options = Shape(
  {
    injury: Flag('Wounds lower the target.', true),
    armor: Flag('Armour lowers the target.', true),
    ...optionalRules,
    ...healingOptions,

    dwarfModifier: Signed(-4, "Added to a dwarf's target."),
    gnomeModifier: Signed(-2, "Added to a gnome's target."),
    halflingModifier: Signed(-2, "Added to a halfling's target."),
    humanModifier: Signed(0, "Added to a human's target."),
    halfElfModifier: Signed(1, "Added to a half-elf's target."),
    elfModifier: Signed(2, "Added to an elf's target."),

    ...eachOf(MAGUS_LEVELS, ([power, level]) => [
      `magusLevelForPower${power}`,
      Whole(level, `A magus's minimum level for power ${power}.`),
    ]),
    magusLevelsPerHigherPower: Whole(2, 'The levels that a magus needs for each power above 10.'),
    ...eachOf(BARD_LEVELS, ([power, level]) => [
      `bardLevelForPower${power}`,
      Whole(level, `A bard's minimum level for power ${power}.`),
    ]),
    bardLevelsPerHigherPower: Whole(3, 'The levels that a bard needs for each power above 6.'),
    spareLevelBonus: Whole(1, 'Added to the target for each level above the minimum.'),
    missingLevelPenalty: Whole(3, 'Taken off the target for each level below the minimum.'),

    noBookPenalty: Whole(5, 'Taken off the target of a spell that is not read from the book.'),
    unlistedUnfamiliarity: Halves(5, 'The unfamiliarity of a spell that is not on the sheet.'),
    componentPenalty: Whole(5, 'Taken off the target for missing words, and again for missing gestures.'),
    musicPenalty: Whole(10, 'Taken off the target of a cast by music.'),
    musicSkillAbove: titled(
      'Music skill that adds nothing',
      Whole(10, 'Each point of music skill above this adds 1 to such a cast.'),
    ),
    specialtyBonus: Whole(3, 'Added to the target for each degree in the spell.'),
    schoolBonus: Whole(2, "Added to the target for each degree in the spell's school."),
    oppositeSchoolPenalty: Whole(2, 'Taken off the target for each degree in the opposite school.'),
    schoolSaveModifier: Whole(1, 'What each degree in the school, or in its opposite, changes saves by.'),
    interruptedPenalty: Whole(5, 'Taken off the target for a hit during the casting.'),
    ...eachOf(GRADES, ({ grade, percent }) => [
      `${grade}InjuryPercent`,
      Whole(percent, `Below this percent of full hit points, an injury is ${grade}.`),
    ]),
    ...eachOf(GRADES, ({ grade, penalty }) => [
      `${grade}InjuryPenalty`,
      Whole(penalty, `Taken off the target for a ${grade} injury.`),
    ]),
    fatiguePenalty: Whole(1, 'Taken off the target for each point of fatigue.'),
    overdrawPenalty: Whole(1, 'Taken off the target for each power past the daily limit.'),
    maintenancePenalty: Whole(5, 'Taken off the target for each point of recovery that maintained spells take.'),
    armorPenalty: Whole(1, 'Taken off the target for each point of armour.'),
    elvenChainPenalty: Whole(2, 'What elven chain takes off the target.'),

    hpSacrificeBonus: Whole(2, 'Added to the target for each hit point sacrificed, divided by the power.'),
    attributeSacrificeBonus: Whole(5, 'Added to the target for each attribute point sacrificed, divided by the power.'),
    attributeWeekDice: Whole(2, 'The d6s, each less 1, of weeks until a sacrificed attribute point returns.', 1, 20),
    attributeDayDice: Whole(2, 'The d4s, each after the first less 1, of days added to those weeks.', 1, 20),
    gemGoldPerPoint: Divisor(500, 'The worth of the gems that add 1 to the target.', 1_000_000),
    itemSacrificeBonus: Whole(2, 'Added to the target for each plus of a sacrificed item.'),
    animalSacrificeBonus: Whole(2, 'Added to the target for each hit die of an animal, divided by the power.'),
    humanSacrificeBonus: Whole(3, 'Added to the target for each hit die of a human, divided by the power.'),
    alignedSpiritBonus: Whole(2, 'Added to the target for each hit die of an aligned spirit, divided by the power.'),
    unopposedSpiritBonus: Whole(1, 'In place of that bonus, for a spirit that has no opposite.'),
    opposedSpiritPenalty: Whole(1, 'Taken off the target for each hit die of an opposed spirit, divided by the power.'),

    dailyLimitDivisor: Divisor(6, 'Divides (intelligence + constitution) × level, to give the daily limit.'),
    cantripPower: Halves(0.5, 'What a cantrip counts for against the limits of the day and the round.'),
    fatiguePerPower: Whole(2, 'The fatigue that each power costs.'),
    cantripFatigue: Whole(1, 'The fatigue that a cantrip costs.'),
    recoveryDivisor: Divisor(5, 'Divides the level, to give the fatigue shed in a round.'),
    sameRoundPower: Whole(1, 'The powers higher that a spell counts as for each earlier one of its round.', 0, 10),
    roundPower: Whole(9, 'The most power that a round holds.'),
    roundSegments: Whole(10, 'The most segments of casting time that a round holds.'),
    counterPower: Whole(1, "How many powers above the opponent's spell a counter is.", 0, MAX_COUNTER_POWER),

    ...eachOf(GRADES, ({ grade, margin }) => [
      `${grade}SuccessMargin`,
      Whole(margin, `How far under the target a ${grade} success starts.`, 1),
    ]),
    ...eachOf(GRADES, ({ grade, margin }) => [
      `${grade}FailureMargin`,
      Whole(margin, `A roll more than this above the target is a ${grade} failure.`, 1),
    ]),
    inclusiveFailureBands: Flag('The bad failures start at margins of −10, −15 and −20, not −11, −16 and −21.'),
    vigorDicePerPower: Factor(1, 'Bonus 1: the d6s of temporary hit points for each power.'),
    vigorRoundsPerPower: Whole(1, 'Bonus 1, second step: the rounds of growing vigor for each power.', 1, 5),
    vigorHours: Whole(24, 'Bonus 1: the hours that temporary hit points last.', 1, MAX_VIGOR_HOURS),
    bonusDamageFactor: Factor(2, 'Bonus 2, second step: multiplies the maximum damage.'),
    bonusDurationFactor: Factor(2, 'Bonus 3: multiplies the duration, and twice over at the second step.'),
    bonusSavePenalty: Whole(5, 'Bonus 4: taken off saves, at each step.'),
    bonusRecoveryFactor: Factor(2, "Bonus 5: multiplies the next round's recovery, and twice over at the second step."),
    bonusCreaturesFactor: Factor(2, 'Bonus 6: multiplies the creatures affected, and then their highest level.'),
    backfireDicePerPower: Factor(1, 'Bad result 1: the d6s of damage for each power.'),
    burningDice: Factor(1, 'Bad result 1, second step: the d6s of damage in each round of burning.'),
    badFatigueFactor: Factor(2, "Bad result 2: multiplies the spell's fatigue."),
    afflictionPerPower: Factor(1, 'Bad results 3 to 7: the minutes, hours, days or months for each power.'),

    unfamiliarityPerSuccess: Halves(1, 'The unfamiliarity that a success takes away.'),
    unfamiliarityBelowMinimum: Halves(0.5, 'The unfamiliarity that a success below the minimum level takes away.'),
    practiceWeeks: Divisor(5, 'The weeks of practice that lower unfamiliarity by 1.'),
    practiceWeeksBelowMinimum: Divisor(10, 'The weeks of practice that do so below the minimum level.'),
    pagesPerPower: Whole(1, 'The pages that a spell fills for each power.', 1),
    hoursPerPage: Whole(2, 'The hours that a page takes to write.'),
    hoursPerCopiedPage: Whole(1, "The hours that a page takes to copy from another magus's book."),
    picksPerLevel: Whole(1, 'The spell picks that each level gives.', 0, 10),
    levelsPerSlotPick: Whole(3, 'The levels after which each specialty slot gives another pick.', 1),
    levelsPerSchoolPick: Whole(3, 'The levels from one school pick to the next.', 1),
  },
  'House rules for `okeefe`.',
);
export type Options = Frozen<Static<typeof Options>>;

export function requireRule(options: Options, rule: keyof typeof optionalRules): void {
  if (!options[rule])
    refuse(
      'rule-disabled',
      `This needs the optional rule for ${inWords(rule).toLowerCase()}, which is off. The GM can turn it on.`,
      { field: rule },
    );
}
