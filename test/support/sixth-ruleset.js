// The ruleset of docs/adding-a-ruleset.md. It uses the built code, so that a worker thread can load it too.
import { Count, described, Int, orElse, Shape } from '../../dist/schemas/build.js';
import { Pool } from '../../dist/schemas/result.js';
import { castFields, commonSheetFields } from '../../dist/schemas/sheet.js';
import { actionsFor, SPELL_DICE } from '../../dist/src/rules/engine/action.js';
import { breakdown, poolLess, single } from '../../dist/src/rules/engine/breakdown.js';
import { passOrFail, rollOver } from '../../dist/src/rules/engine/check.js';
import { adjustAction, passTimeAction } from '../../dist/src/rules/engine/common-actions.js';
import { d6 } from '../../dist/src/rules/engine/dice.js';
import { defineRuleset } from '../../dist/src/rules/engine/ruleset.js';
import { modifierTerms, spellAt } from '../../dist/src/rules/engine/spell.js';
import { refuse } from '../../dist/src/rules/problems.js';

const schemas = {
  sheet: Shape(
    { candles: Int(1, 99, 'Candles a day.'), burnt: Count(99, 'Burnt today.'), ...commonSheetFields },
    'A chandler.',
  ),
  options: Shape({ dc: orElse(Int(1, 6, 'The number to roll.'), 3) }, 'House rules.'),
  pools: Shape({ candles: described(Pool, 'Candles left.') }, 'His pools.'),
};

const cast = actionsFor(schemas)({
  summary: 'Cast a spell',
  description: 'Burns a candle, and rolls a d6.',
  input: castFields,
  outcomes: ['success', 'failure'],
  rolls: { check: d6, damage: SPELL_DICE },
  costs: { candles: 'candles' },
  example: { input: { spell: 'Magic Missile' } },
  plan(scene, input) {
    const { sheet, options } = scene;
    if (sheet.burnt >= sheet.candles) refuse('no-candles', 'He has no candle left.');
    const spell = scene.spell(input.spell);
    const scaled = spellAt(spell, 1);
    const check = rollOver(
      single('base', 'The dark', options.dc),
      breakdown(modifierTerms(sheet, spell, input.modifiers)),
    );
    return {
      spell: scaled.report,
      damage: scaled.damage,
      check,
      costs: { candles: single('base', 'One candle', 1) },
      decide: passOrFail(check, d6),
      apply(aftermath, { success }) {
        aftermath.sheet.burnt += 1;
        if (success) aftermath.spellWorks(scaled);
        return `${spell.name} ${success ? 'works' : 'fails'}`;
      },
    };
  },
});

const candle = defineRuleset({
  id: 'candle',
  name: 'Candle magic',
  author: 'The Castwright contributors',
  source: "Castwright's tests",
  edition: 'd20 3.5',
  description: 'Each spell burns a candle.',
  spellList: 'd20',
  rulesVersion: 1,
  roundSeconds: 6,
  schemas,
  pools: ({ candles, burnt }) => ({ candles: poolLess(single('base', 'His box', candles), burnt) }),
  actions: {
    cast,
    adjust: adjustAction(schemas),
    'pass-time': passTimeAction(schemas, {
      description: 'A night of sleep brings new candles.',
      recover({ sheet }, { nights }) {
        if (nights > 0) sheet.burnt = 0;
      },
    }),
  },
  rulings: {},
  example: { id: 'wick', name: 'Wick', sheet: { candles: 2 }, options: { dc: 4 } },
});

export const rulesets = [candle];
