import { adjustAction } from '../../engine/adjust.js';
import { findNamed, nameKey } from '../../engine/names.js';
import { defineRuleset } from '../../engine/ruleset.js';
import { benefit, waysToBenefit } from './benefit.js';
import { cast } from './cast.js';
import { force } from './force.js';
import { learn } from './learn.js';
import { waysToForce } from './methods.js';
import { passTime } from './pass-time.js';
import { Pools, poolsOf } from './pools.js';
import { isReadMagic } from './read-magic.js';
import { SPENT } from './rows.js';
import { rulings } from './rulings.js';
import { checkAlignment, MAX_LOST_DAYS, schemas } from './sheet.js';
import { standIns } from './tables.js';
import { WASTING } from './wasting.js';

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
  // Only the very next action can force a cast, or take its benefit.
  beforeEveryAction(sheet) {
    if (sheet.pendingForce) delete sheet.pendingForce;
    if (sheet.pendingBenefit) delete sheet.pendingBenefit;
  },
  followUps: (sheet, scene) => [...waysToForce(sheet, scene.options), ...waysToBenefit(sheet, scene)],
  conditions: {
    [WASTING]: 'Each month takes 1 from each ability that the sheet holds.',
    [SPENT]: 'A night of sleep ends it.',
  },
  drains: {
    constitution(sheet, amount) {
      sheet.constitutionLoss += amount;
    },
  },
  spellLoss: {
    atHand: ({ spells = [], lost }) => {
      const gone = new Set(lost.map(({ name }) => nameKey(name)));
      return spells.filter((name) => !isReadMagic({ name }) && !gone.has(nameKey(name)));
    },
    lose(sheet, name, days) {
      if (!findNamed(sheet.lost, name)) sheet.lost = [...sheet.lost, { name, daysLeft: Math.min(MAX_LOST_DAYS, days) }];
    },
  },
  actions: { cast, force, benefit, learn, 'pass-time': passTime, adjust: adjustAction(schemas) },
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
