import {
  Choice,
  Count,
  eachOptional,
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
import { SCHOOLS } from '../../../../schemas/spell.js';
import { actionsFor } from '../../engine/action.js';

export const SLOT_LEVELS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'] as const;

const MAX_VITALITY = 100_000;

export const CasterLevel = (description: string) => Int(1, 100, description);
export const Score = (description: string) => Int(1, 100, description);
const Skill = (description: string) => Int(-100, 200, description);
const SpellName = Name("A spell's name.");

const DecipheredBook = named(
  'SpellcraftDecipheredBook',
  Shape(
    { source: Name("The book's name."), scribeLevel: CasterLevel('The level of the magician who wrote it.') },
    "Another magician's book that he can read.",
  ),
);
export type DecipheredBook = Frozen<Static<typeof DecipheredBook>>;

export const Sheet = Shape(
  {
    level: CasterLevel('Arcane caster level.'),
    class: orElse(Choice(['wizard', 'sorcerer', 'bard'], 'His class.'), 'wizard'),
    intelligence: orElse(Score("The intelligence score: a wizard's bonus slots, and the speed of study."), 10),
    charisma: orElse(Score("The charisma score: a sorcerer's or bard's bonus slots."), 10),
    spellcraft: Shape(
      eachOptional(SCHOOLS, (school) => Skill(`Spellcraft (${school}).`)),
      'The whole skill modifier, by school. A school left out is untrained.',
    ),
    decipherScript: orElse(Skill('The Decipher Script modifier.'), 0),
    knowledgeArcana: orElse(Skill('The Knowledge (Arcana) modifier.'), 0),
    vitality: Int(0, MAX_VITALITY, 'Vitality points at full.'),
    vitalitySpent: Count(MAX_VITALITY, 'Vitality points spent.'),
    skillPoints: Count(10_000, 'Unspent skill points.'),
    gold: orElse(Num(0, 1e9, 'Gold pieces.'), 0),
    memorized: optional(
      List(SpellName, MAX_LIST, "A wizard's spells in memory; one may stand twice. Left out, memory is not tracked."),
    ),
    known: optional(
      List(SpellName, MAX_LIST, "A sorcerer's or bard's spells. Left out, neither they nor his slots are tracked."),
    ),
    slotsUsed: orElse(
      Shape(
        eachOptional(SLOT_LEVELS, (level) => Int(0, 1000, `Slots of level ${level}.`)),
        "A sorcerer's or bard's slots used since he slept, by spell level.",
      ),
      {},
    ),
    book: Items(SpellName, MAX_LIST, 'The spells in his own book.'),
    studied: Items(SpellName, MAX_LIST, 'Spells that he has studied, and casts at +3.'),
    deciphered: Items(DecipheredBook, MAX_LIST, "Other magicians' books that he can read."),
    rested: restedField,
    ...commonSheetFields,
  },
  'An arcane caster with a Spellcraft skill for each school.',
);
export type Sheet = Frozen<Static<typeof Sheet>>;

export const Options = Shape(
  {
    baseDc: orElse(Int(0, 100, "The DC of a cast, before the spell's level is added."), 15),
    overLevelPenalty: orElse(Int(0, 100, 'Taken from a cast for each level above the safe level.'), 3),
    failureSpendsSpell: Flag(
      'A failed cast uses up the memorized spell or the slot. Vitality is spent either way.',
      true,
    ),
  },
  'House rules for `spellcraft`.',
);
export type Options = Frozen<Static<typeof Options>>;

export const schemas = { sheet: Sheet, options: Options };
export const defineAction = actionsFor(schemas);
