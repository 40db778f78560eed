// What a cast may be asked to do.
import { Choice, Choices, Count, Int, Items, Name, named, optional, Shape, titled } from '../../../../schemas/build.js';
import { castFields } from '../../../../schemas/sheet.js';
import { MAX_SPELL_LEVEL } from '../../../../schemas/spell.js';
import type { InputOf } from '../../engine/action.js';
import { Distraction } from './distractions.js';
import { METAMAGIC } from './metamagic.js';

export const MAX_BID = 10_000;

export const CounteredBy = named(
  'ArduinCounter',
  Shape(
    { rating: Int(0, 100_000, "The counterer's rating."), bid: Count(MAX_BID, 'The extra mana that the caster bid.') },
    "From the opponent's successful `counter`.",
  ),
);

export const input = {
  ...castFields,
  class: optional(Name('Which class casts. Left out: the first on the sheet that can.')),
  using: optional(
    titled(
      'Roll with',
      Choice(['will', 'spellcraft'], 'The modifier to roll with. Left out: the higher, `will` on a tie.'),
    ),
  ),
  metamagic: Choices(METAMAGIC, 'Metamagic to apply. A feat that the caster lacks is pushed, at a price.'),
  heighten: Count(MAX_SPELL_LEVEL, 'Levels added by Heighten Spell.'),
  extraDice: Count(MAX_BID, 'More dice, missiles or rays of its damage, at 1 mana for each die in them.'),
  extraMana: Count(MAX_BID, 'Mana for more range or duration, as the GM rules.'),
  stabilize: Count(MAX_BID, 'Mana spent to lower the DC; also a bid against a counter.'),
  distractions: Items(Distraction, 50, 'Each may raise the DC.'),
  counteredBy: optional(CounteredBy),
  overdraw: optional(
    Shape({ constitution: Count(1000, 'The most constitution to pay.') }, 'Consent to cast without enough mana.'),
  ),
};
export type Input = InputOf<typeof input>;
