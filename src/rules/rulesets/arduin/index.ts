import { adjustAction } from '../../engine/adjust.js';
import { hasCondition } from '../../engine/conditions.js';
import { passTimeAction } from '../../engine/pass-time.js';
import { defineRuleset } from '../../engine/ruleset.js';
import { cast } from './cast.js';
import { checkClasses } from './classes.js';
import { counter } from './counter.js';
import { manaSpentAfter, Pools, poolsOf } from './pools.js';
import { prepare } from './prepare.js';
import { rulings } from './rulings.js';
import { schemas } from './sheet.js';
import { standIns } from './tables.js';

const passTime = passTimeAction(schemas, {
  description: 'A night of sleep restores mana, lifts bars and heals 1 constitution; a day of full rest heals 1 more.',
  recover({ sheet }, { nights, restDays }, _input, { options }) {
    if (nights === 0) return;
    sheet.manaSpent = manaSpentAfter(nights, sheet, options);
    sheet.failures = 0;
    sheet.barred = [];
    sheet.rested = true;
    sheet.preparedClasses = [];
    if (!hasCondition(sheet, 'dead'))
      sheet.constitutionDamage = Math.max(
        0,
        sheet.constitutionDamage - nights * options.constitutionPerNight - restDays * options.constitutionPerRestDay,
      );
  },
});

export const arduin = defineRuleset({
  id: 'arduin',
  name: 'Arduin Style Spellcasting',
  author: 'fiache',
  source: 'A forum post',
  edition: 'd20 3.x',
  description: 'One mana pool for all classes, and a check to cast. A bad miss is a mishap.',
  spellList: 'd20',
  rulesVersion: 2,
  roundSeconds: 6,
  schemas: { ...schemas, pools: Pools },
  completeSheet: checkClasses,
  pools: poolsOf,
  actions: { cast, counter, prepare, 'pass-time': passTime, adjust: adjustAction(schemas) },
  standIns,
  rulings,
  example: {
    id: 'mira',
    name: 'Mira',
    sheet: { classes: [{ class: 'wizard', level: 9 }], abilities: { intelligence: 17 }, will: 6 },
    options: { natural20Succeeds: true },
  },
});
