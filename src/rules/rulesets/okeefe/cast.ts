import { targetFields } from '../../../../schemas/sheet.js';
import { SPELL_DICE } from '../../engine/action.js';
import type { Aftermath, NextSheet } from '../../engine/aftermath.js';
import { rangeOf } from '../../engine/dice.js';
import { allowsSave, prolonged, type ScaledSpell, spellAt } from '../../engine/spell.js';
import { signed } from '../../engine/words.js';
import type { Boons } from './bonus-table.js';
import { type Casting, castingAction, castingOf, headline, planCasting } from './casting.js';
import { learn, unfamiliarityLess } from './familiarity.js';
import { isBelowMinimum } from './power.js';
import { defineAction, type Sheet } from './sheet.js';

function takeEffect(
  aftermath: Aftermath<Sheet>,
  casting: Casting,
  { report, damage }: ScaledSpell,
  boons: Boons,
): void {
  const { timesMaximum, timesDuration, saveModifier = 0 } = boons;
  const total = damage && timesMaximum && timesMaximum * rangeOf(damage).max;
  const duration = report.duration && timesDuration && prolonged(report.duration, timesDuration);
  aftermath.spellWorks({ report: duration ? { ...report, duration } : report, damage }, total);
  const save = allowsSave(casting.spell) ? saveModifier - casting.degrees * casting.options.schoolSaveModifier : 0;
  if (save) aftermath.effect('save-modifier', `Saves against it are at ${signed(save)}.`, save);
}

function growFamiliar(sheet: NextSheet<Sheet>, { options, known, power }: Casting): void {
  if (known.unfamiliarity === 0) return;
  learn(sheet, known, {
    unfamiliarity: unfamiliarityLess(
      known,
      isBelowMinimum(sheet, options, power) ? options.unfamiliarityBelowMinimum : options.unfamiliarityPerSuccess,
    ),
  });
}

export const cast = defineAction({
  ...castingAction,
  summary: 'Cast a spell',
  description:
    'Rolls a d20 at or under the target, and pays fatigue and power either way. A wide margin rolls on the bonus table or the bad one.',
  input: { ...castingAction.input, ...targetFields },
  outcomes: [...castingAction.outcomes, 'countered'],
  rolls: { ...castingAction.rolls, damage: SPELL_DICE },
  example: { input: { spell: 'Fireball', fromBook: true } },

  plan(scene, given) {
    const { sheet } = scene;
    const spell = scene.spell(given.spell);
    const casting = castingOf(scene, given, spell, spell.level);
    const { check, costs, adds, decide, settle } = planCasting(casting);
    const scaled = spellAt(spell, sheet.level);
    const [counter] = scene.countersOn(spell);
    return {
      spell: scaled.report,
      damage: scaled.damage,
      check,
      costs,
      mostDamage: scaled.damage && scene.options.bonusDamageFactor * rangeOf(scaled.damage).max,
      adds: { ...adds, spells: sheet.spells.includes(casting.known) ? 0 : 1 },
      decide: counter ? () => ({ outcome: 'countered', success: false }) : decide,
      apply(aftermath, { outcome, success }) {
        if (outcome === 'countered') {
          settle(aftermath, { outcome: 'failure', success });
          return `${spell.name} is cancelled by ${counter?.from}'s counter`;
        }
        const boons = settle(aftermath, { outcome, success });
        if (success) {
          takeEffect(aftermath, casting, scaled, boons);
          growFamiliar(aftermath.sheet, casting);
        }
        return headline(`${spell.name} ${success ? 'works' : 'fails'}`, outcome);
      },
    };
  },
});
