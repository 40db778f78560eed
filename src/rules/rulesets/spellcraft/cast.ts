import { Choice, Flag, orElse, titled } from '../../../../schemas/build.js';
import { castFields } from '../../../../schemas/sheet.js';
import { type InputOf, SPELL_DICE } from '../../engine/action.js';
import { breakdown, single, term } from '../../engine/breakdown.js';
import { marginOf, passOrFail, rollOver } from '../../engine/check.js';
import { d20 } from '../../engine/dice.js';
import type { Rolling } from '../../engine/roller.js';
import type { Scene } from '../../engine/scene.js';
import { modifierTerms, requireComponents, requireOnClassList, type SeenSpell, spellAt } from '../../engine/spell.js';
import { counted } from '../../engine/words.js';
import { refuse } from '../../problems.js';
import { listsSpell } from '../../spells/names.js';
import { saveDc } from '../parent-games/d20.js';
import { spentFromMemory } from './memory.js';
import type { Options } from './options.js';
import { castingAbility, vitalityPool } from './pools.js';
import { defineAction, type Sheet } from './sheet.js';
import { skillTerm } from './skill.js';
import { asWritten, requireInWriting, writingFields } from './writing.js';

const TAKEN = 10;

/** Stands in for the dice of a caster who takes 10. */
const takingTen: Rolling = { roll: () => TAKEN, atMost: (_id, _dice, limit) => TAKEN <= limit };

const input = {
  ...castFields,
  from: titled(
    'Cast from',
    orElse(
      Choice(['memory', 'book', 'scroll'], 'What the caster casts from. Writing uses no memory or slot.'),
      'memory',
    ),
  ),
  source: writingFields.source,
  take10: Flag('Rolls nothing, counts as a 10, and triples the casting time.'),
  threatened: Flag('The caster is in danger or distracted, and so cannot take 10.'),
};
type Input = InputOf<typeof input>;

const safeLevel = ({ level }: Sheet, options: Options): number => Math.ceil(level / options.levelsPerSafeLevel);

function requireCastable(
  scene: Scene<Sheet, Options>,
  spell: SeenSpell,
  { from, source, lacking, take10, threatened }: Input,
): void {
  const { sheet, options } = scene;
  const { name, level } = spell;
  if (from !== 'memory') requireInWriting(scene, [spell], { from, source });
  else if (level > safeLevel(sheet, options)) {
    refuse(
      'needs-writing',
      `${name} is level ${level}, above the safe level of ${safeLevel(sheet, options)}: it needs a book or scroll.`,
      { field: 'from' },
    );
  }
  requireComponents(spell, spell.components, lacking);
  if (take10 && threatened) refuse('cannot-take-10', 'A threatened caster cannot take 10.', { field: 'take10' });
  const vitality = vitalityPool(sheet).current;
  const cost = level * options.vitalityPerLevel;
  if (cost > vitality) refuse('not-enough-vitality', `The caster needs ${cost} vitality, has ${vitality}. Rest first.`);
}

function bonusFor(scene: Scene<Sheet, Options>, spell: SeenSpell, { modifiers }: Input) {
  const { sheet, options } = scene;
  const safe = safeLevel(sheet, options);
  const over = spell.level - safe;
  return breakdown([
    skillTerm(sheet, spell),
    listsSpell(sheet.studied, spell, scene.lookUp) && term('studied', 'A studied spell', options.studiedBonus),
    over > 0 &&
      term('over-level', `${counted(over, 'level')} above the safe level of ${safe}`, -options.overLevelPenalty * over),
    ...modifierTerms(scene, spell, modifiers),
  ]);
}

/** Several times the casting time; actions become rounds. */
function unhurried(spell: SeenSpell, times: number): SeenSpell {
  if (!spell.castingTime) return spell;
  const { value, unit } = spell.castingTime;
  return { ...spell, castingTime: { value: times * value, unit: unit === 'actions' ? 'rounds' : unit } };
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
    const listed = (from === 'memory' ? requireOnClassList : asWritten)(scene.spell(given.spell), sheet.class);
    const spell = take10 ? unhurried(listed, options.take10TimeFactor) : listed;
    requireCastable(scene, spell, given);
    const spent = from === 'memory' ? spentFromMemory(scene, spell) : undefined;

    const label = `Level ${spell.level} spell`;
    const check = rollOver(
      single('base', label, options.baseDc + options.dcPerLevel * spell.level),
      bonusFor(scene, spell, given),
    );
    const vitality = single('base', label, spell.level * options.vitalityPerLevel);
    const decide = passOrFail(check);
    const casterLevelAt = (margin: number) =>
      sheet.level + Math.floor(Math.max(0, margin) / options.marginPerCasterLevel);
    const scaledAt = (casterLevel: number) => {
      const scaled = spellAt(spell, casterLevel);
      scaled.report.saveDc = saveDc(spell.level, sheet[castingAbility(sheet)]);
      return scaled;
    };
    const damageOn = (natural: number) =>
      spell.damage && spellAt(spell, casterLevelAt(marginOf(check, take10 ? TAKEN : natural))).damage;

    return {
      spell: scaledAt(sheet.level).report,
      damage: damageOn(20),
      leastDamage: damageOn(1),
      check,
      costs: { vitality },
      decide: take10 ? () => decide(takingTen) : decide,
      apply(aftermath, { success, margin }) {
        aftermath.sheet.vitalitySpent += vitality.total;
        if (success || options.failureSpendsSpell) Object.assign(aftermath.sheet, spent);
        if (!success) return `${spell.name} fails`;
        const casterLevel = casterLevelAt(margin);
        aftermath.spellWorks(scaledAt(casterLevel));
        if (from === 'scroll') aftermath.effect('scroll-consumed', 'The scroll is used up.');
        return `${spell.name} works at caster level ${casterLevel}`;
      },
    };
  },
});
