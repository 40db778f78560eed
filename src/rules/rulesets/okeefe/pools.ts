import { described, eachOptional, named, Out, Shape, type Static, titled } from '../../../../schemas/build.js';
import { Breakdown, Pool } from '../../../../schemas/result.js';
import { poolLess, single } from '../../engine/breakdown.js';
import { capitalised } from '../../engine/words.js';
import { recoveryOf } from './fatigue.js';
import type { Options } from './options.js';
import { dailyLimitBreakdown } from './power.js';
import { ATTRIBUTES, type Sheet } from './sheet.js';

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
    ...eachOptional(ATTRIBUTES, (attribute) =>
      described(Pool, `What is left of the sheet's ${attribute}, while some of it is sacrificed.`),
    ),
  },
  "The pools of a caster of O'Keefe's system.",
);

export function poolsOf(sheet: Sheet, options: Options): Static<typeof Pools> {
  const max = dailyLimitBreakdown(sheet, options);
  const pools: Static<typeof Pools> = {
    power: { current: max.total - sheet.powerUsed, max },
    fatigue: { current: sheet.fatigue, recovery: recoveryOf(sheet, options) },
  };
  for (const attribute of sheet.attributeLosses.length ? ATTRIBUTES : []) {
    const score = sheet[attribute];
    const lost = sheet.attributeLosses.filter((loss) => loss.attribute === attribute).length;
    if (score && lost) pools[attribute] = poolLess(single('base', `${capitalised(attribute)} score`, score), lost);
  }
  return pools;
}
