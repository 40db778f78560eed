import { adjustAction } from '../../engine/adjust.js';
import { hasCondition } from '../../engine/conditions.js';
import { d20Healing } from '../../engine/hit-points.js';
import { passTimeAction } from '../../engine/pass-time.js';
import { defineRuleset } from '../../engine/ruleset.js';
import { cast } from './cast.js';
import { copy, decipher, study } from './library.js';
import { Pools, poolsOf } from './pools.js';
import { prepare } from './prepare.js';
import { rulings } from './rulings.js';
import { checkSpecialty, schemas } from './sheet.js';
import { giveVitality, sheetRules } from './sheet-rules.js';

const passTime = passTimeAction(schemas, {
  description:
    "Each hour returns the caster's level in vitality. A night of sleep restores slots, lets a wizard prepare again, and heals that level in wound points; a day of full rest heals as much again.",
  healing: ({ level }) => d20Healing(level),
  recover({ sheet }, { hours, slept }, _input, { options }) {
    if (!hasCondition(sheet, 'dead')) giveVitality(sheet, hours * sheet.level * options.vitalityPerHour);
    if (!slept) return;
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
  ...sheetRules,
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
