import {
  Bool,
  Choice,
  Choices,
  Count,
  Dictionary,
  described,
  Either,
  Flag,
  Formatted,
  Int,
  List,
  Name,
  named,
  optional,
  orElse,
  Shape,
  SpellName,
  type Static,
  Text,
} from './build.js';

export const SCHOOLS = [
  'abjuration',
  'conjuration',
  'divination',
  'enchantment',
  'evocation',
  'illusion',
  'necromancy',
  'transmutation',
  'universal',
] as const;
export const School = named('School', Choice(SCHOOLS, 'A school of magic.'));
export type School = Static<typeof School>;

export const COMPONENTS = ['V', 'S', 'M', 'F'] as const;
export type Component = (typeof COMPONENTS)[number];

export const MAX_SPELL_LEVEL = 15;
export const SpellLevel = Int(0, MAX_SPELL_LEVEL, 'The spell level; 0 is a cantrip.');

const MAX_AMOUNT = 100_000;
const scaleFields = {
  base: Count(MAX_AMOUNT, 'The amount before any caster level counts.'),
  plus: Count(MAX_AMOUNT, 'Added at each step.'),
  every: orElse(Int(1, 100, 'Caster levels in a step.'), 1),
  after: Count(100, 'Caster levels that do not count.'),
  max: optional(Int(0, 10 * MAX_AMOUNT, 'The most that it can be.')),
};
const Scale = named(
  'Scale',
  Shape(scaleFields, 'An amount at caster level L: min(max, base + plus × floor(max(0, L − after) / every)).'),
);
export type Scale = Static<typeof Scale>;

export const SAVE_TYPES = [
  'fortitude',
  'reflex',
  'will',
  'spell',
  'death',
  'poison',
  'paralyzation',
  'petrification',
  'polymorph',
  'breath',
  'wand',
] as const;
export const SAVE_EFFECTS = ['half', 'negates', 'partial', 'disbelief', 'special'] as const;
const SavingThrow = named(
  'SavingThrow',
  Shape(
    {
      type: optional(Choice(SAVE_TYPES, 'What the target rolls: the first three in d20, the rest in AD&D.')),
      effect: optional(
        Choice(
          SAVE_EFFECTS,
          'What a successful save does. `partial` leaves the damage whole, and `special` is for the GM to apply.',
        ),
      ),
      harmless: optional(Bool('The spell helps its target, who saves only by choice.')),
    },
    'The kind of save that the target gets.',
  ),
);
export type SavingThrow = Static<typeof SavingThrow>;

export const MAX_DESCRIPTION_LENGTH = 20_000;
export const MAX_ALIASES = 10;
const MAX_CLASSES = 50;

/** What may differ between two classes' versions of one spell. */
const figures = {
  school: optional(School),
  components: orElse(Choices(COMPONENTS, 'Verbal, somatic, material, focus.'), ['V', 'S']),
  castingTime: optional(
    Shape(
      {
        value: Int(0, MAX_AMOUNT, 'How many.'),
        unit: Choice(['segments', 'actions', 'rounds', 'minutes', 'hours'], 'Of what.'),
      },
      'How long it takes to cast.',
    ),
  ),
  range: optional(
    Shape(
      { ...scaleFields, unit: Choice(['feet', 'yards', 'miles'], 'The unit of the scale.') },
      'A scale. Left out for touch and personal.',
    ),
  ),
  area: optional(Name('The area or targets, in words, such as "20-foot radius".')),
  duration: optional(
    Shape(
      {
        ...scaleFields,
        unit: Choice(['rounds', 'turns', 'minutes', 'hours', 'days'], 'The unit of the scale and of the dice.'),
        dice: optional(Formatted('dice', 'Rolled when the spell works, and added to the scale.')),
        diceMultiplier: optional(
          described(Scale, 'Multiplies the roll of `dice`: for dice in a larger unit, or that grow with level.'),
        ),
      },
      'A scale, and any dice. Left out for instant and permanent.',
    ),
  ),
  damage: optional(
    Shape(
      {
        each: Formatted('dice', 'The dice of one missile or level, such as `1d4+1`.'),
        count: described(Scale, 'How many times `each` is rolled.'),
        bonus: optional(described(Scale, 'Added once.')),
        healing: optional(Bool('The total heals.')),
      },
      'Damage, or healing.',
    ),
  ),
  save: Flag('The target gets a saving throw. A spell with a `savingThrow` has one too.'),
  savingThrow: optional(SavingThrow),
  affectsCreatures: Flag('It affects a number of creatures or of hit dice.'),
  needsObject: Flag('Its material component is the thing that it works on.'),
};
const SpellFigures = named('SpellFigures', Shape(figures, "One class's version of a spell."));
export type SpellFigures = Static<typeof SpellFigures>;

export const Spell = named(
  'Spell',
  Shape(
    {
      name: Name('Matched whatever its capitals, outer spaces or kind of apostrophe.'),
      aliases: optional(List(Name('A name.'), MAX_ALIASES, 'Other names that find this spell.')),
      level: SpellLevel,
      classLevels: optional(
        Dictionary(
          Name('A class.'),
          SpellLevel,
          MAX_CLASSES,
          'Where present, only these classes have the spell, at these levels.',
        ),
      ),
      domainLevels: optional(
        Dictionary(Name('A domain.'), SpellLevel, MAX_CLASSES, 'The domains that grant the spell, at these levels.'),
      ),
      ...figures,
      classFigures: optional(
        Dictionary(
          Name('A class.'),
          SpellFigures,
          MAX_CLASSES,
          'For a class whose version differs: all of its figures, in place of all of those above.',
        ),
      ),
      description: optional(Text(MAX_DESCRIPTION_LENGTH, "The GM's own text. Built-in spells have none.")),
      secret: optional(Bool("In a campaign's own list: players do not see it until it is cast in public.")),
    },
    "A spell's stat line.",
  ),
);
export type Spell = Static<typeof Spell>;

export const SpellRef = named(
  'SpellRef',
  Either(SpellName("A spell's name."), Spell, "A name from the campaign's or the built-in list, or a whole spell."),
);
export type SpellRef = Static<typeof SpellRef>;

/** The most spells that one request may bring. */
export const MAX_SPELLS_AT_ONCE = 5000;
