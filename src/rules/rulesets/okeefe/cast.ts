import type { CastSpell } from '../../../../schemas/result.js';
import { SPELL_DICE } from '../../engine/action.js';
import type { Aftermath, NextSheet } from '../../engine/aftermath.js';
import { rangeOf } from '../../engine/dice.js';
import { allowsSave, type ScaledSpell, spellAt } from '../../engine/spell.js';
import { secondsIn } from '../../engine/time.js';
import { signed } from '../../engine/words.js';
import type { Boons } from './bonus-table.js';
import { type Casting, castingAction, castingOf, headline, planCasting } from './casting.js';
import { learn, unfamiliarityLess } from './familiarity.js';
import { isBelowMinimum } from './power.js';
import { defineAction, ROUND, type Sheet } from './sheet.js';

/** Starts a spell's duration, and returns its report with the duration that it has this time. */
function startDuration(sheet: NextSheet<Sheet>, { spell }: Casting, report: CastSpell, times = 1): CastSpell {
  if (!spell.duration || !report.duration?.value) return report;
  const { unit } = spell.duration;
  const value = times * report.duration.value;
  sheet.active = [...sheet.active, { name: spell.name, secondsLeft: value * secondsIn(unit, ROUND) }];
  return { ...report, duration: { value, unit } };
}

function takeEffect(
  aftermath: Aftermath<Sheet>,
  casting: Casting,
  { report, damage }: ScaledSpell,
  boons: Boons,
): void {
  const { timesMaximum, timesDuration, saveModifier = 0 } = boons;
  const total = damage && timesMaximum && timesMaximum * rangeOf(damage).max;
  aftermath.spellWorks({ report: startDuration(aftermath.sheet, casting, report, timesDuration), damage }, total);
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
  rolls: { ...castingAction.rolls, damage: SPELL_DICE },
  example: { input: { spell: 'Fireball', fromBook: true } },

  plan(scene, given) {
    const { sheet } = scene;
    const spell = scene.spell(given.spell);
    const casting = castingOf(scene, given, spell, spell.level);
    const { check, costs, decide, settle } = planCasting(casting);
    const scaled = spellAt(spell, sheet.level);
    return {
      spell: scaled.report,
      damage: scaled.damage,
      check,
      costs,
      decide,
      apply(aftermath, verdict) {
        const boons = settle(aftermath, verdict);
        if (verdict.success) {
          takeEffect(aftermath, casting, scaled, boons);
          growFamiliar(aftermath.sheet, casting);
        }
        return headline(`${spell.name} ${verdict.success ? 'works' : 'fails'}`, verdict.outcome);
      },
    };
  },
});
