// Checked by the compiler, never run: the library is typed to the field. `.ci/package` checks it against the package too.
import {
  type AnyRules,
  actionsFor,
  adjustAction,
  Count,
  castFields,
  commonSheetFields,
  defineRuleset,
  Int,
  Pool,
  passTimeAction,
  RulesError,
  rulesets,
  Shape,
} from '../../../src/rules/index.js';

const { arduin, enervation } = rulesets;
const sheet = { classes: [{ class: 'wizard', level: 9 }], abilities: { intelligence: 17 }, will: 6 } as const;

const result = arduin.act('cast', { sheet, spell: 'Fireball', metamagic: ['widen'], dice: { check: [14] } });
result.sheet.manaSpent satisfies number;
result.sheet.barred satisfies string[];
result.pools.mana.current satisfies number;
result.costs.mana?.total satisfies number | undefined;
arduin.act('pass-time', { sheet: result.sheet, hours: 8, options: { mishapStep: 2 } });
arduin.preview('counter', { sheet, spell: { name: 'Zap', level: 1 } }).odds.success.fraction satisfies string;
arduin.simulate({ sheet, steps: [{ action: 'cast', input: { spell: 'Web' } }, { action: 'adjust' }], runs: 10 });
enervation.pools({ sheet: { level: 4 } });
rulesets.okeefe.pools({ sheet: { level: 5, intelligence: 16, constitution: 12, hp: { max: 20 } } });

// @ts-expect-error: no such action
arduin.act('csat', { sheet, spell: 'Web' });
// @ts-expect-error: a cast needs a spell
arduin.act('cast', { sheet });
// @ts-expect-error: no such input
arduin.act('cast', { sheet, spell: 'Web', stabilise: 1 });
// @ts-expect-error: no such metamagic
arduin.act('cast', { sheet, spell: 'Web', metamagic: ['louden'] });
// @ts-expect-error: no such roll
arduin.act('counter', { sheet, spell: 'Web', dice: { chekc: [3] } });
// @ts-expect-error: no such field of a sheet
enervation.pools({ sheet: { level: 4, levle: 4 } });
// @ts-expect-error: no such option
enervation.pools({ sheet: { level: 4 }, options: { mishapStep: 2 } });
// @ts-expect-error: it rolls no check
arduin.preview('adjust', { sheet });
// @ts-expect-error: an input of another action
arduin.simulate({ sheet, steps: [{ action: 'pass-time', input: { spell: 'Web' } }], runs: 1 });
// @ts-expect-error: no such outcome
void (result.outcome === 'sucess');
// @ts-expect-error: no such cost
result.costs.manna;
// @ts-expect-error: no such pool
result.pools.fatigue;

const schemas = {
  sheet: Shape({ level: Int(1, 9, 'A level.'), spent: Count(9, 'Spent.'), ...commonSheetFields }),
  options: Shape({}),
  pools: Shape({ sparks: Pool }),
};
const spark = defineRuleset({
  ...{
    name: 'Spark',
    author: '',
    source: '',
    edition: '',
    description: '',
    rulesVersion: 1,
    roundSeconds: 6,
    rulings: {},
  },
  id: 'spark',
  example: { id: 'a', name: 'A', sheet: { level: 1 }, options: {} },
  schemas,
  pools: ({ level, spent }) => ({ sparks: { current: level - spent } }),
  actions: {
    cast: actionsFor(schemas)({
      ...{ summary: 'Cast', description: '', input: castFields, example: { input: { spell: 'Light' } } },
      plan: () => ({ apply: () => 'It works' }),
    }),
    'pass-time': passTimeAction(schemas, { description: '', recover() {} }),
    adjust: adjustAction(schemas),
  },
});
spark.act('cast', { sheet: { level: 1 }, spell: 'Light' }).sheet.spent satisfies number;
// @ts-expect-error: `level` has no default
spark.pools({ sheet: {} });

export const all: AnyRules[] = [...Object.values(rulesets), spark];

export const rollWanted = (error: unknown) => (error instanceof RulesError ? error.roll?.notation : undefined);
