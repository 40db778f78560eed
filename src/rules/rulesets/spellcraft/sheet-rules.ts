// Where damage, healing and a table's consequences land on this sheet.
import type { NextSheet } from '../../engine/aftermath.js';
import type { SheetRules } from '../../engine/sheet-rules.js';
import type { Options } from './options.js';
import { castingAbility, vitalityPool } from './pools.js';
import type { Sheet } from './sheet.js';

/** Returns what vitality could not take. */
function takeVitality(sheet: NextSheet<Sheet>, points: number): number {
  const taken = Math.min(points, vitalityPool(sheet).current);
  sheet.vitalitySpent += taken;
  return points - taken;
}

export function giveVitality(sheet: NextSheet<Sheet>, points: number): void {
  sheet.vitalitySpent = Math.max(0, sheet.vitalitySpent - points);
}

export const sheetRules: SheetRules<Sheet, Options> = {
  vitality: { take: takeVitality, give: giveVitality },
  drains: { vitality: takeVitality },
  score: (sheet, of) =>
    of === 'casting-ability' ? { id: castingAbility(sheet), path: [castingAbility(sheet)] } : undefined,
};
