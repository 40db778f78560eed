import { ageing, condition, damage, lasting, onFailing } from '../../../engine/row-parts.js';
import { tableOf } from '../../../engine/tables.js';

export const wild = tableOf([
  'Darkness, as the spell, covers a 30-foot radius around the caster for [[2d6]] rounds.',
  {
    text: 'Thorny vines fill a 20-foot radius around the caster for a minute: Reflex DC 15 or be entangled.',
    duration: lasting('1', 'minutes'),
    consequences: [onFailing('DC 15 Reflex', condition('entangled'))],
  },
  {
    text: 'The caster shrinks by one size category for 1d4 hours.',
    duration: lasting('1d4', 'hours'),
    consequences: [condition('shrunk', 'One size smaller')],
  },
  'The caster trades places with a random creature within 100 feet.',
  {
    text: 'All within 20 feet fall 20 feet upward, hang for a round, and drop for 2d6 damage.',
    consequences: [damage('2d6')],
  },
  'The caster is teleported [[1d10]] × 100 feet in a random direction, to the nearest open ground.',
  'No magic works within 20 feet of the spot for [[2d6]] rounds.',
  {
    text: 'The caster and all within 15 feet fall asleep for 1d10 minutes: Will DC 15 negates.',
    duration: lasting('1d10', 'minutes'),
    consequences: [onFailing('DC 15 Will', condition('asleep'))],
  },
  {
    text: 'The caster is confused, as by the spell, for 2d4 rounds.',
    duration: lasting('2d4', 'rounds'),
    consequences: [condition('confused')],
  },
  {
    text: 'The caster turns ethereal for 2d6 minutes, and cannot return sooner.',
    duration: lasting('2d6', 'minutes'),
    consequences: [condition('ethereal')],
  },
  'A Medium elemental tears through and attacks the caster for [[2d4]] rounds.',
  "The spell goes off at full strength on the target or spot that is worst for the caster's side.",
  {
    text: 'Each magic item that the caster carries is suppressed for 1d4 hours.',
    duration: lasting('1d4', 'hours'),
    consequences: [condition('items-suppressed', 'Magic items suppressed')],
  },
  {
    text: 'The caster becomes a toad for 1d6 hours, with their own mind but neither speech nor hands.',
    duration: lasting('1d6', 'hours'),
    consequences: [condition('polymorphed', 'A toad'), condition('silenced'), condition('bound')],
  },
  { text: 'The caster is blind for 24 hours.', duration: lasting('24', 'hours'), consequences: [condition('blind')] },
  {
    text: 'The caster forgets the spell for 1d4 weeks.',
    duration: lasting('1d4', 'weeks'),
    consequences: [{ kind: 'spell-barred' }],
  },
  { text: 'The caster ages 2d6 years.', consequences: [ageing('2d6')] },
  {
    text: 'The caster takes 2d4 damage to their casting ability, which heals 1 point a day.',
    consequences: [
      { kind: 'loss', of: 'casting-ability', amount: '2d4', gradual: true, duration: lasting('1', 'days') },
    ],
  },
  {
    text: 'A blast deals 1d6 force damage for each level of the spell, at least 2d6, within 20 feet: Reflex DC 15 for half, but not for the caster.',
    consequences: [{ ...damage('1d6'), perSpellLevel: true, minLevel: 2 }],
  },
  {
    text: 'The caster gains 2 negative levels for 24 hours, and is stunned for 1d6 rounds.',
    duration: lasting('24', 'hours'),
    consequences: [
      { kind: 'loss', of: 'level', amount: '2' },
      { kind: 'modifier', label: 'Negative levels', value: -2 },
      { ...condition('stunned'), duration: lasting('1d6', 'rounds') },
    ],
  },
]);
