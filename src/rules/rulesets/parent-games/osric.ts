// The four casting classes of AD&D 1st edition, as OSRIC has them: Open Game Content (see OGL.md).
// A row of slots is a class level, from 1st-level spells up.
import { slotTable } from './slots.js';

const magicUser = slotTable([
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
  [6, 6, 5, 5, 5, 5, 4, 4, 2], // 21
  [6, 6, 6, 6, 5, 5, 5, 4, 2], // 22
  [6, 6, 6, 6, 6, 6, 5, 4, 3], // 23
  [6, 6, 6, 6, 6, 6, 6, 5, 3], // 24
]);

const cleric = slotTable([
  [1], // 1
  [2], // 2
  [2, 1], // 3
  [3, 2], // 4
  [3, 3, 1], // 5
  [3, 3, 2], // 6
  [3, 3, 2, 1], // 7
  [3, 3, 3, 2], // 8
  [4, 4, 3, 2, 1], // 9
  [4, 4, 3, 3, 2], // 10
  [5, 4, 4, 3, 2, 1], // 11
  [6, 5, 5, 3, 2, 2], // 12
  [6, 6, 6, 4, 2, 2], // 13
  [6, 6, 6, 5, 3, 2], // 14
  [7, 7, 7, 5, 4, 2], // 15
  [7, 7, 7, 6, 5, 3, 1], // 16
  [8, 8, 8, 6, 5, 3, 1], // 17
  [8, 8, 8, 7, 6, 4, 1], // 18
  [9, 9, 9, 7, 6, 4, 2], // 19
  [9, 9, 9, 8, 7, 5, 2], // 20
  [9, 9, 9, 9, 8, 6, 2], // 21
  [9, 9, 9, 9, 9, 6, 3], // 22
  [9, 9, 9, 9, 9, 7, 3], // 23
  [9, 9, 9, 9, 9, 8, 3], // 24
]);

const druid = slotTable([
  [2], // 1
  [2, 1], // 2
  [3, 2, 1], // 3
  [4, 2, 2], // 4
  [4, 3, 2], // 5
  [4, 3, 2, 1], // 6
  [4, 4, 3, 1], // 7
  [4, 4, 3, 2], // 8
  [5, 4, 3, 2, 1], // 9
  [5, 4, 3, 3, 2], // 10
  [5, 5, 3, 3, 2, 1], // 11
  [5, 5, 4, 4, 3, 2, 1], // 12
  [6, 5, 5, 5, 4, 3, 2], // 13
  [6, 6, 6, 6, 5, 4, 3], // 14
]);

const illusionist = slotTable([
  [1], // 1
  [2], // 2
  [2, 1], // 3
  [3, 2], // 4
  [4, 3, 1], // 5
  [4, 3, 2], // 6
  [4, 3, 2, 1], // 7
  [4, 3, 2, 2], // 8
  [5, 3, 3, 2], // 9
  [5, 4, 3, 2, 1], // 10
  [5, 4, 3, 3, 2], // 11
  [5, 5, 4, 3, 2, 1], // 12
  [5, 5, 4, 3, 2, 2], // 13
  [5, 5, 4, 3, 2, 2, 1], // 14
  [5, 5, 4, 4, 2, 2, 2], // 15
  [5, 5, 5, 4, 3, 2, 2], // 16
  [6, 5, 5, 4, 3, 3, 2], // 17
  [6, 6, 5, 4, 4, 3, 2], // 18
  [6, 6, 5, 5, 5, 3, 2], // 19
  [6, 6, 6, 5, 5, 4, 2], // 20
  [6, 6, 6, 6, 5, 4, 3], // 21
  [6, 6, 6, 6, 5, 5, 3], // 22
  [6, 6, 6, 6, 6, 5, 4], // 23
  [6, 6, 6, 6, 6, 6, 5], // 24
]);

/** The d20 roll that saves against spells, for each run of so many levels. Past its end the last one holds. */
const saveTable = (levelsInRun: number, saves: readonly number[]) => (level: number) =>
  Math.min(...saves.slice(0, Math.ceil(level / levelsInRun)));

const arcaneSave = saveTable(5, [12, 10, 8, 6, 4]);

export const OSRIC_CLASSES = {
  'magic-user': { slots: magicUser, save: arcaneSave, prays: false },
  cleric: { slots: cleric, save: saveTable(3, [15, 14, 12, 11, 10, 9, 7]), prays: true },
  druid: { slots: druid, save: saveTable(3, [15, 14, 12, 11, 10]), prays: true },
  illusionist: { slots: illusionist, save: arcaneSave, prays: false },
};

/** For each spell level from the 1st, the wisdom scores that each give a class that prays one more slot. */
const WISDOM_FOR_SLOT = [[13, 14], [15, 16], [17], [18]];

export const wisdomSlots = (wisdom: number, spellLevel: number): number =>
  WISDOM_FOR_SLOT[spellLevel - 1]?.filter((needed) => wisdom >= needed).length ?? 0;
