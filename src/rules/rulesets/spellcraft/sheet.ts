import {
  Choice,
  Count,
  described,
  eachOptional,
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
import { SCHOOLS, School, SpellLevel } from '../../../../schemas/spell.js';
import { actionsFor } from '../../engine/action.js';
import { memorizedField } from '../../engine/memory.js';
import { invalid } from '../../problems.js';
import { Options } from './options.js';

export const CLASSES = ['wizard', 'sorcerer', 'bard'] as const;
export const SLOT_LEVELS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'] as const;

const MAX_VITALITY = 100_000;

export const CasterLevel = (description: string) => Int(1, 100, description);
export const Score = (description: string) => Int(1, 100, description);
const Skill = (description: string) => Int(-100, 200, description);
const spellName = SpellName("A spell's name.");

const DecipheredBook = named(
  'SpellcraftDecipheredBook',
  Shape(
    { source: Name("The book's name."), scribeLevel: CasterLevel('The level of the magician who wrote it.') },
    "Another magician's book that the caster can read.",
  ),
);
export type DecipheredBook = Frozen<Static<typeof DecipheredBook>>;

const Prepared = named(
  'SpellcraftPrepared',
  Shape({ level: SpellLevel, school: optional(School) }, 'A spell that has filled a slot today.'),
);
export type Prepared = Frozen<Static<typeof Prepared>>;

export const Sheet = Shape(
  {
    level: CasterLevel('Arcane caster level.'),
    class: orElse(Choice(CLASSES, "The caster's class."), 'wizard'),
    specialty: optional(
      described(School, "A specialist wizard's school: one more slot of each level, for its spells."),
    ),
    intelligence: orElse(
      Score("The intelligence score: a wizard's highest spell and bonus slots, and the speed of study."),
      10,
    ),
    charisma: orElse(Score("The charisma score: a sorcerer's or bard's bonus slots."), 10),
    spellcraft: Shape(
      eachOptional(SCHOOLS, (school) => Skill(`Spellcraft (${school}).`)),
      'The whole skill modifier, by school. A school left out is untrained.',
    ),
    decipherScript: titled('Decipher Script', orElse(Skill('The Decipher Script modifier.'), 0)),
    knowledgeArcana: titled('Knowledge (Arcana)', orElse(Skill('The Knowledge (Arcana) modifier.'), 0)),
    vitality: Int(0, MAX_VITALITY, 'Vitality points at full.'),
    vitalitySpent: state(Count(MAX_VITALITY, 'Vitality points spent.')),
    hp: titled(
      'Wound points',
      described(optionalHitPoints, 'Wound points: damage that vitality cannot take comes off these.'),
    ),
    skillPoints: state(Count(10_000, 'Unspent skill points.')),
    gold: state(orElse(Num(0, 1e9, 'Gold pieces.'), 0)),
    memorized: memorizedField,
    preparedToday: optional(
      state(
        List(Prepared, MAX_LIST, 'What a wizard has prepared since the last sleep. The other slots are still open.'),
      ),
    ),
    known: optional(
      titled(
        'Spells known',
        List(spellName, MAX_LIST, "A sorcerer's or bard's spells. Left out, neither they nor the slots are tracked."),
      ),
    ),
    slotsUsed: state(
      orElse(
        Shape(
          eachOptional(SLOT_LEVELS, (level) => titled(`Level ${level}`, Int(0, 1000, `Slots of level ${level}.`))),
          "A sorcerer's or bard's slots used since the last sleep, by spell level.",
        ),
        {},
      ),
    ),
    book: state(titled('Spellbook', Items(spellName, MAX_LIST, "The spells in the caster's own book."))),
    studied: titled(
      'Spells studied',
      state(Items(spellName, MAX_LIST, 'Spells that have been studied, and are cast with a bonus.')),
    ),
    deciphered: titled(
      'Books deciphered',
      state(Items(DecipheredBook, MAX_LIST, "Other magicians' books that the caster can read.")),
    ),
    rested: restedField,
    ...commonSheetFields,
  },
  'An arcane caster with a Spellcraft skill for each school.',
);
export type Sheet = Frozen<Static<typeof Sheet>>;

export function checkSpecialty({ class: className, specialty }: Sheet): void {
  if (specialty && className !== 'wizard')
    invalid('/specialty', `Only a wizard has a specialty; this is a ${className}.`);
  if (specialty === 'universal') invalid('/specialty', 'Universal spells are not a school to specialise in.');
}

export const schemas = { sheet: Sheet, options: Options };
export const defineAction = actionsFor(schemas);
