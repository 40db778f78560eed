import { described, Flag } from '../../../../schemas/build.js';
import { SpellRef } from '../../../../schemas/spell.js';
import { counterFields, opponentsSpell } from '../../engine/counters.js';
import { spellNamed } from '../../engine/spell.js';
import { refuse } from '../../problems.js';
import { castingAction, castingOf, headline, planCasting } from './casting.js';
import { requireRule } from './options.js';
import { defineAction } from './sheet.js';

/** A counter has none of the spell's own effect, so a bonus result about that is rolled again. */
const NO_EFFECT = {
  damage: undefined,
  duration: undefined,
  save: false,
  savingThrow: undefined,
  affectsCreatures: false,
};

export const counter = defineAction({
  ...castingAction,
  summary: "Counter an opponent's spell",
  description:
    "A cast of the opponent's spell at one power higher, with the counterer's own terms and both tables. A success cancels the spell.",
  input: {
    ...castingAction.input,
    spell: described(SpellRef, "The opponent's spell."),
    ...counterFields,
    inSight: Flag('The caster can see the opponent.', true),
    inRange: Flag('The opponent is within range.', true),
    recognized: Flag('The caster can tell which spell it is, by a component or in some other way.', true),
  },
  counters: true,
  example: { input: { spell: 'Magic Missile' } },

  plan(scene, given) {
    requireRule(scene.options, 'counterspells');
    if (!given.inSight) refuse('cannot-counter', 'The caster cannot see the opponent.', { field: 'inSight' });
    if (!given.inRange) refuse('cannot-counter', 'The opponent is out of range.', { field: 'inRange' });
    if (!given.recognized)
      refuse('cannot-counter', 'The caster cannot tell which spell it is.', { field: 'recognized' });
    const spell = { ...scene.spell(given.spell), ...NO_EFFECT };
    const power = spell.level + scene.options.counterPower;
    const { settle, ...plan } = planCasting(castingOf(scene, given, spell, power));
    return {
      ...plan,
      spell: { ...spellNamed(spell), effectiveLevel: power },
      apply(aftermath, verdict) {
        settle(aftermath, verdict);
        if (verdict.success) aftermath.counter = {};
        return headline(
          `${opponentsSpell(spell.name, given.against)} is ${verdict.success ? 'cancelled' : 'not countered'}`,
          verdict.outcome,
        );
      },
    };
  },
});
