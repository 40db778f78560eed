import { adjustAction } from '../../engine/common-actions.js';
import { defineRuleset } from '../../engine/ruleset.js';
import { cast } from './cast.js';
import { force } from './force.js';
import { learn } from './learn.js';
import { passTime } from './pass-time.js';
import { Pools, poolsOf } from './pools.js';
import { rulings } from './rulings.js';
import { checkAlignment, schemas } from './sheet.js';
import { standIns } from './tables.js';

export const evisath = defineRuleset({
  id: 'evisath',
  name: 'Dooms of Evisath',
  author: 'Ithril, who credits House DM',
  source: 'The play-by-post game "Dooms of Evisath"',
  edition: 'AD&D 2nd edition',
  description: 'No slots or points: roll to cast. A spell that fails is lost for days, or forced with life or blood.',
  spellList: 'adnd2e',
  rulesVersion: 2,
  roundSeconds: 60,
  schemas: { ...schemas, pools: Pools },
  completeSheet: checkAlignment,
  pools: poolsOf,
  // Only the very next action can force a cast.
  beforeEveryAction(sheet) {
    delete sheet.pendingForce;
  },
  actions: { cast, force, learn, 'pass-time': passTime, adjust: adjustAction(schemas) },
  standIns,
  rulings,
  example: {
    id: 'oswin',
    name: 'Oswin',
    sheet: {
      level: 5,
      intelligence: 16,
      constitution: 12,
      hp: { max: 14 },
      alignment: 'NG',
      deciphered: ['The Grey Folio'],
    },
    options: { forcingIntelligence: 13 },
  },
});
