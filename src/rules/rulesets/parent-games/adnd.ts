// Numbers from AD&D 2nd edition.

/** For constitution 1 to 25. */
const SYSTEM_SHOCK = [
  25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 88, 90, 95, 97, 99, 99, 99, 99, 99, 99, 99, 100,
];

/** 2nd edition: the percent chance to survive a shock to the body. */
export const systemShockChance = (constitution: number): number =>
  SYSTEM_SHOCK[Math.min(constitution, SYSTEM_SHOCK.length) - 1] ?? 0;

const LOWEST_TO_LEARN = 9;
const LEARNING = [35, 40, 45, 50, 55, 60, 65, 70, 75, 85, 95, 96, 97, 98, 99, 100];

/** 2nd edition: the percent chance to learn a spell. */
export const chanceToLearn = (intelligence: number): number =>
  LEARNING[Math.min(intelligence - LOWEST_TO_LEARN, LEARNING.length - 1)] ?? 0;
