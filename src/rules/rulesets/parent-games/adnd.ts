// Numbers from AD&D. Those of the 1st edition are OSRIC's: Open Game Content (see OGL.md).
import { slotTable } from './slots.js';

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

/** 1st edition: slots a day, from 1st-level spells up. */
export const magicUserSlots = slotTable([
  [1], // 1
  [2], // 2
  [2, 1], // 3
  [3, 2], // 4
  [4, 2, 1], // 5
  [4, 3, 2], // 6
  [4, 3, 2, 1], // 7
  [4, 3, 3, 2], // 8
  [4, 4, 3, 2, 1], // 9
  [4, 4, 3, 2, 2], // 10
  [4, 4, 4, 3, 3], // 11
  [5, 4, 4, 3, 3, 1], // 12
  [5, 5, 4, 3, 3, 2], // 13
  [5, 5, 5, 4, 4, 2, 1], // 14
  [5, 5, 5, 4, 4, 3, 2], // 15
  [5, 5, 5, 4, 4, 3, 2, 1], // 16
  [5, 5, 5, 5, 5, 4, 3, 2], // 17
  [5, 5, 5, 5, 5, 4, 3, 2, 1], // 18
  [5, 5, 5, 5, 5, 5, 4, 3, 1], // 19
  [5, 5, 5, 5, 5, 5, 4, 3, 2], // 20
]);

/** 1st edition: the d20 roll that saves against spells. It is 12 at first, and 2 less every five levels. */
export const magicUserSave = (level: number): number => Math.max(4, 12 - 2 * Math.floor((level - 1) / 5));
