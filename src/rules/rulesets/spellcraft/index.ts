import { adjustAction } from '../../engine/adjust.js';
import { hasCondition } from '../../engine/conditions.js';
import { passTimeAction } from '../../engine/pass-time.js';
import { defineRuleset } from '../../engine/ruleset.js';
import { HOUR } from '../../engine/time.js';
import { cast } from './cast.js';
import { copy, decipher, study } from './library.js';
import { Pools, poolsOf } from './pools.js';
import { prepare } from './prepare.js';
import { rulings } from './rulings.js';
import { checkSpecialty, schemas } from './sheet.js';

const passTime = passTimeAction(schemas, {
  description:
    "Each whole hour returns the caster's level in vitality. A night of sleep restores slots, and lets a wizard prepare again.",
  recover({ sheet }, { seconds, nights }, _input, { options }) {
    const regained = hasCondition(sheet, 'dead')
      ? 0
      : Math.floor(seconds / HOUR) * sheet.level * options.vitalityPerHour;
    sheet.vitalitySpent = Math.max(0, sheet.vitalitySpent - regained);
    if (nights === 0) return;
    sheet.slotsUsed = {};
    sheet.rested = true;
    delete sheet.preparedToday;
  },
});

export const spellcraft = defineRuleset({
  id: 'spellcraft',
  name: 'D&D 3.X: Magic Rules 2.0',
  author: 'the author of a 2012 blog post',
  source: 'A blog post of 25 February 2012',
  edition: 'd20 3.x',
  description:
    'A Spellcraft skill for each school. A cast is a skill check, paid in vitality; a high roll strengthens it.',
  spellList: 'd20',
  rulesVersion: 2,
  roundSeconds: 6,
  schemas: { ...schemas, pools: Pools },
  completeSheet: checkSpecialty,
  pools: poolsOf,
  actions: { cast, prepare, decipher, copy, study, 'pass-time': passTime, adjust: adjustAction(schemas) },
  rulings,
  example: {
    id: 'corvin',
    name: 'Corvin',
    sheet: {
      level: 6,
      intelligence: 16,
      spellcraft: { evocation: 12, abjuration: 8 },
      decipherScript: 9,
      knowledgeArcana: 11,
      vitality: 20,
      skillPoints: 4,
      gold: 500,
      book: ['Magic Missile', 'Shield', 'Fireball'],
      deciphered: [{ source: 'The Ashen Codex', scribeLevel: 5 }],
    },
    options: { failureSpendsSpell: false },
  },
});
