import { SPELL_DICE } from '../../engine/action.js';
import { single } from '../../engine/breakdown.js';
import { marginOf, rollOver } from '../../engine/check.js';
import { countDice, d20, parseDice } from '../../engine/dice.js';
import type { Scene } from '../../engine/scene.js';
import { requireComponents, type ScaledSpell, scaleAt, spellAt } from '../../engine/spell.js';
import { refuse } from '../../problems.js';
import { saveDc } from '../parent-games/d20.js';
import { chooseClass, classesNamed, classesOf } from './classes.js';
import { failureOutcome, MISHAPS, overdrawFor, payMana, sufferFailure } from './consequences.js';
import { type Input, input } from './inputs.js';
import {
  componentsNeeded,
  damageWith,
  levelsAdded,
  mostDamageWith,
  reportMetamagic,
  requireAllowed,
  stretch,
} from './metamagic.js';
import type { Options } from './options.js';
import { poolsOf, ratingIn } from './pools.js';
import { defineAction, type Sheet } from './sheet.js';
import { bonusOf, type Casting, dcOf, manaCostOf, modifierInUse } from './terms.js';

/** Dice that grow with level start at the lowest level that could cast the spell; mana buys the rest. */
function damageCount({
  spell: { name, level, damage },
  rating,
  diceInEach,
  given,
  options,
}: Casting): number | undefined {
  const { extraDice } = given;
  if (!damage?.count.plus || diceInEach === 0) {
    return extraDice > 0
      ? refuse('too-many-dice', `${name} has no dice that grow with level.`, { field: 'extraDice' })
      : undefined;
  }
  const base = scaleAt(damage.count, Math.max(1, options.baseDiceLevels * level - 1));
  const room = Math.max(0, scaleAt(damage.count, rating) - base);
  if (extraDice > room)
    refuse(
      'too-many-dice',
      `At rating ${rating}, ${name} takes at most ${room} more of ${damage.each}, not ${extraDice}.`,
      { field: 'extraDice' },
    );
  return base + extraDice;
}

/** Which class casts, and how far the spell strains it. */
function castingOf(scene: Scene<Sheet, Options>, given: Input): Casting {
  const { sheet, options } = scene;
  const classes = classesOf(sheet, options);
  const { added, pushed } = levelsAdded(given.metamagic, given.heighten, sheet.feats);
  const { caster, spell } = chooseClass(scene, classesNamed(classes, given.class), scene.spell(given.spell), added);
  const { tradition, style } = caster.casting;
  requireAllowed(spell, given.metamagic, (caster.entry.castsAs ?? caster.entry.class) === 'bard');
  const components = componentsNeeded(spell, given.metamagic);
  requireComponents(spell, components, given.lacking);
  const pools = poolsOf(sheet, options, classes);
  const level = spell.level + added;
  const highest = Math.max(
    ...classes.map((each) => (each.casting?.tradition === tradition ? each.highestSpellLevel : 0)),
  );
  return {
    scene,
    sheet,
    options,
    given,
    spell,
    components,
    diceInEach: spell.damage ? countDice(parseDice(spell.damage.each)) : 0,
    caster,
    tradition,
    spontaneous: style === 'spontaneous',
    rating: ratingIn(pools, caster),
    level,
    over: Math.max(0, level - highest),
    pushed,
    mana: { current: pools.mana.current, max: pools.mana.max.total },
  };
}

function spellAsCast(casting: Casting): ScaledSpell {
  const scaled = spellAt(casting.spell, casting.rating, damageCount(casting));
  scaled.report.effectiveLevel = casting.level;
  const { sheet, caster, spell, given } = casting;
  scaled.report.saveDc = saveDc(spell.level + given.heighten, sheet.abilities[caster.casting.ability]);
  stretch(scaled, spell, given.metamagic);
  return scaled;
}

export const cast = defineAction({
  summary: 'Cast a spell',
  description:
    'Pays mana and rolls a d20 against the DC. A bad miss is a mishap, and a natural 1 bars the spell until the caster sleeps.',
  input,
  outcomes: ['success', 'fizzle', ...MISHAPS],
  mishaps: MISHAPS,
  rolls: { check: d20, damage: SPELL_DICE },
  tables: MISHAPS,
  costs: { mana: 'mana', constitution: 'constitution' },
  example: { input: { spell: 'Fireball', extraDice: 4 } },

  plan(scene, given) {
    const casting = castingOf(scene, given);
    const { sheet, options, spell } = casting;
    const scaled = spellAsCast(casting);
    const mana = manaCostOf(casting);
    const overdraw = overdrawFor(sheet, mana.total, casting.mana.current, given);
    const check = rollOver(dcOf(casting, overdraw), bonusOf(casting));
    const twentyWorks = options.natural20Succeeds && modifierInUse(casting) === 'will';
    return {
      spell: scaled.report,
      damage: scaled.damage,
      mostDamage: mostDamageWith(scaled, given.metamagic),
      adds: { barred: 1 },
      check,
      costs: { mana, ...(overdraw?.paid && { constitution: single('overdraw', 'In place of mana', overdraw.paid) }) },
      decide(dice) {
        const natural = dice.roll('check', d20);
        const short = -marginOf(check, natural);
        const success = natural > options.fumbleUpTo && (short <= 0 || (natural === 20 && twentyWorks));
        return {
          outcome: success ? 'success' : failureOutcome(short, options, overdraw !== undefined),
          success,
          natural,
        };
      },
      apply(aftermath, verdict) {
        reportMetamagic(aftermath, given.metamagic);
        payMana(aftermath, mana.total, casting.mana.max, overdraw);
        if (!verdict.success) return sufferFailure(aftermath, verdict, casting, overdraw !== undefined);
        aftermath.spellWorks(scaled, damageWith(aftermath, scaled, given.metamagic));
        return `${spell.name} works`;
      },
    };
  },
});
