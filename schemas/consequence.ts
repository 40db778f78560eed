// What a row of a table does to a sheet.
import { Bool, Choice, described, Formatted, Int, Name, named, optional, Shape, type Static } from './build.js';
import { COMPONENTS, MAX_SPELL_LEVEL } from './spell.js';

export const TIME_UNITS = [
  'seconds',
  'rounds',
  'minutes',
  'turns',
  'hours',
  'days',
  'weeks',
  'months',
  'years',
] as const;
export const TimeUnit = Choice(TIME_UNITS, 'A turn is ten minutes, a month 30 days and a year 365.');
export type TimeUnit = Static<typeof TimeUnit>;

export const MAX_CONSEQUENCES = 20;

const Amount = (description: string) => Formatted('dice', description);
const perSpellLevel = optional(Bool('Rolls `amount` once for each level of the spell, and at least once.'));

export const RolledDuration = named(
  'RolledDuration',
  Shape({ amount: Amount('How many, as dice or a number.'), unit: TimeUnit, perSpellLevel }, 'A time, with its dice.'),
);
export type RolledDuration = Static<typeof RolledDuration>;

export const ABILITIES = [
  'strength',
  'dexterity',
  'constitution',
  'intelligence',
  'wisdom',
  'charisma',
  'comeliness',
] as const;

const KINDS = {
  condition: 'gives the condition `id`; an `amount` adds to its `severity`, as with years aged',
  damage: 'deals `amount`, or as much as `leaves` the caster that many hit points',
  modifier: 'gives a standing modifier, with `label` and `value`',
  loss: 'takes `amount` from the score that `of` names',
  drain: 'takes `amount` from the pool `id`, or all of it',
  'spell-barred': 'keeps the caster from casting a spell',
  'spell-lost': 'takes a spell out of memory; where lost spells return with rest, it takes `amount` days',
  chance: 'gives the condition `id` on a d100 at or under `percent` times the uses so far',
  prolong: 'makes the spell that was cast run `value` times as long',
  dispel: 'ends each running spell, or each on a d100 at or under `percent`',
};
export type ConsequenceKind = keyof typeof KINDS;

export const Consequence = named(
  'Consequence',
  Shape(
    {
      kind: Choice(
        Object.keys(KINDS) as ConsequenceKind[],
        Object.entries(KINDS)
          .map(([kind, what]) => `\`${kind}\` ${what}.`)
          .join(' '),
      ),
      id: optional(Name('The condition, or the pool.')),
      label: optional(Name('How to show a condition or a modifier.')),
      amount: optional(Amount('How much, as dice or a number.')),
      perSpellLevel,
      minLevel: optional(Int(1, MAX_SPELL_LEVEL, 'With `perSpellLevel`: a lower spell counts as this level.')),
      leaves: optional(Int(-10, 100_000, 'In place of `amount`: the hit points that the damage leaves.')),
      value: optional(Int(-1000, 1000, "A modifier's value, or how many times as long a spell runs.")),
      component: optional(Choice(COMPONENTS, 'The modifier applies only to spells with this component.')),
      once: optional(Bool('The next cast uses the modifier up.')),
      of: optional(Choice([...ABILITIES, 'casting-ability', 'level', 'max-hp'], 'The score that a loss comes off.')),
      gradual: optional(Bool('The loss returns point by point, one for each `duration`.')),
      spell: optional(Choice(['this', 'other'], 'The spell that was cast, as by default, or another at random.')),
      percent: optional(
        Int(1, 100, 'What each use adds to a `chance`, or how likely a `dispel` is to end each spell.'),
      ),
      counts: optional(
        Name("The entry of the sheet's `uses` that the chance grows with. Left out, the times that it has come up."),
      ),
      duration: optional(described(RolledDuration, "How long it lasts. Left out, the row's `duration`, or for good.")),
      if: optional(
        Name(
          'What it hangs on, such as "the caster fails a Will save". It is then rolled but not applied, and comes back as a follow-up. For a condition, damage or a modifier.',
        ),
      ),
    },
    'Something that a row does to the sheet.',
  ),
);
export type Consequence = Static<typeof Consequence>;
