import { described, named, Out, Shape, type Static, titled } from '../../../../schemas/build.js';
import { Breakdown, Pool } from '../../../../schemas/result.js';
import { recoveryOf } from './fatigue.js';
import type { Options } from './options.js';
import { dailyLimitBreakdown } from './power.js';
import type { Sheet } from './sheet.js';

const Fatigue = named(
  'OkeefeFatigue',
  Shape(
    { current: Out.num('Fatigue points now.'), recovery: described(Breakdown, 'The points shed in a round.') },
    'Taken off the target of each cast.',
  ),
);

export const Pools = Shape(
  {
    power: titled('Daily power', described(Pool, 'What is left of the daily limit. It may go below 0.')),
    fatigue: Fatigue,
  },
  "The pools of a caster of O'Keefe's system.",
);

export function poolsOf(sheet: Sheet, options: Options): Static<typeof Pools> {
  const max = dailyLimitBreakdown(sheet, options);
  return {
    power: { current: max.total - sheet.powerUsed, max },
    fatigue: { current: sheet.fatigue, recovery: recoveryOf(sheet, options) },
  };
}
