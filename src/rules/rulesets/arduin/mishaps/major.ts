import { BURNING } from '../../../engine/burning.js';
import { condition, damage, lasting, onFailing } from '../../../engine/row-parts.js';
import { tableOf } from '../../../engine/tables.js';

export const major = tableOf([
  'Smoke fills a 10-foot radius around the caster for [[1d4]] rounds and gives concealment.',
  "The caster's material pouch bursts; gathering it up takes a full round.",
  {
    text: 'A thunderclap deafens the caster for 2d4 rounds.',
    duration: lasting('2d4', 'rounds'),
    consequences: [condition('deaf')],
  },
  {
    text: "The caster's feet stick to the ground for 1d4 rounds: Strength DC 15 to pull free.",
    duration: lasting('1d4', 'rounds'),
    consequences: [condition('stuck', 'Stuck fast: Strength DC 15 to pull free')],
  },
  {
    text: 'The caster is fatigued for an hour.',
    duration: lasting('1', 'hours'),
    consequences: [condition('fatigued')],
  },
  'One potion or scroll that the caster carries, chosen at random, is spoiled.',
  { text: 'The caster is dazed for 1 round.', duration: lasting('1', 'rounds'), consequences: [condition('dazed')] },
  {
    text: 'The caster cannot speak for 1d4 rounds.',
    duration: lasting('1d4', 'rounds'),
    consequences: [condition('silenced')],
  },
  {
    text: 'A flash blinds the caster for 1d4 rounds.',
    duration: lasting('1d4', 'rounds'),
    consequences: [condition('blind')],
  },
  {
    text: 'The caster is thrown [[2d4]] × 5 feet in a random direction, and lands prone with 1d6 damage.',
    duration: lasting('1', 'rounds'),
    consequences: [damage('1d6'), condition('prone')],
  },
  {
    text: "The caster's clothes catch fire: 1d6 damage now, and in each round until they make a DC 15 Reflex save.",
    consequences: [damage('1d6'), onFailing('DC 15 Reflex', condition(BURNING, 'Burning for 1d6 a round'))],
  },
  {
    text: 'The caster is nauseated for 1d4 rounds.',
    duration: lasting('1d4', 'rounds'),
    consequences: [condition('nauseated')],
  },
  {
    text: 'Each spell that the caster has running has a 50% chance of ending.',
    consequences: [{ kind: 'dispel', percent: 50 }],
  },
  {
    text: 'The caster is slowed, as by the spell, for 2d4 rounds.',
    duration: lasting('2d4', 'rounds'),
    consequences: [condition('slowed')],
  },
  {
    text: 'A shock leaps out: 1d6 electricity damage to the caster and to all within 10 feet.',
    consequences: [damage('1d6')],
  },
  {
    text: "A splitting headache: −2 on the caster's casting checks for an hour.",
    duration: lasting('1', 'hours'),
    consequences: [{ kind: 'modifier', label: 'Headache', value: -2 }],
  },
  'The spell strikes a random creature within range, at caster level 1.',
  {
    text: 'The caster takes 1d4 damage to their casting ability, which heals 1 point a day.',
    consequences: [
      { kind: 'loss', of: 'casting-ability', amount: '1d4', gradual: true, duration: lasting('1', 'days') },
    ],
  },
  {
    text: 'The caster is stunned for 1d4 rounds.',
    duration: lasting('1d4', 'rounds'),
    consequences: [condition('stunned')],
  },
  {
    text: 'Backlash: 1d6 damage for each level of the spell, at least 1d6.',
    consequences: [{ ...damage('1d6'), perSpellLevel: true }],
  },
]);
