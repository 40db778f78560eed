import { AGE_CATEGORIES, condition, damage, lasting, onFailing } from '../../../engine/row-parts.js';
import { tableOf } from '../../../engine/tables.js';

export const catastrophic = tableOf([
  'Plants and small animals die within 100 feet, and nothing grows there for a year.',
  'A storm with 60-mile-an-hour winds rages within a mile for [[2d6]] hours.',
  'For good, casting within 60 feet of the spot is at +10 to the DC.',
  {
    text: 'The caster and all within 20 feet vanish, and reappear 1d6 days later.',
    duration: lasting('1d6', 'days'),
    consequences: [condition('vanished')],
  },
  'The caster is teleported [[1d100]] miles in a random direction, without their gear.',
  "The caster's most valuable magic item crumbles to dust.",
  {
    text: 'The caster can never cast this spell again, short of a limited wish.',
    consequences: [{ kind: 'spell-barred' }],
  },
  'The ground heaves, as by an earthquake spell, within 80 feet.',
  {
    text: 'The caster lies in a coma for 2d6 days.',
    duration: lasting('2d6', 'days'),
    consequences: [condition('coma')],
  },
  { text: 'The caster ages one category.', consequences: [{ kind: 'condition', ...AGE_CATEGORIES, amount: '1' }] },
  "A hostile outsider, with hit dice equal to the caster's level + 2, arrives and stays.",
  'A double of the caster steps out with all their powers, and means to replace them.',
  {
    text: 'The caster loses 1d4 points of their casting ability for good.',
    consequences: [{ kind: 'loss', of: 'casting-ability', amount: '1d4' }],
  },
  {
    text: 'The caster is blind and deaf until a heal spell is cast on them.',
    consequences: [condition('blind', 'Blind until a heal spell'), condition('deaf', 'Deaf until a heal spell')],
  },
  'The caster and all within 10 feet are flung to another plane: Will DC 20 negates, but not for the caster.',
  { text: 'The caster is feebleminded, as by the spell.', consequences: [condition('feebleminded')] },
  {
    text: 'The caster turns to stone: Fortitude DC 25 negates.',
    consequences: [onFailing('DC 25 Fortitude', condition('petrified'))],
  },
  { text: 'The caster loses one level for good.', consequences: [{ kind: 'loss', of: 'level', amount: '1' }] },
  {
    text: 'An explosion deals 2d6 damage for each level of the spell, at least 6d6, within 40 feet: Reflex DC 20 for half, but not for the caster.',
    consequences: [{ ...damage('2d6'), perSpellLevel: true, minLevel: 3 }],
  },
  {
    text: 'The mana unmakes the caster: Fortitude DC 25 or they are dust; on a save they drop to −1 hit points.',
    consequences: [{ kind: 'damage', leaves: -1 }, onFailing('DC 25 Fortitude', condition('dead', 'Turned to dust'))],
  },
]);
