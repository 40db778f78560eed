// Mistakes that must not compile. `npm run typecheck` fails on any marked line that does.
import { Count, Items, Name, Shape } from '../../../schemas/build.js';
import { castFields, commonSheetFields } from '../../../schemas/sheet.js';
import { actionsFor, type TypesOf } from '../../../src/rules/engine/action.js';
import type { Aftermath } from '../../../src/rules/engine/aftermath.js';
import { single } from '../../../src/rules/engine/breakdown.js';
import { d20 } from '../../../src/rules/engine/dice.js';
import type { arduin } from '../../../src/rules/rulesets/arduin/index.js';

const defineAction = actionsFor({
  sheet: Shape({ spent: Count(9, ''), barred: Items(Name(''), 9, ''), ...commonSheetFields }),
  options: Shape({ dc: Count(9, '') }),
});
const mana = single('base', 'A spell', 1);
const about = { summary: '', description: '', input: castFields, example: { input: {} } };
const rollsBackfire = (aftermath: Aftermath<object, 'check' | 'backfire'>) => aftermath.dice.roll('backfire', d20);

defineAction({
  ...about,
  rolls: { check: d20 },
  tables: ['mishap'],
  costs: { mana: 'mana' },
  reports: { glow: Count(9, '') },
  plan(scene, input) {
    // @ts-expect-error: the sheet is shared
    scene.sheet.barred.push('Web');
    // @ts-expect-error: a plan changes nothing
    scene.sheet.spent = 1;
    // @ts-expect-error: the options are shared
    scene.options.dc = 1;
    // @ts-expect-error: a spell is shared
    scene.spell(input.spell).components.push('V');
    return {
      costs: { mana },
      // @ts-expect-error: no such roll
      decide: (dice) => ({ outcome: 'success', success: dice.roll('chekc', d20) > 1 }),
      apply(aftermath) {
        aftermath.sheet.spent += aftermath.dice.roll('check', d20);
        aftermath.rollOn('mishap');
        aftermath.reports = { glow: 1 };
        // @ts-expect-error: only the fields of the new sheet are its own
        aftermath.sheet.barred.push('Web');
        // @ts-expect-error: no such table
        aftermath.rollOn('mihsap');
        // @ts-expect-error: no such report
        aftermath.reports = { glow: 1, golw: 1 };
        // @ts-expect-error: no such cost
        aftermath.costs.manna = mana;
        // @ts-expect-error: the function needs a roll that is not declared
        rollsBackfire(aftermath);
        return '';
      },
    };
  },
});

// @ts-expect-error: no such cost, even beside a right one
defineAction({ ...about, costs: { mana: 'mana' }, plan: (_) => ({ costs: { mana, manna: mana }, apply: () => '' }) });

// @ts-expect-error: no such outcome
defineAction({ ...about, plan: (_) => ({ decide: () => ({ outcome: 'won', success: true }), apply: () => '' }) });

type Counter = TypesOf<typeof arduin.actions.counter>;
'failure' satisfies Counter['outcome'];
'bid' satisfies keyof Counter['fields'];
'counteredBy' satisfies keyof Counter['reports'];
// @ts-expect-error: a ruleset keeps each action's own ids
'fizzle' satisfies Counter['outcome'];
