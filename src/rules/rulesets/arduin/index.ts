import { adjustAction } from '../../engine/adjust.js';
import { defineRuleset } from '../../engine/ruleset.js';
import { cast } from './cast.js';
import { checkClasses } from './classes.js';
import { counter } from './counter.js';
import { passTime } from './pass-time.js';
import { Pools, poolsOf } from './pools.js';
import { prepare } from './prepare.js';
import { rulings } from './rulings.js';
import { schemas } from './sheet.js';
import { sheetRules } from './sheet-rules.js';
import { standIns } from './tables.js';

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
  ...sheetRules,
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
