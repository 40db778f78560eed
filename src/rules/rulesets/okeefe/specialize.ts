import { described, optional } from '../../../../schemas/build.js';
import { School, SpellRef } from '../../../../schemas/spell.js';
import type { Plan } from '../../engine/action.js';
import type { Aftermath } from '../../engine/aftermath.js';
import type { Scene } from '../../engine/scene.js';
import { type SeenSpell, spellNamed } from '../../engine/spell.js';
import { counted } from '../../engine/words.js';
import { invalid, refuse } from '../../problems.js';
import { knowledgeOf, learn } from './familiarity.js';
import type { Options } from './options.js';
import { requireMinimumLevel } from './power.js';
import { standingAgainst, standingIn, totalDegrees } from './schools.js';
import { defineAction, MAX_DEGREES, type Sheet } from './sheet.js';

type PickPlan = Pick<Plan<Sheet>, 'spell'> & { apply(aftermath: Aftermath<Sheet>): string };

function requireSpellPick({ level, specialtySlots, spells }: Sheet, options: Options): void {
  const picks = level * options.picksPerLevel + specialtySlots * Math.floor(level / options.levelsPerSlotPick);
  const spent = spells.reduce((sum, { specialty }) => sum + specialty, 0);
  if (spent >= picks)
    refuse('no-picks-left', `The caster has ${counted(picks, 'spell pick')}, and has spent ${spent}.`);
}

function requireLowerSpecialties({ spells }: Sheet, { level: power }: SeenSpell): void {
  const specialtiesAt = (level: number) => spells.filter((known) => known.specialty && known.level === level).length;
  const wanted = specialtiesAt(power) + 1;
  const below = specialtiesAt(power - 1);
  if (power < 2 || wanted <= below) return;
  const needs = `To specialise in ${counted(wanted, 'spell')} of power ${power} the caster needs as many of power ${power - 1}`;
  refuse('needs-lower-specialty', `${needs}, and has ${below}.`);
}

function planSpellPick(scene: Scene<Sheet, Options>, spell: SeenSpell): PickPlan {
  const { sheet, options } = scene;
  const known = knowledgeOf(scene, spell);
  requireSpellPick(sheet, options);
  requireMinimumLevel(sheet, options, spell);
  if (known.specialty === 0) requireLowerSpecialties(sheet, spell);
  const specialty = known.specialty + 1;
  return {
    spell: spellNamed(spell),
    apply(aftermath) {
      learn(aftermath.sheet, known, { specialty });
      return `The caster now has ${counted(specialty, 'degree')} in ${spell.name}`;
    },
  };
}

/** With no pick on record, the degrees were picked at levels 1, 4, 7 and so on. */
function nextSchoolPick(sheet: Sheet, options: Options): number {
  if (sheet.lastSchoolPick !== undefined) return sheet.lastSchoolPick + options.levelsPerSchoolPick;
  return 1 + options.levelsPerSchoolPick * totalDegrees(sheet);
}

function planSchoolPick(sheet: Sheet, options: Options, picked: School): PickPlan {
  const next = nextSchoolPick(sheet, options);
  if (sheet.level < next) {
    refuse('no-picks-left', `The next school pick comes at level ${next}; the caster is level ${sheet.level}.`);
  }
  const cancelled = standingAgainst(sheet, picked);
  const { school, degrees: before } = cancelled ?? standingIn(sheet, picked);
  const degrees = Math.min(MAX_DEGREES, before + (cancelled ? -1 : 1));
  return {
    apply({ sheet: after }) {
      const schools = { ...sheet.schools, [school]: degrees };
      if (degrees === 0) delete schools[school];
      after.schools = schools;
      after.lastSchoolPick = sheet.level;
      return `${cancelled ? `The pick of ${picked} cancels a degree: the caster` : 'The caster'} now has ${counted(degrees, 'degree')} in ${school}`;
    },
  };
}

export const specialize = defineAction({
  summary: 'Specialise in a spell or a school',
  description: 'Spends a pick on one more degree, for good. Send either `spell` or `school`.',
  input: {
    spell: optional(described(SpellRef, 'A spell: +3 a degree to cast it.')),
    school: optional(described(School, 'A school: +2 a degree to cast its spells, and −2 for those of its opposite.')),
  },
  example: { input: { spell: 'Magic Missile' } },

  plan(scene, { spell, school }) {
    if (spell && !school) return planSpellPick(scene, scene.spell(spell));
    if (school && !spell) return planSchoolPick(scene.sheet, scene.options, school);
    return invalid('', `Give either "spell" or "school"; got ${spell ? 'both' : 'neither'}.`);
  },
});
