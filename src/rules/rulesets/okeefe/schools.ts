import type { School } from '../../../../schemas/spell.js';
import { factOf, type SeenSpell } from '../../engine/spell.js';
import type { Sheet } from './sheet.js';

const OPPOSITES: Partial<Record<School, School>> = {
  abjuration: 'evocation',
  evocation: 'abjuration',
  transmutation: 'conjuration',
  conjuration: 'transmutation',
  illusion: 'divination',
  divination: 'illusion',
  necromancy: 'enchantment',
  enchantment: 'necromancy',
};

export const totalDegrees = ({ schools }: Sheet): number =>
  Object.values(schools).reduce((sum, degrees) => sum + degrees, 0);

export interface Standing {
  school: School;
  degrees: number;
}

export const standingIn = ({ schools }: Sheet, school: School): Standing => ({ school, degrees: schools[school] ?? 0 });

/** The degrees in the opposite of a school, if there are any. */
export function standingAgainst(sheet: Sheet, school: School): Standing | undefined {
  const opposite = OPPOSITES[school];
  return opposite && sheet.schools[opposite] ? standingIn(sheet, opposite) : undefined;
}

/** The caster's degrees in the spell's school, less those in its opposite. */
export function netDegrees(sheet: Sheet, spell: SeenSpell): number {
  if (totalDegrees(sheet) === 0) return 0;
  const school = factOf(spell, 'school');
  return standingIn(sheet, school).degrees - (standingAgainst(sheet, school)?.degrees ?? 0);
}
