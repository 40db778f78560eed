// The sheet's list of spells: how well the caster knows each.

import type { NextSheet } from '../../engine/aftermath.js';
import type { Scene } from '../../engine/scene.js';
import type { SeenSpell } from '../../engine/spell.js';
import { entryForSpell } from '../../spells/names.js';
import type { Options } from './options.js';
import type { KnownSpell, Sheet } from './sheet.js';

/** The spell's entry on the sheet, or the one that it would be listed with. */
export const knowledgeOf = ({ sheet, options, lookUp }: Scene<Sheet, Options>, spell: SeenSpell): KnownSpell =>
  entryForSpell(sheet.spells, spell, lookUp) ?? {
    name: spell.name,
    level: spell.level,
    specialty: 0,
    unfamiliarity: options.unlistedUnfamiliarity,
    inBook: false,
    weeksPracticed: 0,
  };

/** Changes an entry from `knowledgeOf`, and lists it if it was not listed. */
export function learn(sheet: NextSheet<Sheet>, known: KnownSpell, change: Partial<KnownSpell>): void {
  const index = sheet.spells.indexOf(known);
  const changed = { ...known, ...change };
  sheet.spells = index < 0 ? [...sheet.spells, changed] : sheet.spells.with(index, changed);
}

export const unfamiliarityLess = ({ unfamiliarity }: KnownSpell, points: number): number =>
  Math.max(0, unfamiliarity - points);
