import { hasCondition } from '../../engine/conditions.js';
import { d20Healing } from '../../engine/hit-points.js';
import { passTimeAction } from '../../engine/pass-time.js';
import { manaSpentAfter } from './pools.js';
import { schemas } from './sheet.js';

export const passTime = passTimeAction(schemas, {
  description:
    "A night of sleep restores mana, lifts bars, and heals 1 constitution and the character's level in hit points; a day of full rest heals as much again.",
  healing: ({ classes }) => d20Healing(classes.reduce((sum, { level }) => sum + level, 0)),
  recover({ sheet }, { slept, nights, restDays }, _input, { options }) {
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
