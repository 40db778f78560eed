// The sheet's list of spells: how well the caster knows each.
import type { NextSheet } from '../../engine/aftermath.js';
import { findNamed, requireRoom } from '../../engine/names.js';
import type { SeenSpell } from '../../engine/spell.js';
import type { KnownSpell, Sheet } from './sheet.js';

const UNLISTED = { specialty: 0, unfamiliarity: 5, inBook: false, weeksPracticed: 0 };

/** The spell's entry on the sheet, or the one that it would be listed with. */
export const knowledgeOf = (sheet: Sheet, { name, level }: SeenSpell): KnownSpell =>
  findNamed(sheet.spells, name) ?? { name, level, ...UNLISTED };

/** Call it while planning an action that may list the spell. */
export function requireRoomToList({ spells }: Sheet, known: KnownSpell): void {
  if (!spells.includes(known)) requireRoom(spells, 'spells');
}

/** Changes an entry from `knowledgeOf`, and lists it if it was not listed. */
export function learn(sheet: NextSheet<Sheet>, known: KnownSpell, change: Partial<KnownSpell>): void {
  const index = sheet.spells.indexOf(known);
  const changed = { ...known, ...change };
  sheet.spells = index < 0 ? [...sheet.spells, changed] : sheet.spells.with(index, changed);
}

export const unfamiliarityLess = ({ unfamiliarity }: KnownSpell, points: number): number =>
  Math.max(0, unfamiliarity - points);
