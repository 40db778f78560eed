// What a wizard's level and intelligence give him.

import { type MaybeTerm, term } from '../../engine/breakdown.js';
import type { SeenSpell } from '../../engine/spell.js';
import { refuse } from '../../problems.js';
import type { Sheet } from './sheet.js';

const BY_INTELLIGENCE = [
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
];
const NO_SPELLS = { bonus: 0, highest: 0 };
const MAX_LEVEL_BONUS = 5;

const aptitudeOf = (intelligence: number) => BY_INTELLIGENCE.find(({ from }) => intelligence >= from) ?? NO_SPELLS;

/** A cantrip counts as level 1 throughout. */
export const levelOf = (spell: SeenSpell): number => Math.max(1, spell.level);

export const levelLabel = ({ level }: SeenSpell): string => (level ? `Level ${level} spell` : 'Cantrip, as level 1');

export function requireWithinReach({ level, intelligence }: Sheet, spell: SeenSpell): void {
  const byLevel = Math.ceil(level / 2);
  const highest = Math.min(byLevel, aptitudeOf(intelligence).highest);
  if (levelOf(spell) <= highest) return;
  const limit = highest === byLevel ? `a level ${level} wizard` : `intelligence ${intelligence}`;
  const reach = highest ? `reaches level ${highest}` : 'allows no spells';
  refuse('level-too-high', `${spell.name} counts as level ${levelOf(spell)}, and ${limit} ${reach}.`);
}

export const aptitudeTerms = ({ level, intelligence }: Sheet): MaybeTerm[] => [
  term('intelligence', `Intelligence ${intelligence}`, aptitudeOf(intelligence).bonus),
  term('level', `Level ${level} wizard`, Math.min(MAX_LEVEL_BONUS, Math.floor(level / 2))),
];
