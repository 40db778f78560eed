// House rules: each number that the author chose.
import { Shape, type Static, titled } from '../../../../schemas/build.js';
import type { Frozen } from '../../../../schemas/sheet.js';
import { healingOptions, Whole } from '../../engine/options.js';

/** With the save and the resistance, 3²⁰ × 20 × 100 throws: exact odds still count them in safe integers. */
const MAX_FATE_DICE = 20;

export const Options = Shape(
  {
    fateDice: Whole(4, 'The Fate dice of a cast.', 1, MAX_FATE_DICE),
    casterLevelsPerShift: Whole(1, 'The caster levels that each point of shift adds or takes.', 0, 10),
    minimumCasterLevel: Whole(1, 'The lowest caster level that a shift can leave.', 1, 30),
    retainedUpTo: titled(
      'Highest level that stays in memory',
      Whole(0, 'A spell whose effective level is this or less stays in memory.', -20, 15),
    ),
    stunRoundsPerShift: Whole(1, 'The rounds of stun for each point of shift.', 1),
    resistanceBaseLevel: Whole(11, 'The caster level at which magic resistance is as listed.'),
    resistancePerLevel: Whole(5, 'The percent of magic resistance that each caster level above or below it is worth.'),
    ...healingOptions,
  },
  'House rules for `enervation`.',
);
export type Options = Frozen<Static<typeof Options>>;
