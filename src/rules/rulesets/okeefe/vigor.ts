// Temporary hit points from the bonus table. `hp.temporary` holds the points, and `vigor` says when they go.

import { MAX_HP } from '../../../../schemas/sheet.js';
import type { Aftermath, NextSheet } from '../../engine/aftermath.js';
import { d6 } from '../../engine/dice.js';
import { countedDown, HOUR } from '../../engine/time.js';
import { counted } from '../../engine/words.js';
import type { Options } from './options.js';
import type { Sheet } from './sheet.js';

/** Past this many, as where time never passes, a gain joins the newest. */
const MAX_GAINS = 100;

/** The points start their own time, unless they join an earlier gain, which must be the newest. */
export function gainVigor(
  sheet: NextSheet<Sheet>,
  options: Options,
  points: number,
  joining = sheet.vigor.length >= MAX_GAINS ? sheet.vigor.at(-1) : undefined,
): void {
  sheet.hp = { ...sheet.hp, temporary: Math.min(MAX_HP, sheet.hp.temporary + points) };
  sheet.vigor = joining
    ? sheet.vigor.with(-1, { ...joining, points: Math.min(MAX_HP, joining.points + points) })
    : [...sheet.vigor, { points, secondsLeft: options.vigorHours * HOUR }];
}

/** One round of growing vigor. */
export function growVigor(aftermath: Aftermath<Sheet, 'vigor'>, options: Options): void {
  const { sheet, dice } = aftermath;
  const points = dice.roll('vigor', d6);
  gainVigor(sheet, options, points, sheet.vigor.at(-1));
  sheet.vigorRounds--;
  aftermath.addUp('vigor', points, (total) => `The caster gains ${counted(total, 'temporary hit point')}.`);
}

/** Damage takes the oldest points first, so those that remain belong to the newest gains. */
export function fadeVigor(sheet: NextSheet<Sheet>, seconds: number): void {
  if (sheet.vigor.length === 0) return;
  let { temporary } = sheet.hp;
  let unclaimed = temporary;
  for (const { points, secondsLeft } of sheet.vigor.toReversed()) {
    const remaining = Math.min(points, unclaimed);
    unclaimed -= remaining;
    if (secondsLeft <= seconds) temporary -= remaining;
  }
  sheet.hp = { ...sheet.hp, temporary };
  sheet.vigor = countedDown(sheet.vigor, seconds);
}
