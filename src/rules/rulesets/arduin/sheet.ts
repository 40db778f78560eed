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
  SpellName,
  type Static,
  state,
  titled,
} from '../../../../schemas/build.js';
import { commonSheetFields, type Frozen, optionalHitPoints, restedField } from '../../../../schemas/sheet.js';
import { School, SpellLevel } from '../../../../schemas/spell.js';
import { actionsFor } from '../../engine/action.js';
import { FEATS } from './metamagic.js';
import { Options } from './options.js';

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
        described(School, "A prepared class's school; it lengthens the caster's list by one such spell a level."),
      ),
      name: optional(Name('Custom class: its name, which its spell list goes by.')),
      ability: optional(
        Choice(['intelligence', 'wisdom', 'charisma', 'constitution'], 'Custom class: its casting ability.'),
      ),
      tradition: optional(Choice(TRADITIONS, 'Custom class: the rating that it adds to.')),
      spontaneous: optional(Bool('Custom class: it casts as a sorcerer does. Left out, it prepares.')),
      ratingPerLevel: optional(Num(0, 10, 'Custom class: the rating that each level gives.')),
      maxSpellLevel: optional(
        titled('Highest spell level', described(SpellLevel, 'Custom class: the highest spell level that it reaches.')),
      ),
      castsAs: optional(Choice(CASTING_CLASSES, 'Custom class: it has the spells of this class, at their levels.')),
    },
    'Levels in one class.',
  ),
);
export type ClassLevel = Frozen<Static<typeof ClassLevel>>;

const score = (name: string) => orElse(Int(1, 100, `The ${name} score.`), 10);
const skill = (description: string) => orElse(Int(-100, 200, description), 0);
const spellName = SpellName("A spell's name.");

export const Sheet = Shape(
  {
    classes: List(ClassLevel, MAX_CLASSES, 'Each class once.', 1),
    spellLists: state(
      orElse(
        Dictionary(
          Name('A class on this sheet.'),
          List(spellName, MAX_LIST, 'Its spells.'),
          MAX_CLASSES,
          'Spells by class: prepared today, known, or granted. A class without a list may cast any of its spells.',
        ),
        {},
      ),
    ),
    alwaysAvailable: Items(
      spellName,
      MAX_LIST,
      "On every list: domain spells, a cleric's cures, a druid's summons. A class that lacks one casts it at its lowest domain level, or else at its own.",
    ),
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
    hp: optionalHitPoints,
    will: titled('Will save', skill('The Will save modifier.')),
    spellcraft: skill('The Spellcraft skill modifier.'),
    concentration: Count(200, 'Ranks in Concentration.'),
    feats: titled('Metamagic feats', Choices(FEATS, 'Metamagic feats that the caster has.')),
    spellFailure: titled(
      'Spell failure (%)',
      orElse(Num(0, 200, 'Arcane spell failure of armour and shield, in percent.', 5), 0),
    ),
    manaSpent: state(orElse(Num(0, MAX_TALLY, 'Mana spent since the last sleep.', 0.5), 0)),
    failures: state(Count(MAX_TALLY, 'Failed casts since the last sleep.')),
    barred: titled(
      'Barred spells',
      state(Items(spellName, MAX_LIST, 'Spells lost to a natural 1 since the last sleep.')),
    ),
    constitutionDamage: state(Count(100, 'Constitution paid for overdrawn casts.')),
    ratingLoss: state(
      orElse(
        Shape(
          { arcane: Count(MAX_TALLY, 'Arcane rating lost.'), divine: Count(MAX_TALLY, 'Divine rating lost.') },
          'Rating lost for good to failed overdrawn casts.',
        ),
        {},
      ),
    ),
    burnedOut: state(Flag('The caster has no mana, for good.')),
    rested: restedField,
    preparedClasses: state(Items(Name('A class.'), MAX_CLASSES, 'Classes that have prepared since the last sleep.')),
    ...commonSheetFields,
  },
  'An Arduin-style caster.',
);
export type Sheet = Frozen<Static<typeof Sheet>>;

export const schemas = { sheet: Sheet, options: Options };
export const defineAction = actionsFor(schemas);
