import { Count, Num, optional, titled } from '../../../../schemas/build.js';
import type { CastSpell } from '../../../../schemas/result.js';
import { castFields } from '../../../../schemas/sheet.js';
import { SPELL_DICE } from '../../engine/action.js';
import type { Aftermath } from '../../engine/aftermath.js';
import { breakdown } from '../../engine/breakdown.js';
import { shiftCheck } from '../../engine/check.js';
import { withCondition } from '../../engine/conditions.js';
import { d20, d100, fateDice, parseDice } from '../../engine/dice.js';
import { tidy } from '../../engine/exact.js';
import { memoryWithout } from '../../engine/memory.js';
import type { Rolling } from '../../engine/roller.js';
import type { Scene } from '../../engine/scene.js';
import { modifierTerms, requireComponents, type SeenSpell, spellAt } from '../../engine/spell.js';
import { counted } from '../../engine/words.js';
import { refuse } from '../../problems.js';
import { highestSpellLevel, saveOf, spellOf } from './classes.js';
import type { Options } from './options.js';
import { defineAction, type Sheet } from './sheet.js';

const OUTCOMES = ['invigorated', 'overcharged', 'steady', 'enervated-retained', 'enervated', 'stunned'] as const;
type Outcome = (typeof OUTCOMES)[number];

const HEADLINES: Record<Outcome, string> = {
  invigorated: 'is invigorated',
  overcharged: 'is overcharged',
  steady: 'holds steady',
  'enervated-retained': 'is enervated',
  enervated: 'is enervated',
  stunned: 'overwhelms its caster',
};

function requireWithinReach(sheet: Sheet, { name, level }: SeenSpell): void {
  const highest = highestSpellLevel(sheet);
  if (level > highest) refuse('level-too-high', `${name} is level ${level}, and the caster reaches level ${highest}.`);
}

const casterLevelAt = ({ sheet: { level }, options }: Scene<Sheet, Options>, shift: number): number =>
  Math.max(Math.min(level, options.minimumCasterLevel), level + shift * options.casterLevelsPerShift);

function outcomeOf(
  { sheet, options }: Scene<Sheet, Options>,
  spell: SeenSpell,
  shift: number,
  dice: Rolling<'save'>,
): Outcome {
  const effectiveLevel = spell.level + shift;
  if (shift === 0) return 'steady';
  if (shift < 0) return effectiveLevel > options.retainedUpTo ? 'enervated' : 'enervated-retained';
  if (effectiveLevel <= highestSpellLevel(sheet)) return 'invigorated';
  return dice.atMost('save', d20, saveOf(sheet) - 1) ? 'stunned' : 'overcharged';
}

function resistanceAgainst(
  casterLevel: number,
  listed: number,
  { resistanceBaseLevel, resistancePerLevel }: Options,
): number {
  return Math.min(100, Math.max(0, listed + resistancePerLevel * (resistanceBaseLevel - casterLevel)));
}

function reportResistance(aftermath: Aftermath<Sheet>, percent: number, overcome: boolean): void {
  const text = overcome
    ? `It gets through ${percent}% magic resistance.`
    : `The target shrugs it off, with ${percent}% magic resistance.`;
  aftermath.effect('magic-resistance', text, percent);
}

function reportReach(aftermath: Aftermath<Sheet>, { range }: CastSpell, distance = 0): void {
  if (!range || distance <= range.value) return;
  const short = tidy(distance - range.value);
  aftermath.fallsShort = true;
  aftermath.effect(
    'falls-short',
    `It lands at ${range.value} of the ${distance} ${range.unit}, ${short} short.`,
    short,
  );
}

function stun(aftermath: Aftermath<Sheet>, rounds: number, roundSeconds: number): void {
  aftermath.sheet.conditions = withCondition(aftermath.sheet.conditions, {
    id: 'stunned',
    secondsLeft: rounds * roundSeconds,
  });
  aftermath.effect('stunned', `The caster fails the save, and is stunned for ${counted(rounds, 'round')}.`, rounds);
}

export const cast = defineAction({
  summary: 'Cast a spell',
  description:
    "The spell always goes off. Fate dice shift the caster's level and the spell's: a weak spell may stay in memory, and a strong one may stun its caster.",
  input: {
    ...castFields,
    magicResistance: titled('Magic resistance (%)', Count(1000, "The target's, in percent, as listed.")),
    distance: optional(
      Num(0, 1e9, "To the point aimed at, in the unit of the spell's range. A spell without a range ignores it."),
    ),
  },
  outcomes: OUTCOMES,
  mishaps: ['stunned'],
  labels: { 'enervated-retained': 'Enervated, and kept in memory' },
  rolls: { check: fateDice(4), save: d20, resistance: d100, damage: SPELL_DICE },
  example: { input: { spell: 'Magic Missile', distance: 90 } },

  plan(scene, { spell: ref, modifiers, lacking, magicResistance, distance }) {
    const { sheet, options } = scene;
    const spell = spellOf(sheet, scene.spell(ref));
    requireWithinReach(sheet, spell);
    const memoryLeft = sheet.memorized && memoryWithout(sheet.memorized, spell, scene.lookUp);
    requireComponents(spell, spell.components, lacking);
    const bonus = breakdown(modifierTerms(scene, spell, modifiers));
    // Unlike `fateDice`, this gives the same object each time, whose odds are then worked out only once.
    const fate = parseDice(`${options.fateDice}dF`);
    const resistanceAt = (shift: number) => resistanceAgainst(casterLevelAt(scene, shift), magicResistance, options);
    const damageOn = (natural: number) =>
      spell.damage && spellAt(spell, casterLevelAt(scene, natural + bonus.total)).damage;

    return {
      spell: spellAt(spell, sheet.level).report,
      damage: damageOn(options.fateDice),
      leastDamage: damageOn(-options.fateDice),
      check: shiftCheck(bonus),
      decide(dice) {
        const natural = dice.roll('check', fate);
        const shift = natural + bonus.total;
        const outcome = outcomeOf(scene, spell, shift, dice);
        const resisted = magicResistance > 0 && dice.atMost('resistance', d100, resistanceAt(shift));
        return { outcome, success: !resisted, natural };
      },
      apply(aftermath, { outcome, success, margin: shift }) {
        const casterLevel = casterLevelAt(scene, shift);
        const effectiveLevel = spell.level + shift;
        const scaled = spellAt(spell, casterLevel);
        scaled.report.effectiveLevel = effectiveLevel;
        if (success) aftermath.spellWorks(scaled);
        else aftermath.spell = scaled.report;

        reportReach(aftermath, scaled.report, distance);
        if (magicResistance > 0) reportResistance(aftermath, resistanceAt(shift), success);
        if (outcome === 'stunned') stun(aftermath, shift * options.stunRoundsPerShift, scene.roundSeconds);
        if (outcome === 'stunned' || effectiveLevel <= options.retainedUpTo)
          aftermath.effect('retained', 'The spell stays in memory.');
        else if (memoryLeft) aftermath.sheet.memorized = memoryLeft;
        return `${spell.name} ${HEADLINES[outcome]}, at caster level ${casterLevel}`;
      },
    };
  },
});
