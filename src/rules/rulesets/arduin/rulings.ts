export const rulings = {
  'non-casters-add-to-both':
    'Monks, barbarians and rogues add to both ratings, as fighters do and as in Unearthed Arcana.',
  'minimum-rating': "A casting class's rating is at least 1.",
  'spontaneous-divisor':
    "The author's prose divides a spontaneous pool by 2.5 and the formula by 2. The prose gives the 60% larger pool that the author describes, so it wins; `spontaneousDivisor` switches.",
  'spell-failure':
    'Spell failure counts only for a spell that needs a somatic component, as in the SRD. The author\'s "chainmail +4" is a chain shirt\'s 20%; the formula wins.',
  distraction:
    "A distraction adds its Concentration DC, with the spell's level, less 10 and less the caster's ranks; never less than 0.",
  'base-damage-dice':
    "Dice that grow with level start at the count of caster level 2 × the spell's level − 1, for every class. An amount without dice, such as Heal's, follows the rating.",
  'produce-flame':
    "The author's example has Produce Flame deal 1d4+3 for 2 mana. That is not the 3.5 spell, which is a druid's at level 1: it costs 1 mana, and deals 1d6 and 1 more a level, up to 5. The 3.5 spell wins; a campaign may save its own.",
  'always-available':
    'Unless `class` says otherwise, a spell in `alwaysAvailable` is cast by a class that has it on its own list, or else by a divine class, or else by any.',
  'metamagic-limits':
    "Metamagic has the SRD's limits. `enlarge` on a fixed range, and `empower` or `maximize` on an amount without dice, are paid for and change nothing. A spell that gives no casting time may be quickened.",
  'no-stabilized-overdraw': 'Mana that the caster does not have cannot stabilize a cast.',
  'natural-20':
    'The author names only the natural 1, so a 20 is not special; `natural20Succeeds` changes that for Will.',
  'mishap-steps': 'Falling 5 short is a minor mishap, and each full `mishapStep` short is one grade worse.',
  'burn-out':
    'Burning out is for good, and in both traditions. It also gives the conditions `burned-out` and `aged`; the GM removes the first when a rating rises again, and changes the abilities for the new age.',
  'mishaps-land':
    "A mishap's row changes the sheet wherever the sheet can hold it, and what hangs on a save comes back as a follow-up. A lost level or casting ability is that of the class that cast, and neither falls below 1.",
  'save-dc':
    "The DC of a save against a spell is the SRD's: 10, the spell's level and the modifier of the casting ability. Of all metamagic, only `heighten` raises it.",
  'several-counters': 'Of several counters to one cast, the one that raises its DC most counts, and all are used up.',
  'counter-needs-no-casting-check':
    "A counterer makes only the Spellcraft check, but must be able to supply the spell's components.",
  'constitution-heals':
    "Constitution returns at the SRD's rates: 1 for a night of sleep, and 1 more for a day of full rest.",
  'custom-class-spells':
    'A custom class has a spell with `classLevels` only if they name it, or name the class in its `castsAs`.',
};
