// Keeping a spell running past its duration, and letting it go.

import { described } from '../../../../schemas/build.js';
import { SpellRef } from '../../../../schemas/spell.js';
import { exactTotal } from '../../engine/breakdown.js';
import { parseDice, rangeOf } from '../../engine/dice.js';
import { findNamed } from '../../engine/names.js';
import { factOf, type SeenSpell, scaleAt, spellNamed } from '../../engine/spell.js';
import { secondsIn } from '../../engine/time.js';
import { refuse } from '../../problems.js';
import { entryForSpell } from '../../spells/names.js';
import { recoveryOf, totalBurden } from './fatigue.js';
import { type Options, requireRule } from './options.js';
import { requireMinimumLevel } from './power.js';
import { defineAction, MAX_ROUNDS, type MaintainedSpell, ROUND, type Sheet } from './sheet.js';

const without = <Item>(items: readonly Item[], item: Item): Item[] => items.toSpliced(items.indexOf(item), 1);

/** Dice in a duration count at their average. */
function asMaintained(spell: SeenSpell, casterLevel: number): MaintainedSpell {
  const duration = factOf(spell, 'duration');
  const { min, max } = rangeOf(parseDice(duration.dice ?? '0'));
  const times = duration.diceMultiplier ? scaleAt(duration.diceMultiplier, casterLevel) : 1;
  const length = scaleAt(duration, casterLevel) + (times * (min + max)) / 2;
  const rounds = Math.round((length * secondsIn(duration.unit, ROUND)) / ROUND);
  return { name: spell.name, level: spell.level, rounds: Math.min(MAX_ROUNDS, Math.max(1, rounds)) };
}

function requireRecoveryFor(sheet: Sheet, options: Options, spell: MaintainedSpell): void {
  const spare = exactTotal(recoveryOf(sheet, options));
  const burden = totalBurden([spell], options);
  if (burden.lte(spare)) return;
  const needs = `${spell.name} would take ${burden.toFraction()} from the caster's recovery`;
  refuse('cannot-maintain', `${needs}, which is ${spare.toFraction()} a round.`);
}

export const maintain = defineAction({
  summary: 'Keep a spell running',
  description:
    'Moves a spell from `active` to `maintained`. It no longer runs out, but slows recovery and other casts.',
  input: { spell: described(SpellRef, 'A spell that still runs.') },
  example: { input: { spell: 'Shield' } },

  plan(scene, given) {
    const { sheet, options } = scene;
    requireRule(options, 'maintenance');
    const spell = scene.spell(given.spell);
    const running =
      entryForSpell(sheet.active, spell, scene.lookUp) ??
      refuse('not-active', `The caster has no ${spell.name} running.`);
    requireMinimumLevel(sheet, options, spell);
    const kept = asMaintained(spell, sheet.level);
    requireRecoveryFor(sheet, options, kept);
    return {
      spell: spellNamed(spell),
      apply(aftermath) {
        aftermath.sheet.active = without(sheet.active, running);
        aftermath.sheet.maintained = [...sheet.maintained, kept];
        return `${spell.name} is maintained`;
      },
    };
  },
});

export const release = defineAction({
  summary: 'End a maintained spell',
  description: 'The spell ends at once, and no longer slows recovery.',
  input: {
    spell: described(SpellRef, 'A spell that the caster maintains. Its name is enough, even if no list has it.'),
  },
  example: { input: { spell: 'Light' } },

  plan({ sheet, lookUp }, { spell }) {
    const name = typeof spell === 'string' ? spell : spell.name;
    const kept =
      findNamed(sheet.maintained, name) ??
      entryForSpell(sheet.maintained, lookUp(name) ?? { name }, lookUp) ??
      refuse('not-maintained', `The caster is not maintaining ${name}.`);
    return {
      spell: { name: kept.name, level: kept.level },
      apply(aftermath) {
        aftermath.sheet.maintained = without(sheet.maintained, kept);
        return `${kept.name} is released, and ends`;
      },
    };
  },
});
