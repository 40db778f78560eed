// What a wizard's level and intelligence give.

import { type MaybeTerm, term } from '../../engine/breakdown.js';
import type { SeenSpell } from '../../engine/spell.js';
import { refuse } from '../../problems.js';
import { BY_INTELLIGENCE, type Options } from './options.js';
import type { Sheet } from './sheet.js';

/** The options of each row, named once and not at every cast. */
const ROWS = BY_INTELLIGENCE.map(
  ({ from }) => ({ from, bonus: `intelligence${from}Bonus`, highest: `intelligence${from}SpellLevel` }) as const,
);

function aptitudeOf(intelligence: number, options: Options) {
  const row = ROWS.find(({ from }) => intelligence >= from);
  return row ? { bonus: options[row.bonus], highest: options[row.highest] } : { bonus: 0, highest: 0 };
}

/** A cantrip counts as level 1 throughout. */
export const levelOf = (spell: SeenSpell): number => Math.max(1, spell.level);

export const levelLabel = ({ level }: SeenSpell): string => (level ? `Level ${level} spell` : 'Cantrip, as level 1');

export function requireWithinReach({ level, intelligence }: Sheet, options: Options, spell: SeenSpell): void {
  const byLevel = Math.ceil(level / options.levelsPerSpellLevel);
  const highest = Math.min(byLevel, aptitudeOf(intelligence, options).highest);
  if (levelOf(spell) <= highest) return;
  const limit = highest === byLevel ? `a level ${level} wizard` : `intelligence ${intelligence}`;
  const reach = highest ? `reaches level ${highest}` : 'allows no spells';
  refuse('level-too-high', `${spell.name} counts as level ${levelOf(spell)}, and ${limit} ${reach}.`);
}

export const aptitudeTerms = ({ level, intelligence }: Sheet, options: Options): MaybeTerm[] => [
  term('intelligence', `Intelligence ${intelligence}`, aptitudeOf(intelligence, options).bonus),
  term('level', `Level ${level} wizard`, Math.min(options.maxLevelBonus, Math.floor(level / options.levelsPerBonus))),
];
