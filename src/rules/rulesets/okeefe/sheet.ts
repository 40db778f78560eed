import {
  Choice,
  Count,
  eachOptional,
  Flag,
  Formatted,
  Int,
  Items,
  MAX_LIST,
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
import { activeField, SecondsLeft } from '../../../../schemas/play-state.js';
import {
  commonSheetFields,
  type Frozen,
  hitPointFields,
  MAX_HP,
  temporaryHitPoints,
} from '../../../../schemas/sheet.js';
import { MAX_SPELL_LEVEL, SCHOOLS, SpellLevel } from '../../../../schemas/spell.js';
import { actionsFor } from '../../engine/action.js';
import { HOUR, MINUTE } from '../../engine/time.js';
import { MAX_COUNTER_POWER, MAX_FACTOR, MAX_VIGOR_HOURS, Options } from './options.js';

export const ROUND = MINUTE;
export const RACES = ['dwarf', 'gnome', 'halfling', 'human', 'half-elf', 'elf'] as const;
/** In the order of the d3 that picks one. */
export const ATTRIBUTES = ['strength', 'constitution', 'comeliness'] as const;

/** The bound of fatigue, and of the power cast in a day. */
export const MAX_TALLY = 1_000_000;
export const MAX_DEGREES = 1000;
export const MAX_WEEKS = 10_000;
export const MAX_ROUNDS = 1e10;
/** Each one's duration may enter the denominator of the fatigue, so this also bounds that fraction. */
export const MAX_MAINTAINED = 50;

const spellName = SpellName("A spell's name.");

const KnownSpell = named(
  'OkeefeSpell',
  Shape(
    {
      name: spellName,
      level: SpellLevel,
      specialty: Count(MAX_DEGREES, 'Degrees of specialisation in it.'),
      unfamiliarity: orElse(Num(0, 100, 'Taken off the target. It falls with each success, and by practice.', 0.5), 0),
      inBook: Flag('It is written in the book, and can be cast from there.'),
      weeksPracticed: Count(MAX_WEEKS, 'Spare weeks of practice. Only the spell in practice keeps any.'),
    },
    'A spell that the caster has met.',
  ),
);
export type KnownSpell = Frozen<Static<typeof KnownSpell>>;

const MaintainedSpell = named(
  'OkeefeMaintainedSpell',
  Shape(
    { name: spellName, level: SpellLevel, rounds: Int(1, MAX_ROUNDS, 'Its usual whole duration.') },
    'A spell that the caster keeps running.',
  ),
);
export type MaintainedSpell = Frozen<Static<typeof MaintainedSpell>>;

const RoundCast = named(
  'OkeefeRoundCast',
  Shape(
    {
      name: spellName,
      power: Int(0, MAX_SPELL_LEVEL + MAX_COUNTER_POWER, "Its real power; a counter's is one above the spell's."),
      segments: optional(Int(0, 1e8, 'Its casting time, if it has one.')),
    },
    'A cast or counter of this round.',
  ),
);
export type RoundCast = Frozen<Static<typeof RoundCast>>;

const AttributeLoss = named(
  'OkeefeAttributeLoss',
  Shape(
    { attribute: Choice(ATTRIBUTES, 'Where it fell.'), secondsLeft: SecondsLeft('Until it returns.') },
    'One sacrificed attribute point.',
  ),
);

const Vigor = named(
  'OkeefeVigor',
  Shape(
    {
      points: Int(0, MAX_HP, 'How many were gained.'),
      secondsLeft: Int(1, MAX_VIGOR_HOURS * HOUR, 'Until those that are left go.'),
    },
    'Temporary hit points from one bonus result.',
  ),
);

const Polymorph = named(
  'OkeefePolymorph',
  Shape(
    {
      race: Choice(RACES, "The race that takes the place of the caster's own."),
      shifting: Flag('It changes at each dawn.'),
      secondsLeft: SecondsLeft('Until it ends.'),
    },
    'What the condition `polymorphed` has made of the caster.',
  ),
);

const Spirit = named(
  'OkeefeSpirit',
  Shape(
    { hitDice: Int(1, 1000, 'Its hit dice.'), hasOpposite: Flag('Some kind of magic is opposed to it.', true) },
    'The one spirit bound to the caster.',
  ),
);

export const Sheet = Shape(
  {
    level: Int(1, 30, 'The caster level.'),
    intelligence: Int(3, 25, 'The intelligence score.'),
    constitution: Int(3, 25, 'The constitution score, before any sacrifice.'),
    strength: optional(Int(1, 25, 'The strength score, before any sacrifice.')),
    comeliness: optional(Int(1, 25, 'The comeliness score, before any sacrifice.')),
    hp: titled(
      'Hit points',
      named('OkeefeHitPoints', Shape({ ...hitPointFields, temporary: temporaryHitPoints }, 'Hit points.')),
    ),
    class: orElse(Choice(['magus', 'bard'], 'It sets the minimum level for each power.'), 'magus'),
    race: orElse(Choice(RACES, 'Dwarf −4, gnome and halfling −2, human 0, half-elf +1, elf +2.'), 'human'),
    raceModifier: optional(Int(-5, 5, "In place of the race's own modifier.")),
    spells: state(Items(KnownSpell, MAX_LIST, 'A spell that is not listed has unfamiliarity 5.')),
    schools: state(
      orElse(
        Shape(
          eachOptional(SCHOOLS, (school) => Int(0, MAX_DEGREES, `Degrees in ${school}.`)),
          'Degrees of specialisation by school.',
        ),
        {},
      ),
    ),
    lastSchoolPick: optional(
      state(Int(1, 30, 'The level of the last school pick. Left out: as early as the degrees could have been picked.')),
    ),
    specialtySlots: Count(50, 'Proficiency slots spent on spell specialisation.'),
    armorClass: orElse(Int(-10, 10, 'Armour class from armour alone, without magic.'), 10),
    elvenChain: Flag("The caster's armour is elven chain."),
    music: optional(titled('Music skill', Int(0, 100, 'The music skill, if the caster has it.'))),
    spirit: titled('Bound spirit', optional(Spirit)),
    fatigue: state(orElse(Num(0, MAX_TALLY, 'Fatigue points, read to nine decimal places.'), 0)),
    fatigueFraction: optional(
      titled(
        'Exact fatigue',
        state(
          Formatted('fraction', 'The exact fatigue, where nine places cannot hold it. Ignored once `fatigue` differs.'),
        ),
      ),
    ),
    nextRecovery: state(
      orElse(Int(0, 2 * MAX_FACTOR, "Multiplies the next round's fatigue recovery; set by the two tables."), 1),
    ),
    powerUsed: state(orElse(Num(0, MAX_TALLY, 'Power cast since the last sleep.', 0.5), 0)),
    thisRound: titled('Casts of this round', state(Items(RoundCast, 20, 'What a `sameRound` cast follows.'))),
    maintained: titled(
      'Maintained spells',
      state(Items(MaintainedSpell, MAX_MAINTAINED, 'Spells that do not run out, and slow recovery.')),
    ),
    attributeLosses: state(Items(AttributeLoss, MAX_LIST, 'Sacrificed attribute points that have not yet returned.')),
    vigor: state(Items(Vigor, MAX_LIST, 'When the points in `hp.temporary` go, oldest first.')),
    vigorRounds: state(Count(100, 'Coming rounds that each bring 1d6 more temporary hit points.')),
    polymorph: optional(state(Polymorph)),
    ...commonSheetFields,
    active: activeField(MAX_LIST),
  },
  "A caster of O'Keefe's system.",
);
export type Sheet = Frozen<Static<typeof Sheet>>;

export const schemas = { sheet: Sheet, options: Options };
export const defineAction = actionsFor(schemas);
