// Candle magic: a small magic system, which docs/adding-a-ruleset.md builds step by step.
import {
  actionsFor,
  adjustAction,
  breakdown,
  Count,
  castFields,
  commonSheetFields,
  d,
  d20Healing,
  defineRuleset,
  described,
  Flag,
  gmsCall,
  healingOptions,
  Int,
  modifierTerms,
  optionalHitPoints,
  orElse,
  Pool,
  passOrFail,
  passTimeAction,
  poolLess,
  refuse,
  requireComponents,
  rollOver,
  Shape,
  SPELL_DICE,
  single,
  spellAt,
  state,
  tableOf,
  term,
} from 'castwright/rules';

const schemas = {
  sheet: Shape(
    {
      level: Int(1, 20, "The chandler's level."),
      burnt: state(Count(100, 'Candles burnt since the last sleep.')),
      hp: optionalHitPoints,
      ...commonSheetFields,
    },
    'A chandler, who burns candles to cast spells.',
  ),
  options: Shape(
    { baseTarget: orElse(Int(0, 20, 'The target of a cantrip.'), 5), ...healingOptions },
    'House rules for candle magic.',
  ),
  pools: Shape({ candles: described(Pool, 'Candles left to burn.') }, "A chandler's pools."),
};

const pools = ({ level, burnt }) => ({
  candles: poolLess(breakdown([term('base', 'A full box', 2), term('level', `Level ${level}`, level)]), burnt),
});

const twoDice = d(6, 2);

const cast = actionsFor(schemas)({
  summary: 'Cast a spell',
  description: 'Burns a candle for each level of the spell, and rolls 2d6. A failure rolls on the table `smoke`.',
  input: { ...castFields, darkness: gmsCall(Flag('The candles are the only light: +2.')) },
  outcomes: ['success', 'failure'],
  mishaps: ['failure'],
  rolls: { check: twoDice, damage: SPELL_DICE },
  tables: ['smoke'],
  costs: { candles: 'candles' },
  example: { input: { spell: 'Wax Dart' } },
  gmCall: ({ darkness }) => darkness && 'darkness',

  plan(scene, input) {
    const { sheet, options } = scene;
    const spell = scene.spell(input.spell);
    requireComponents(spell, spell.components, input.lacking);
    const left = pools(sheet).candles.current;
    if (spell.level > left) refuse('no-candles', `${spell.name} needs ${spell.level} candles; the box has ${left}.`);

    const scaled = spellAt(spell, sheet.level);
    const check = rollOver(
      breakdown([
        term('base', 'Any spell', options.baseTarget),
        term('level', `Level ${spell.level} spell`, spell.level),
      ]),
      breakdown([input.darkness && term('darkness', 'Darkness', 2), ...modifierTerms(scene, spell, input.modifiers)]),
    );
    return {
      spell: scaled.report,
      damage: scaled.damage,
      check,
      costs: { candles: single('level', `Level ${spell.level} spell`, spell.level) },
      decide: passOrFail(check, twoDice),
      apply(aftermath, { success }) {
        aftermath.sheet.burnt += spell.level;
        if (success) aftermath.spellWorks(scaled);
        else aftermath.rollOn('smoke');
        return `${spell.name} ${success ? 'works' : 'gutters out'}`;
      },
    };
  },
});

const passTime = passTimeAction(schemas, {
  description: 'A night of sleep fills the box of candles.',
  healing: ({ level }) => d20Healing(level),
  recover({ sheet }, { slept }) {
    if (slept) sheet.burnt = 0;
  },
});

export default defineRuleset({
  id: 'candle',
  name: 'Candle magic',
  author: 'The Castwright contributors',
  source: "Castwright's guide to adding a ruleset",
  edition: 'd20 3.5',
  description: 'Spells burn candles, and work best in the dark.',
  rulesVersion: 1,
  roundSeconds: 6,
  schemas,
  pools,
  actions: { cast, 'pass-time': passTime, adjust: adjustAction(schemas) },
  spellList: 'd20',
  spells: [
    { name: 'Wax Dart', level: 1, school: 'conjuration', damage: { each: '1d4', count: { plus: 1, max: 5 } } },
    { name: 'Steady Flame', level: 0, school: 'evocation', duration: { plus: 1, unit: 'hours' } },
  ],
  standIns: {
    smoke: {
      description: 'Rolled when a cast fails.',
      table: tableOf([
        'Soot fills the room for [[1d4]] rounds.',
        'Every flame within 30 feet goes out.',
        {
          text: 'Hot wax scalds the caster, and glues a sleeve to the nearest thing.',
          consequences: [
            { kind: 'damage', amount: '1d4' },
            { kind: 'condition', id: 'bound', duration: { amount: '1d4', unit: 'rounds' } },
          ],
        },
        'The smoke spells out the name of the spell.',
      ]),
    },
  },
  rulings: { cantrips: 'A cantrip burns no candle, but still needs its roll.' },
  example: { id: 'wick', name: 'Wick', sheet: { level: 3 }, options: { baseTarget: 6 } },
});
