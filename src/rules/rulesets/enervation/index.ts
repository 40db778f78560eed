import { adjustAction } from '../../engine/adjust.js';
import { ADND1_HEALING } from '../../engine/hit-points.js';
import { passTimeAction } from '../../engine/pass-time.js';
import { defineRuleset } from '../../engine/ruleset.js';
import { cast } from './cast.js';
import { Pools, poolsOf, prepare } from './memory.js';
import { rulings } from './rulings.js';
import { schemas } from './sheet.js';

const passTime = passTimeAction(schemas, {
  description: 'A night of sleep lets the caster prepare again, and a day of full rest heals 1 hit point.',
  healing: () => ADND1_HEALING,
  recover({ sheet }, { slept }) {
    if (slept) sheet.rested = true;
  },
});

export const enervation = defineRuleset({
  id: 'enervation',
  name: 'Magical Enervation & Invigoration',
  author: 'the author of a 2017 blog post, after Matt Jackson',
  source: 'A blog post of 9 July 2017',
  edition: 'AD&D 1st edition and OSRIC',
  description: "A spell always goes off, and Fate dice say how strongly by shifting the caster's level.",
  spellList: 'adnd',
  rulesVersion: 2,
  roundSeconds: 60,
  schemas: { ...schemas, pools: Pools },
  pools: poolsOf,
  actions: { cast, 'pass-time': passTime, prepare, adjust: adjustAction(schemas) },
  rulings,
  example: {
    id: 'tamsin',
    name: 'Tamsin',
    sheet: { level: 4, memorized: ['Magic Missile', 'Magic Missile', 'Sleep', 'Web'] },
    options: { fateDice: 2 },
  },
});
