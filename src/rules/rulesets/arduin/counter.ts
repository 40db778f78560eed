import { Count, described, Flag, Name, optional } from '../../../../schemas/build.js';
import { SpellRef } from '../../../../schemas/spell.js';
import { breakdown, single, term } from '../../engine/breakdown.js';
import { passOrFail, rollOver } from '../../engine/check.js';
import { lackingWith } from '../../engine/conditions.js';
import { counterFields, opponentsSpell } from '../../engine/counters.js';
import { d20 } from '../../engine/dice.js';
import type { Scene } from '../../engine/scene.js';
import { requireComponents, type SeenSpell, spellNamed } from '../../engine/spell.js';
import { isRefusal, refuse } from '../../problems.js';
import { entryForSpell } from '../../spells/names.js';
import { type Class, chooseClass, classesNamed, classesOf } from './classes.js';
import { refuseMana } from './consequences.js';
import { CounteredBy, MAX_BID } from './inputs.js';
import type { Options } from './options.js';
import { baseManaTerm, poolsOf, ratingIn } from './pools.js';
import { defineAction, type Sheet } from './sheet.js';

function chooseCounterer(
  scene: Scene<Sheet, Options>,
  classes: Class[],
  className: string | undefined,
  spell: SeenSpell,
) {
  try {
    const chosen = chooseClass(scene, classesNamed(classes, className), spell);
    requireComponents(chosen.spell, chosen.spell.components, lackingWith(scene.sheet, []));
    if (entryForSpell(scene.sheet.forgotten ?? [], spell, scene.lookUp))
      refuse('not-available', `A mishap has barred ${spell.name}.`);
    return chosen;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return refuse('cannot-counter', `Only a spell that the caster could cast now can be countered. ${error.message}`);
  }
}

export const counter = defineAction({
  summary: "Counter an opponent's spell",
  description:
    "A Spellcraft check. On a success the caster pays, and the DC of the opponent's cast rises. Where no stored sheet holds the counter, pass the result's `counteredBy` to that cast.",
  input: {
    spell: described(SpellRef, "The opponent's spell."),
    ...counterFields,
    class: optional(Name('Which class counters. Left out: the first on the sheet that can.')),
    readied: Flag('An action was readied against this opponent.'),
    hasActed: Flag('The caster has already acted this round, and so cannot counter.'),
    bid: Count(MAX_BID, "Extra mana; each point raises the opponent's DC by 1."),
  },
  outcomes: ['success', 'failure'],
  counters: true,
  rolls: { check: d20 },
  costs: { mana: 'mana' },
  reports: { counteredBy: optional(described(CounteredBy, "On a success: pass it to the opponent's cast.")) },
  example: { input: { spell: 'Magic Missile', readied: true, bid: 2 } },

  plan(scene, { spell: ref, class: className, readied, hasActed, bid, against }) {
    const { sheet, options } = scene;
    if (hasActed) refuse('cannot-counter', 'The caster has already acted this round.', { field: 'hasActed' });
    const classes = classesOf(sheet, options);
    const { caster, spell } = chooseCounterer(scene, classes, className, scene.spell(ref));
    const pools = poolsOf(sheet, options, classes);
    const mana = breakdown([baseManaTerm(spell.level, options), term('bid', 'The bid', bid)]);
    if (mana.total > pools.mana.current) refuseMana(mana.total, pools.mana.current);

    const target = breakdown([
      readied
        ? term('base', 'Readied against this caster', options.readiedCounterDc)
        : term('base', 'Not readied', options.unreadiedCounterDc),
      term('spell-level', `Level ${spell.level} spell`, spell.level),
    ]);
    const check = rollOver(target, single('spellcraft', 'Spellcraft', sheet.spellcraft));
    return {
      spell: spellNamed(spell),
      check,
      costs: { mana },
      decide: passOrFail(check),
      apply(aftermath, { success }) {
        const theirs = opponentsSpell(spell.name, against);
        if (!success) {
          delete aftermath.costs.mana;
          return `${theirs} is not countered`;
        }
        aftermath.sheet.manaSpent += mana.total;
        const counteredBy = { rating: ratingIn(pools, caster), bid };
        aftermath.counter = counteredBy;
        aftermath.reports = { counteredBy };
        return `${theirs} is countered, which raises its DC by ${options.counteredMinimumDc + bid * options.bidDc} or more`;
      },
    };
  },
});
