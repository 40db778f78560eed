// The parts that results and previews are made of.
import { Bool, Choice, described, named, Out, optional, Shape, type Static, type TProperties } from './build.js';
import { School } from './spell.js';

const fraction = optional(Out.text('The exact value, such as `7/3`, when it is not a whole number.'));

const Term = named(
  'Term',
  Shape(
    {
      id: Out.text('The rule that it comes from. An open set; an id may repeat.'),
      label: Out.text('Why, with the numbers.'),
      value: Out.num('What it adds.'),
      fraction,
    },
    'One reason for a number.',
  ),
);
export type Term = Static<typeof Term>;

export const Breakdown = named(
  'Breakdown',
  Shape(
    { total: Out.num('The sum of the terms.'), fraction, terms: Out.list(Term, 'Terms of 0 are left out.') },
    'A number and its reasons.',
  ),
);
export type Breakdown = Static<typeof Breakdown>;

export const poolFields = {
  current: Out.num('What is there now.'),
  max: optional(described(Breakdown, 'What it holds when full.')),
};
export const Pool = named('Pool', Shape(poolFields, 'A resource.'));
export type Pool = Static<typeof Pool>;

const checkFields = {
  kind: Choice(
    ['roll-over', 'roll-under', 'shift'],
    '`roll-over`: natural + bonus against the target. `roll-under`: natural against the target. `shift`: natural + bonus, with no target.',
  ),
  target: optional(described(Breakdown, 'The number to reach, or to stay at or under.')),
  bonus: optional(described(Breakdown, 'Added to the dice.')),
};
export const Check = named('Check', Shape(checkFields, 'A check, before its dice are rolled.'));
export type Check = Static<typeof Check>;

export const RolledCheck = named(
  'RolledCheck',
  Shape(
    {
      ...checkFields,
      natural: Out.int('What the dice showed.'),
      total: Out.num('The natural roll plus the bonus.'),
      margin: Out.num('Positive is good for the caster.'),
    },
    'A check, and how it went.',
  ),
);
export type RolledCheck = Static<typeof RolledCheck>;

export const Roll = named(
  'Roll',
  Shape(
    {
      id: Out.text('The key for this roll in `dice`. An id may repeat.'),
      notation: Out.text('Such as `9d6`.'),
      faces: Out.list(
        Out.int('A face.'),
        'Each die, in the order of the notation. Empty when only a total was supplied.',
      ),
      total: Out.int('The value of the notation.'),
      supplied: Bool('Some of the faces came from the request.'),
    },
    'Dice that were rolled.',
  ),
);
export type Roll = Static<typeof Roll>;

export const Effect = named(
  'Effect',
  Shape(
    {
      id: Out.text('What kind of effect, or the table that it came from. An open set.'),
      text: Out.text('What happens.'),
      value: optional(Out.num("Its size, its step, or a table's total.")),
      choices: optional(Out.list(Out.text('A choice.'), 'The player picks one.')),
      private: optional(
        Bool(
          "It names something on the sheet, so it is not in the summary, and a log shows it only to GMs and the caster's owner.",
        ),
      ),
      applied: optional(Bool('For a row with consequences: some of them landed on the sheet.')),
      results: optional(Out.list(Out.text('One consequence.'), "What a row's consequences came to, with the numbers.")),
    },
    'Something that happens besides the spell.',
  ),
);
export type Effect = Static<typeof Effect>;

export const Change = named(
  'Change',
  Shape(
    {
      path: Out.text('A JSON Pointer into the sheet.'),
      from: optional(Out.any('Left out for a field that was not there.')),
      to: optional(Out.any('Left out for a field that is gone.')),
    },
    'One difference between the sheet before and after.',
  ),
);
export type Change = Static<typeof Change>;

export const FollowUp = named(
  'FollowUp',
  Shape(
    {
      action: Out.text('The action to send it to.'),
      input: Out.object('Its inputs, ready to send.'),
      label: Out.text('For a button, with the price.'),
      casterId: optional(Out.text('Another caster than the one who acted: a GM posts it there.')),
      unavailable: optional(Out.text('Why it cannot be taken now. A result lists no such follow-up.')),
    },
    'Something that the caster may do next.',
  ),
);
export type FollowUp = Static<typeof FollowUp>;

const Measure = named(
  'Measure',
  Shape({ value: Out.num('How many.'), unit: Out.text('Of what.') }, 'An amount with its unit.'),
);
export type Measure = Static<typeof Measure>;

export const CastSpell = named(
  'CastSpell',
  Shape(
    {
      name: Out.text('As its list spells it.'),
      level: Out.int("The spell's own level, for this caster."),
      effectiveLevel: optional(Out.int('Its level after metamagic or a shift.')),
      casterLevel: optional(Out.int('The level that range, duration and damage scale by.')),
      school: optional(School),
      castingTime: optional(described(Measure, 'How long it takes to cast.')),
      range: optional(described(Measure, 'How far it reaches.')),
      saveDc: optional(Out.int('In a d20 game: the DC of a save against it.')),
      duration: optional(
        Shape(
          {
            ...Measure.properties,
            dice: optional(Out.text('Until the spell works: dice that are still to be added to `value`.')),
            diceMultiplier: optional(Out.int('What their total is multiplied by. Left out, 1.')),
          },
          'How long it lasts.',
        ),
      ),
      damage: optional(
        Shape(
          {
            count: Out.int('How many missiles, or levels of dice.'),
            notation: Out.text('All of its dice.'),
            healing: optional(Bool('The total heals.')),
            onSave: optional(
              Choice(
                ['half', 'none', 'all', 'gm'],
                'Where there is a save: how much a target that makes it takes. `gm`: the GM decides.',
              ),
            ),
            total: optional(Out.int('There only when the spell works.')),
          },
          'Damage, or healing.',
        ),
      ),
    },
    'A spell as this caster casts it.',
  ),
);
export type CastSpell = Static<typeof CastSpell>;

const Chance = named(
  'Chance',
  Shape(
    { fraction: Out.text('Exact and in lowest terms, such as `13/20`.'), probability: Out.num('From 0 to 1.') },
    'A probability.',
  ),
);
export type Chance = Static<typeof Chance>;

export const Odds = named(
  'Odds',
  Shape(
    {
      success: described(Chance, 'The chance that it works.'),
      outcomes: Out.map(Chance, 'The chance of each outcome that can happen.'),
    },
    'Exact odds.',
  ),
);
export type Odds = Static<typeof Odds>;

export type Costs = Record<string, Breakdown>;

export const actionIdFields = {
  ruleset: Out.text("The ruleset's id."),
  action: Out.text("The action's id."),
};

/** What the log keeps of a result: all but the sheet and the pools. */
export const reportFields = {
  ...actionIdFields,
  outcome: Out.text('How it went. An open set.'),
  success: Bool('It worked.'),
  summary: Out.text('One plain line that a bot can post, of at most 500 characters.'),
  spell: optional(CastSpell),
  check: optional(RolledCheck),
  costs: Out.map(Breakdown, 'What was paid, by resource.'),
  rolls: Out.list(Roll, 'Every roll, in order.'),
  effects: Out.list(Effect, 'What else happened.'),
  changes: Out.list(Change, 'What changed on the sheet.'),
  followUps: Out.list(FollowUp, 'What the caster may do next.'),
} satisfies TProperties;

const Report = Shape(reportFields);
export type Report = Static<typeof Report>;

export const Preview = named(
  'Preview',
  Shape(
    {
      ...actionIdFields,
      summary: Out.text('One plain line, such as "Fireball: 70% to work, DC 13, 8 mana."'),
      spell: optional(described(CastSpell, 'The spell at its usual caster level.')),
      check: optional(Check),
      costs: Out.map(Breakdown, 'What it would cost, by resource.'),
      odds: Odds,
    },
    'What an action would cost, and its odds. Nothing is rolled.',
  ),
);
export type Preview = Static<typeof Preview>;

const MenuItem = named(
  'MenuItem',
  Shape(
    {
      name: Out.text('Send it as `spell`.'),
      level: Out.int("The spell's own level, for this caster."),
      success: described(Chance, 'The chance that it works.'),
      costs: Preview.properties.costs,
    },
    'A spell that can be cast now, as its preview has it.',
  ),
);
export type MenuItem = Static<typeof MenuItem>;

export const Menu = named(
  'Menu',
  Shape({ items: Out.list(MenuItem, 'By level, then by name.') }, 'Every spell that can be cast now.'),
);
export type Menu = Static<typeof Menu>;
