export const rulings = {
  'daily-limit':
    'The daily limit is rounded down after multiplying by the level. Failed casts count against it, and a cantrip counts ½.',
  rounding: 'The terms of a target stay exact fractions, and their sum is rounded down once, by the term `rounding`.',
  'felled-while-casting':
    'A hit during the casting that leaves the caster at 0 hit points or less makes the outcome `failure` at best. An earlier hit counts only as `injury`.',
  'cantrip-divides-as-one': 'Where a sacrifice or a spirit is divided by the power, a cantrip counts as 1.',
  'minimum-levels':
    "Past the author's tables, each power needs 2 more levels of a magus and 3 more of a bard. One of the author's examples gives a level 6 magus −15 at power 6, where both of the tables give −18; the tables win.",
  'sacrifice-leaves-one':
    'A sacrifice must leave 1 hit point after any hit during the casting, and 1 constitution even if every point falls there.',
  'outcome-bands':
    "Bad failures start at margins of −11, −16 and −21, as in three of the author's four printed columns; `inclusiveFailureBands` starts them at −10, −15 and −20.",
  'success-bands':
    "At a target of 22 the author prints the light, medium and serious successes as starting at rolls of 13, 8 and 3. The author's own rule, a margin of 10, 15 and 20, gives 12, 7 and 2, and the rule wins.",
  burning:
    'Burning lasts until it is put out: by `adjust`, by lying down to rest, or at 0 hit points. A `burning` that the GM adds with a time also ends with that time. It burns at the end of each round. Past 1,000 dice in one `pass-time`, each d6 counts as 3½.',
  'counter-cancels':
    "A counter that works cancels the opponent's spell: if it waits on that caster's sheet, the next cast of the spell is paid for, rolls nothing and is `countered`. A bonus result about the spell's damage, duration, save or creatures does not apply to a counter, and is rolled again.",
  'maintenance-burden':
    'The author divides the burden of a maintained spell once by its duration and once by 5. The example uses the duration, so that wins. Dice in a duration count at their average.',
  'spell-picks':
    "A caster has a spell pick for each level, and one more for each specialty slot at every third level. That follows both of the author's examples, not the prose.",
  'vigor-stacks':
    'Temporary hit points from several casts add up, each gain lasting its own 24 hours, and damage takes the oldest first. Points that the GM enters by hand do not expire.',
  'vigor-rounds':
    'The 1d6 of vigor a round expires with the newest gain, and comes before any burning in that round. Two such results do not stack: the longer holds.',
  'recovery-multipliers': "Of two multipliers for the next round's recovery, the greater holds.",
  polymorph:
    'A polymorphed caster casts with the modifier of the new race, which is any of the other five, by the roll `race`. Dawn is the end of each night.',
  'broken-hands': 'Broken hands do not escalate from one cast to the next: the worse break holds.',
  'repeated-spells':
    'Each cast of a spell runs by itself. `maintain`, `release` and `dismiss` take the oldest of those with the name.',
  'recovery-below-zero':
    'If an edit leaves a caster maintaining more than recovery can bear, fatigue neither falls nor rises.',
  'release-always': 'A maintained spell can be released even while the option `maintenance` is off.',
};
