import {
  Bool,
  Choice,
  Choices,
  Count,
  Dictionary,
  described,
  Flag,
  Int,
  Items,
  List,
  MAX_LIST,
  Name,
  Num,
  named,
  optional,
  orElse,
  Shape,
  type Static,
} from '../../../../schemas/build.js';
import { commonSheetFields, type Frozen, restedField } from '../../../../schemas/sheet.js';
import { School, SpellLevel } from '../../../../schemas/spell.js';
import { actionsFor } from '../../engine/action.js';
import { FEATS } from './metamagic.js';

export const CASTING_CLASSES = ['wizard', 'sorcerer', 'bard', 'cleric', 'druid', 'paladin', 'ranger'] as const;
export const TRADITIONS = ['arcane', 'divine'] as const;
export type Tradition = (typeof TRADITIONS)[number];

export const MAX_CLASSES = 20;
/** The bound of each running total on the sheet. */
export const MAX_TALLY = 10_000_000;

const ClassLevel = named(
  'ArduinClass',
  Shape(
    {
      class: Choice([...CASTING_CLASSES, 'monk', 'fighter', 'barbarian', 'rogue', 'custom'], 'The class.'),
      level: Int(1, 100, 'Levels in it.'),
      specialty: optional(
        described(School, "A prepared class's school; it lengthens his list by one such spell a level."),
      ),
      name: optional(Name('Custom class: its name, which its spell list goes by.')),
      ability: optional(
        Choice(['intelligence', 'wisdom', 'charisma', 'constitution'], 'Custom class: its casting ability.'),
      ),
      tradition: optional(Choice(TRADITIONS, 'Custom class: the rating that it adds to.')),
      spontaneous: optional(Bool('Custom class: it casts as a sorcerer does. Left out, it prepares.')),
      ratingPerLevel: optional(Num(0, 10, 'Custom class: the rating that each level gives.')),
      maxSpellLevel: optional(described(SpellLevel, 'Custom class: the highest spell level that it reaches.')),
      castsAs: optional(Choice(CASTING_CLASSES, 'Custom class: it has the spells of this class, at their levels.')),
    },
    'Levels in one class.',
  ),
);
export type ClassLevel = Frozen<Static<typeof ClassLevel>>;

const score = (name: string) => orElse(Int(1, 100, `The ${name} score.`), 10);
const skill = (description: string) => orElse(Int(-100, 200, description), 0);
const SpellName = Name("A spell's name.");

export const Sheet = Shape(
  {
    classes: List(ClassLevel, MAX_CLASSES, 'Each class once.', 1),
    spellLists: orElse(
      Dictionary(
        Name('A class on this sheet.'),
        List(SpellName, MAX_LIST, 'Its spells.'),
        MAX_CLASSES,
        'Spells by class: prepared today, known, or granted. A class without a list may cast any of its spells.',
      ),
      {},
    ),
    alwaysAvailable: Items(SpellName, MAX_LIST, "On every list: domain spells, a cleric's cures, a druid's summons."),
    abilities: orElse(
      Shape(
        {
          intelligence: score('intelligence'),
          wisdom: score('wisdom'),
          charisma: score('charisma'),
          constitution: score('constitution'),
        },
        'Ability scores.',
      ),
      {},
    ),
    will: skill('The Will save modifier.'),
    spellcraft: skill('The Spellcraft skill modifier.'),
    concentration: Count(200, 'Ranks in Concentration.'),
    feats: Choices(FEATS, 'Metamagic feats that the caster has.'),
    spellFailure: orElse(Num(0, 200, 'Arcane spell failure of armour and shield, in percent.', 5), 0),
    manaSpent: orElse(Num(0, MAX_TALLY, 'Mana spent since the last sleep.', 0.5), 0),
    failures: Count(MAX_TALLY, 'Failed casts since the last sleep.'),
    barred: Items(SpellName, MAX_LIST, 'Spells lost to a natural 1 since the last sleep.'),
    constitutionDamage: Count(100, 'Constitution paid for overdrawn casts.'),
    ratingLoss: orElse(
      Shape(
        { arcane: Count(MAX_TALLY, 'Arcane rating lost.'), divine: Count(MAX_TALLY, 'Divine rating lost.') },
        'Rating lost for good to failed overdrawn casts.',
      ),
      {},
    ),
    burnedOut: Flag('He has no mana, for good.'),
    rested: restedField,
    preparedClasses: Items(Name('A class.'), MAX_CLASSES, 'Classes that have prepared since the last sleep.'),
    ...commonSheetFields,
  },
  'An Arduin-style caster.',
);
export type Sheet = Frozen<Static<typeof Sheet>>;

export const Options = Shape(
  {
    spontaneousDivisor: orElse(Num(0.5, 100, "Divides a spontaneous class's mana; the author's formula has 2."), 2.5),
    bardRatingPerLevel: orElse(Num(0, 10, 'The rating of a bard level; Unearthed Arcana has 1.'), 0.5),
    natural20Succeeds: Flag('A natural 20 on a Will check always works.'),
    mishapStep: orElse(Int(1, 100, 'Each full step that a roll falls short makes a mishap one grade worse.'), 10),
  },
  'House rules for `arduin`.',
);
export type Options = Frozen<Static<typeof Options>>;

export const schemas = { sheet: Sheet, options: Options };
export const defineAction = actionsFor(schemas);
