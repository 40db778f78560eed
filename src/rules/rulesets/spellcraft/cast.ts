import { Choice, Flag, orElse } from '../../../../schemas/build.js';
import { castFields } from '../../../../schemas/sheet.js';
import { type InputOf, SPELL_DICE } from '../../engine/action.js';
import { breakdown, single, term } from '../../engine/breakdown.js';
import { marginOf, passOrFail, rollOver } from '../../engine/check.js';
import { d20 } from '../../engine/dice.js';
import { hasName } from '../../engine/names.js';
import type { Rolling } from '../../engine/roller.js';
import { modifierTerms, requireComponents, requireOnClassList, type SeenSpell, spellAt } from '../../engine/spell.js';
import { counted } from '../../engine/words.js';
import { refuse } from '../../problems.js';
import { spentFromMemory } from './memory.js';
import { vitalityPool } from './pools.js';
import { defineAction, type Options, type Sheet } from './sheet.js';
import { skillTerm } from './skill.js';
import { requireInWriting, writingFields } from './writing.js';

const STUDIED_BONUS = 3;
const TAKEN = 10;

/** Stands in for the dice of a caster who takes 10. */
const takingTen: Rolling = { roll: () => TAKEN, atMost: (_id, _dice, limit) => TAKEN <= limit };

const input = {
  ...castFields,
  from: orElse(Choice(['memory', 'book', 'scroll'], 'What he casts from. Writing uses no memory or slot.'), 'memory'),
  source: writingFields.source,
  take10: Flag('Rolls nothing, counts as a 10, and triples the casting time.'),
  threatened: Flag('He is in danger or distracted, and so cannot take 10.'),
};
type Input = InputOf<typeof input>;

const safeLevel = ({ level }: Sheet): number => Math.ceil(level / 2);

function requireCastable(sheet: Sheet, spell: SeenSpell, { from, source, lacking, take10, threatened }: Input): void {
  const { name, level } = spell;
  if (from !== 'memory') requireInWriting(sheet, [spell], { from, source });
  else if (level > safeLevel(sheet)) {
    refuse(
      'needs-writing',
      `${name} is level ${level}, above his safe level of ${safeLevel(sheet)}: it needs a book or scroll.`,
    );
  }
  requireComponents(spell, spell.components, lacking);
  if (take10 && threatened) refuse('cannot-take-10', 'He cannot take 10 while he is threatened.');
  const vitality = vitalityPool(sheet).current;
  if (level > vitality) refuse('not-enough-vitality', `The caster needs ${level} vitality, has ${vitality}.`);
}

function bonusFor(sheet: Sheet, options: Options, spell: SeenSpell, { modifiers }: Input) {
  const safe = safeLevel(sheet);
  const over = spell.level - safe;
  return breakdown([
    skillTerm(sheet, spell),
    hasName(sheet.studied, spell.name) && term('studied', 'A studied spell', STUDIED_BONUS),
    over > 0 &&
      term('over-level', `${counted(over, 'level')} above his safe level of ${safe}`, -options.overLevelPenalty * over),
    ...modifierTerms(sheet, spell, modifiers),
  ]);
}

/** Three times the casting time; an action becomes three rounds. */
function unhurried(spell: SeenSpell): SeenSpell {
  if (!spell.castingTime) return spell;
  const { value, unit } = spell.castingTime;
  return { ...spell, castingTime: { value: 3 * value, unit: unit === 'actions' ? 'rounds' : unit } };
}

export const cast = defineAction({
  summary: 'Cast a spell',
  description:
    "Pays the spell's level in vitality, and rolls Spellcraft in its school against 15 + its level. Each 2 over the DC adds a caster level.",
  input,
  outcomes: ['success', 'failure'],
  rolls: { check: d20, damage: SPELL_DICE },
  costs: { vitality: 'vitality' },
  example: { input: { spell: 'Fireball' } },

  plan(scene, given) {
    const { sheet, options } = scene;
    const { from, take10 } = given;
    const listed = requireOnClassList(scene.spell(given.spell), sheet.class);
    const spell = take10 ? unhurried(listed) : listed;
    requireCastable(sheet, spell, given);
    const spent = from === 'memory' ? spentFromMemory(sheet, spell) : undefined;

    const label = `Level ${spell.level} spell`;
    const check = rollOver(single('base', label, options.baseDc + spell.level), bonusFor(sheet, options, spell, given));
    const decide = passOrFail(check);
    const casterLevelAt = (margin: number) => sheet.level + Math.floor(Math.max(0, margin) / 2);

    return {
      spell: spellAt(spell, sheet.level).report,
      damage: spell.damage && spellAt(spell, casterLevelAt(marginOf(check, take10 ? TAKEN : 20))).damage,
      check,
      costs: { vitality: single('base', label, spell.level) },
      decide: take10 ? () => decide(takingTen) : decide,
      apply(aftermath, { success, margin }) {
        aftermath.sheet.vitalitySpent += spell.level;
        if (success || options.failureSpendsSpell) Object.assign(aftermath.sheet, spent);
        if (!success) return `${spell.name} fails`;
        const casterLevel = casterLevelAt(margin);
        aftermath.spellWorks(spellAt(spell, casterLevel));
        if (from === 'scroll') aftermath.effect('scroll-consumed', 'The scroll is used up.');
        return `${spell.name} works at caster level ${casterLevel}`;
      },
    };
  },
});
