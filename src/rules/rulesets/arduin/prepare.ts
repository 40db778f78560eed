import { List, MAX_LIST, Name } from '../../../../schemas/build.js';
import { SpellRef } from '../../../../schemas/spell.js';
import { hasName, nameKey } from '../../engine/names.js';
import { factOf, type SeenSpell } from '../../engine/spell.js';
import { requireRested } from '../../engine/time.js';
import { counted } from '../../engine/words.js';
import { refuse } from '../../problems.js';
import { slotsPerDay } from '../parent-games/d20.js';
import { type CastingClass, classesNamed, classesOf, listKeyOf, spellOfClass } from './classes.js';
import { defineAction, type Sheet } from './sheet.js';

function requireWithinWizardList(sheet: Sheet, { entry }: CastingClass, spells: SeenSpell[]): void {
  const slots = slotsPerDay('wizard', entry.level, sheet.abilities.intelligence);
  for (const level of new Set(spells.map((spell) => spell.level))) {
    const ofLevel = spells.filter((spell) => spell.level === level);
    const slot = slots[level];
    const size = slot ? slot.base + slot.bonus : 0;
    if (ofLevel.length <= size) continue;
    const specialty = slot && entry.specialty;
    const fitsSpecialty = () =>
      ofLevel.some((spell) => spell.school === specialty) ||
      ofLevel.some((spell) => factOf(spell, 'school') === specialty);
    if (specialty && ofLevel.length === size + 1 && fitsSpecialty()) continue;
    const extra = specialty ? `, and one more of ${specialty}` : '';
    refuse(
      'too-many-spells',
      `The caster's list holds ${counted(size, 'spell')} of level ${level}${extra}, not ${ofLevel.length}.`,
      { field: 'spells' },
    );
  }
}

export const prepare = defineAction({
  summary: "Prepare a class's list for the day",
  description:
    "Sets a prepared class's list. Casting never takes a spell off it. One night's sleep serves each such class once.",
  input: {
    class: Name('A wizard, or a custom class that prepares.'),
    spells: List(SpellRef, MAX_LIST, 'The whole list.'),
  },
  example: { input: { class: 'wizard', spells: ['Magic Missile', 'Web', 'Fireball'] } },

  plan(scene, input) {
    const { sheet, options } = scene;
    const [caster] = classesNamed(classesOf(sheet, options), input.class);
    if (caster.casting.style !== 'prepared')
      refuse('not-available', `A ${caster.name} does not prepare spells.`, { field: 'class' });
    const preparedBefore = sheet.rested ? [] : sheet.preparedClasses;
    requireRested(sheet.rested || (preparedBefore.length > 0 && !hasName(preparedBefore, caster.name)));
    const listKey = listKeyOf(sheet, caster);

    const asked = input.spells.map((ref) => spellOfClass(scene.spell(ref), caster));
    const spells = [...new Map(asked.map((spell) => [nameKey(spell.name), spell])).values()];
    if (caster.entry.class === 'wizard') requireWithinWizardList(sheet, caster, spells);
    return {
      apply(aftermath) {
        aftermath.sheet.spellLists = { ...sheet.spellLists, [listKey ?? caster.name]: spells.map(({ name }) => name) };
        aftermath.sheet.rested = false;
        aftermath.sheet.preparedClasses = [...preparedBefore, caster.name];
        return `${counted(spells.length, `${caster.name} spell`)} prepared`;
      },
    };
  },
});
