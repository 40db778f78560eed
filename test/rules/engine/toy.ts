// The smallest ruleset that uses each part of the engine: hit points, a check, a table and damage.
import { Int, orElse, Shape } from '../../../schemas/build.js';
import { castFields, commonSheetFields, hitPointFields, temporaryHitPoints } from '../../../schemas/sheet.js';
import { SPELL_DICE } from '../../../src/rules/engine/action.js';
import { adjustAction } from '../../../src/rules/engine/adjust.js';
import { breakdown, single } from '../../../src/rules/engine/breakdown.js';
import { passOrFail, rollOver } from '../../../src/rules/engine/check.js';
import { d20 } from '../../../src/rules/engine/dice.js';
import { passTimeAction } from '../../../src/rules/engine/pass-time.js';
import { defineRuleset } from '../../../src/rules/engine/ruleset.js';
import { modifierTerms, requireComponents, spellAt } from '../../../src/rules/engine/spell.js';
import { tableOf } from '../../../src/rules/engine/tables.js';
import { calculatorFor } from '../../support/calculator.js';

const cast = {
  summary: 'Cast',
  description: 'A d20 against 11. A failure rolls on `backfire`.',
  input: { ...castFields, tableModifier: orElse(Int(-99, 99, 'Added to the table roll.'), 0) },
  outcomes: ['success', 'failure'],
  rolls: { check: d20, damage: SPELL_DICE },
  tables: ['backfire'],
  costs: { candles: 'candles' },
  example: { input: { spell: 'Fireball' } },
  plan(scene, { spell: ref, lacking, modifiers, tableModifier }) {
    const spell = scene.spell(ref);
    requireComponents(spell, spell.components, lacking);
    const scaled = spellAt(spell, scene.sheet.level);
    const check = rollOver(single('base', 'Any spell', 11), breakdown(modifierTerms(scene, spell, modifiers)));
    return {
      spell: scaled.report,
      damage: scaled.damage,
      check,
      costs: { candles: single('base', 'One a level', spell.level) },
      decide: passOrFail(check),
      apply(aftermath, { success }) {
        if (success) aftermath.spellWorks(scaled);
        else aftermath.rollOn('backfire', tableModifier);
        return `${spell.name} ${success ? 'works' : 'fails'}`;
      },
    };
  },
};

const schemas = {
  sheet: Shape({
    level: orElse(Int(1, 2000, 'Caster level.'), 3),
    hp: orElse(Shape({ ...hitPointFields, temporary: temporaryHitPoints }), { max: 20 }),
    ...commonSheetFields,
  }),
  options: Shape({}),
  pools: Shape({}),
};

export const toy = defineRuleset({
  id: 'toy',
  spellList: 'd20',
  roundSeconds: 60,
  schemas,
  pools: () => ({}),
  actions: {
    cast,
    'pass-time': passTimeAction(schemas, { description: '', recover() {} }),
    adjust: adjustAction(schemas),
  },
  standIns: { backfire: { description: 'A failed cast.', table: tableOf(['Smoke.', 'Sparks.', 'Fire.', 'Ruin.']) } },
});

export const { act, preview, attempt } = calculatorFor(toy);

/** Casts Fireball (3d6), unless the inputs name another spell. */
export const castWith = (inputs, sheet = {}, source = undefined) =>
  act('cast', sheet, { spell: 'Fireball', ...inputs }, source);

/** A source of dice for a request that must be answered before the server rolls. */
export function noRolls() {
  throw new Error('The server rolled a die.');
}
