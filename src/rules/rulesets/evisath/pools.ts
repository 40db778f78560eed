import { described, Shape, titled } from '../../../../schemas/build.js';
import { Pool } from '../../../../schemas/result.js';
import { poolLess, single } from '../../engine/breakdown.js';
import type { Sheet } from './sheet.js';

export const Pools = Shape(
  {
    constitution: described(Pool, 'What `life-force` is paid from.'),
    hp: titled('Hit points', described(Pool, 'What `blood` is paid from.')),
  },
  'What a wizard of Evisath has to pay with.',
);

export const constitutionPool = ({ constitution, constitutionLoss }: Sheet) =>
  poolLess(single('base', 'Constitution score', constitution), constitutionLoss);

export const poolsOf = (sheet: Sheet) => ({
  constitution: constitutionPool(sheet),
  hp: { current: sheet.hp.current, max: single('base', 'Hit points when unhurt', sheet.hp.max) },
});
