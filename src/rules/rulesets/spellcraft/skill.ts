import { SCHOOLS, type School } from '../../../../schemas/spell.js';
import { type MaybeTerm, term } from '../../engine/breakdown.js';
import { factOf, type SeenSpell } from '../../engine/spell.js';
import { refuse } from '../../problems.js';
import type { Sheet } from './sheet.js';

function bestSchool({ spellcraft }: Sheet): School {
  const skillIn = (school: School) => spellcraft[school] ?? -Infinity;
  return SCHOOLS.reduce((best, school) => (skillIn(school) > skillIn(best) ? school : best));
}

/** Spellcraft in the spell's school, or in the caster's best for a universal spell. The skill is trained only. */
export function skillTerm(sheet: Sheet, spell: SeenSpell): MaybeTerm {
  const own = factOf(spell, 'school');
  const universal = own === 'universal';
  const school = universal ? bestSchool(sheet) : own;
  const skill = sheet.spellcraft[school];
  if (skill === undefined) {
    refuse(
      'untrained-school',
      `${spell.name} needs Spellcraft in ${universal ? 'some school' : school}, and the caster has none.`,
    );
  }
  return term('skill', `Spellcraft (${school})${universal ? ", the caster's best school" : ''}`, skill);
}
