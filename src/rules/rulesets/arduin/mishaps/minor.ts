import { condition, damage, lasting } from '../../../engine/row-parts.js';
import { tableOf } from '../../../engine/tables.js';

export const minor = tableOf([
  {
    text: "Coloured sparks trail from the caster's fingers for 1d4 rounds, as bright as a candle.",
    duration: lasting('1d4', 'rounds'),
    consequences: [condition('sparking', 'Trailing sparks')],
  },
  {
    text: "The caster's hair stands on end and crackles for an hour: −2 on Disguise checks.",
    duration: lasting('1', 'hours'),
    consequences: [condition('crackling', 'Crackling hair: −2 on Disguise')],
  },
  {
    text: 'A reek of sulphur clings to the caster for an hour; creatures with scent notice them at twice the range.',
    duration: lasting('1', 'hours'),
    consequences: [condition('reeking', 'Reeking of sulphur')],
  },
  {
    text: "Frost coats the caster's gear for 10 minutes: −2 on Sleight of Hand and Open Lock checks.",
    duration: lasting('10', 'minutes'),
    consequences: [condition('frosted', 'Frosted gear: −2 on Sleight of Hand and Open Lock')],
  },
  {
    text: "The caster's voice rises an octave for 10 minutes: −2 on Diplomacy and Intimidate checks.",
    duration: lasting('10', 'minutes'),
    consequences: [condition('shrill', 'A shrill voice: −2 on Diplomacy and Intimidate')],
  },
  'Every unprotected flame within 20 feet goes out.',
  'A loud bang: creatures within 100 feet get +10 on Listen checks to place the caster.',
  {
    text: "The caster's skin glows like a torch for 1d6 minutes: −10 on Hide checks.",
    duration: lasting('1d6', 'minutes'),
    consequences: [condition('glowing', 'Glowing: −10 on Hide')],
  },
  {
    text: "The caster's ears ring for 1d6 minutes: −4 on Listen checks.",
    duration: lasting('1d6', 'minutes'),
    consequences: [condition('ears-ringing', 'Ringing ears: −4 on Listen')],
  },
  {
    text: "After-images swim in the caster's eyes: they are dazzled for 1d6 rounds.",
    duration: lasting('1d6', 'rounds'),
    consequences: [condition('dazzled')],
  },
  "The caster's hand cramps, and they drop what it holds.",
  {
    text: 'Hiccups for 1d4 rounds: −1 on casting spells with a verbal component.',
    duration: lasting('1d4', 'rounds'),
    consequences: [{ kind: 'modifier', label: 'Hiccups', value: -1, component: 'V' }],
  },
  {
    text: 'Numb fingers for 1d4 rounds: −1 on casting spells with a somatic component.',
    duration: lasting('1d4', 'rounds'),
    consequences: [{ kind: 'modifier', label: 'Numb fingers', value: -1, component: 'S' }],
  },
  'The recoil shoves the caster 5 feet straight back.',
  "The ground in the caster's square turns slick for [[1d4]] rounds: Balance DC 10 to leave it.",
  { text: 'A nosebleed: 1 damage.', consequences: [damage('1')] },
  {
    text: 'The caster is shaken for 1d4 rounds: −2 on saves and checks, casting included.',
    duration: lasting('1d4', 'rounds'),
    consequences: [condition('shaken'), { kind: 'modifier', label: 'Shaken', value: -2 }],
  },
  {
    text: "The caster's legs give way, and they lie prone for the round.",
    duration: lasting('1', 'rounds'),
    consequences: [condition('prone')],
  },
  {
    text: 'The caster is sickened for 1d4 rounds: −2 on saves and checks, casting included.',
    duration: lasting('1d4', 'rounds'),
    consequences: [condition('sickened'), { kind: 'modifier', label: 'Sickened', value: -2 }],
  },
  {
    text: 'The mana stings on its way out: 1 damage for each level of the spell, at least 1.',
    consequences: [{ ...damage('1'), perSpellLevel: true }],
  },
]);
