import type { Aftermath } from '../../engine/aftermath.js';
import { burn, burnSteadily, isBurning, putOutByResting, roundsToRoll } from '../../engine/burning.js';
import { hasCondition } from '../../engine/conditions.js';
import { d6 } from '../../engine/dice.js';
import { d20Healing } from '../../engine/hit-points.js';
import { passTimeAction } from '../../engine/pass-time.js';
import { manaSpentAfter } from './pools.js';
import { type Sheet, schemas } from './sheet.js';

function burnFor(aftermath: Aftermath<Sheet, 'burning'>, rounds: number): void {
  const rolled = Math.min(rounds, roundsToRoll(aftermath, 1));
  for (let round = 0; round < rolled && isBurning(aftermath.sheet); round++) burn(aftermath, 1);
  burnSteadily(aftermath, 1, rounds - rolled);
}

export const passTime = passTimeAction(schemas, {
  description:
    "A night of sleep restores mana, lifts bars, and heals 1 constitution and the character's level in hit points; a day of full rest heals as much again. A fire burns round by round, and resting puts it out.",
  rolls: { burning: d6 },
  healing: (sheet) => d20Healing(isBurning(sheet) ? 0 : sheet.classes.reduce((sum, { level }) => sum + level, 0)),
  recover(aftermath, { resting, rounds, slept, nights, restDays }, _input, { options }) {
    const { sheet } = aftermath;
    if (resting) putOutByResting(aftermath);
    burnFor(aftermath, rounds);
    if (!slept) return;
    sheet.manaSpent = manaSpentAfter(nights, sheet, options);
    sheet.failures = 0;
    sheet.barred = [];
    sheet.rested = true;
    sheet.preparedClasses = [];
    const healed = nights * options.constitutionPerNight + restDays * options.constitutionPerRestDay;
    if (!hasCondition(sheet, 'dead')) sheet.constitutionDamage = Math.max(0, sheet.constitutionDamage - healed);
  },
});
