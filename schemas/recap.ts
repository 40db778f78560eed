import { named, Out, optional, Shape, type Static } from './build.js';
import { casterNameFields } from './campaign.js';
import { Seq } from './entry.js';

export const MOST_MISHAPS = 100;

const Mishap = named(
  'Mishap',
  Shape(
    {
      seq: Seq('Its entry.'),
      spell: optional(Out.text("The spell's name.")),
      outcome: Out.text('How it went.'),
      summary: Out.text('One plain line.'),
    },
    'An action that went badly wrong.',
  ),
);

const CasterRecap = named(
  'CasterRecap',
  Shape(
    {
      casterId: casterNameFields.id,
      casterName: casterNameFields.name,
      ruleset: casterNameFields.ruleset,
      casts: Out.int('How many spells were cast.'),
      worked: Out.int('How many of them worked.'),
      expected: Out.num('How many the odds promised: the sum of their chances.'),
      withoutOdds: optional(
        Out.int('Casts of `rulesVersion` 1, whose chance was not logged. `expected` takes them as they fell.'),
      ),
      spent: Out.map(Out.num('How much.'), 'What all actions cost, by resource.'),
      mishaps: Out.list(Mishap, `The first ${MOST_MISHAPS}, in order.`),
      summary: Out.text('One plain line that a bot can post.'),
    },
    "One caster's evening.",
  ),
);
export type CasterRecap = Static<typeof CasterRecap>;

export const Recap = named(
  'Recap',
  Shape(
    {
      afterSeq: Seq('It counts the entries after this one.', 0),
      items: Out.list(CasterRecap, 'Each caster who did something, in the order that they first did.'),
    },
    'What happened, by the entries that this key may see. What was undone does not count.',
  ),
);
