import { Count, described, Flag, Name, optional } from '../../../../schemas/build.js';
import { SpellRef } from '../../../../schemas/spell.js';
import { breakdown, single, term } from '../../engine/breakdown.js';
import { passOrFail, rollOver } from '../../engine/check.js';
import { d20 } from '../../engine/dice.js';
import { type SeenSpell, spellNamed } from '../../engine/spell.js';
import { isRefusal, refuse } from '../../problems.js';
import { CounteredBy, MAX_BID } from './cast.js';
import { type Class, chooseClass, classesNamed, classesOf } from './classes.js';
import { refuseMana } from './consequences.js';
import { baseManaTerm, poolsOf, ratingIn } from './pools.js';
import { defineAction, type Sheet } from './sheet.js';

function chooseCounterer(sheet: Sheet, classes: Class[], className: string | undefined, spell: SeenSpell) {
  try {
    return chooseClass(sheet, classesNamed(classes, className), spell);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return refuse('cannot-counter', `He can counter only a spell that he could cast now. ${error.message}`);
  }
}

export const counter = defineAction({
  summary: "Counter an opponent's spell",
  description:
    "A Spellcraft check. On a success he pays, and the result's `counteredBy` goes into the opponent's cast.",
  input: {
    spell: described(SpellRef, "The opponent's spell."),
    class: optional(Name('Which class counters. Left out: the first on the sheet that can.')),
    readied: Flag('He readied an action against this caster.'),
    hasActed: Flag('He has already acted this round, and so cannot counter.'),
    bid: Count(MAX_BID, "Extra mana; each point raises the opponent's DC by 1."),
  },
  outcomes: ['success', 'failure'],
  rolls: { check: d20 },
  costs: { mana: 'mana' },
  reports: { counteredBy: optional(described(CounteredBy, "On a success: pass it to the opponent's cast.")) },
  example: { input: { spell: 'Magic Missile', readied: true, bid: 2 } },

  plan(scene, { spell: ref, class: className, readied, hasActed, bid }) {
    const { sheet, options } = scene;
    if (hasActed) refuse('cannot-counter', 'He has already acted this round.');
    const classes = classesOf(sheet, options);
    const { caster, spell } = chooseCounterer(sheet, classes, className, scene.spell(ref));
    const pools = poolsOf(sheet, options, classes);
    const mana = breakdown([baseManaTerm(spell.level), term('bid', 'His bid', bid)]);
    if (mana.total > pools.mana.current) refuseMana(mana.total, pools.mana.current);

    const target = breakdown([
      readied ? term('base', 'Readied against this caster', 15) : term('base', 'Not readied', 20),
      term('spell-level', `Level ${spell.level} spell`, spell.level),
    ]);
    const check = rollOver(target, single('spellcraft', 'Spellcraft', sheet.spellcraft));
    return {
      spell: spellNamed(spell),
      check,
      costs: { mana },
      decide: passOrFail(check),
      apply(aftermath, { success }) {
        if (!success) {
          delete aftermath.costs.mana;
          return `${spell.name} is not countered`;
        }
        aftermath.sheet.manaSpent += mana.total;
        aftermath.reports = { counteredBy: { rating: ratingIn(pools, caster), bid } };
        return `${spell.name} is countered`;
      },
    };
  },
});
