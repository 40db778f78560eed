// Where a table's consequences land on this sheet.
import { BURNING, waysToPutOut } from '../../engine/burning.js';
import { withName } from '../../engine/names.js';
import type { ScorePlace, SheetRules } from '../../engine/sheet-rules.js';
import { clipped } from '../../engine/words.js';
import { castingOfClass, nameOfClass } from './classes.js';
import type { Options } from './options.js';
import { type ClassLevel, MAX_TALLY, type Sheet } from './sheet.js';

const levelId = (entry: ClassLevel): string => `${clipped(nameOfClass(entry), 100)}-level`;

/** The class that casts. On a roll without a cast: the highest that casts, or else the highest of all. */
function classStruck({ classes }: Sheet, castAs: string | undefined): ClassLevel | undefined {
  const highestFirst = classes.toSorted((a, b) => b.level - a.level);
  return classes.find((entry) => nameOfClass(entry) === castAs) ?? highestFirst.find(castingOfClass) ?? highestFirst[0];
}

function score(sheet: Sheet, of: string, castAs?: string): ScorePlace | undefined {
  const struck = classStruck(sheet, castAs);
  if (of === 'casting-ability') {
    const ability = struck && castingOfClass(struck)?.ability;
    return ability && { id: ability, path: ['abilities', ability] };
  }
  const entry = of === 'level' ? struck : sheet.classes.find((each) => levelId(each) === of);
  return entry && { id: levelId(entry), path: ['classes', sheet.classes.indexOf(entry), 'level'] };
}

export const sheetRules: SheetRules<Sheet, Options> = {
  conditions: { [BURNING]: 'The caster takes 1d6 damage at the end of each round, until the fire is put out.' },
  followUps: waysToPutOut,
  score,
  drains: {
    mana(sheet, amount) {
      sheet.manaSpent = Math.min(MAX_TALLY, sheet.manaSpent + amount);
    },
  },
  spellLoss: {
    // Sorted, since a replay meets the classes' lists in another order.
    atHand: ({ spellLists, alwaysAvailable }) =>
      [...new Set([...Object.values(spellLists).flat(), ...alwaysAvailable])].sort(),
    lose(sheet, name) {
      sheet.barred = withName(sheet.barred, name);
    },
  },
};
