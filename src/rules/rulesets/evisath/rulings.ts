export const rulings = {
  'hand-and-focus':
    'Every spell needs a free hand and the arcane focus, whatever its components. It needs words and materials only if it lists them.',
  cantrips: 'A cantrip counts as level 1 throughout: for its DC, the limits, the days that it is lost, and learning.',
  materials:
    'The author gives no numbers. Inferior materials take `inferiorPenalty` from the roll; exceptional ones make a natural `exceptionalCritical` or more critical; ruinous ones fumble any roll, even a 20.',
  'read-magic-fumble':
    "A fumbled Read Magic rolls on `arcane-mishap` like any other, and the level in its days of feeblemind is Read Magic's own.",
  'points-to-force':
    'Forcing needs as many points as the total fell short of the DC, and at least 1, since a fumble may have reached it.',
  neutral: 'The author\'s "Neutral" is true neutral, which leaves every alignment at least one way to force.',
  victims:
    'Only a lawful good, neutral good or lawful neutral victim serves, never a chaotic or evil one. The follow-up names LG; the price is the same for all three.',
  blood: 'Blood is paid in hit points, and can force a fumble as well as a failure.',
  'spells-return-in-turn':
    'Lost spells return one after another, not side by side: each day of full rest goes to the first in `lost`.',
  'interrupted-study': 'An interrupted study reports its full time, rolls nothing and does not bar the source.',
  'rows-land':
    'A row of a table changes the sheet in the same action. A curse or a deformity is kept as a condition, and what hangs on a save comes back as a follow-up. Force before posting that follow-up: it is an action too.',
  'mishap-before-force':
    'A mishap lands before the caster can force, so one that knocks the caster out loses the chance.',
  lycanthropy:
    "Each forcing with blood, the caster's own or a victim's, adds 5% to the chance that the worst row rolls against.",
};
