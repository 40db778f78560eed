import {
  Choice,
  Count,
  described,
  eachOptional,
  Flag,
  Int,
  Items,
  List,
  MAX_LIST,
  Name,
  named,
  optional,
  Shape,
  SpellName,
  type Static,
  state,
  titled,
} from '../../../../schemas/build.js';
import { targetNames } from '../../../../schemas/play-state.js';
import { commonSheetFields, type Frozen, hitPointFields } from '../../../../schemas/sheet.js';
import { Spell, SpellLevel } from '../../../../schemas/spell.js';
import { actionsFor } from '../../engine/action.js';
import { MONTH } from '../../engine/time.js';
import { invalid } from '../../problems.js';
import { Options } from './options.js';

const ALIGNMENTS = ['LG', 'NG', 'CG', 'LN', 'N', 'CN', 'LE', 'NE', 'CE'] as const;
export const Alignment = named('EvisathAlignment', Choice(ALIGNMENTS, 'An alignment; `N` is true neutral.'));
export type Alignment = Static<typeof Alignment>;

const MAX_LEVEL = 30;
export const MAX_LOST_DAYS = 10_000;

const LostSpell = named(
  'EvisathLostSpell',
  Shape(
    { name: SpellName("The spell's name."), daysLeft: Int(1, MAX_LOST_DAYS, 'Days of full rest that it still needs.') },
    'A spell that a failed cast has cost.',
  ),
);
export type LostSpell = Frozen<Static<typeof LostSpell>>;

const PendingForce = named(
  'EvisathPendingForce',
  Shape(
    {
      spell: described(Spell, 'The whole spell, as it was cast.'),
      casterLevel: Int(1, MAX_LEVEL, 'The level that it was cast at.'),
      points: Int(1, 1_000_000, 'The DC less the total, and at least 1.'),
      source: optional(Name('The writing that a Read Magic was cast on.')),
      targets: targetNames,
    },
    'A failed cast that could still be forced.',
  ),
);
export type PendingForce = Frozen<Static<typeof PendingForce>>;

const PendingBenefit = named(
  'EvisathPendingBenefit',
  Shape(
    { spell: SpellName("The spell's name."), level: SpellLevel, targets: targetNames },
    'A critical cast whose benefit could still be taken. Any action ends it.',
  ),
);

const FailedSource = named(
  'EvisathFailedSource',
  Shape(
    { spell: SpellName("The spell's name."), source: Name("The writing's name.") },
    'A writing that can no longer teach a spell.',
  ),
);

export const Sheet = Shape(
  {
    level: Int(1, MAX_LEVEL, 'Wizard level.'),
    intelligence: Int(1, 27, 'The intelligence score; below 9 the caster casts nothing.'),
    constitution: Int(3, 25, 'The constitution score, before any is spent.'),
    ...eachOptional(['strength', 'dexterity', 'wisdom', 'charisma'], (ability) =>
      Int(1, 25, `The ${ability} score. Left out, a loss of it is reported and not applied.`),
    ),
    hp: titled('Hit points', Shape(hitPointFields, 'Hit points.')),
    alignment: described(Alignment, 'It decides how the caster may force a spell; `N` is true neutral.'),
    exceptionallyEvil: Flag("The caster may force a spell with a victim's blood. Only for an evil alignment."),
    spells: optional(
      state(
        titled(
          'Spells learned',
          List(
            SpellName("A spell's name."),
            MAX_LIST,
            'Spells learned, besides Read Magic. Left out, the caster may cast any.',
          ),
        ),
      ),
    ),
    lost: titled(
      'Lost spells',
      state(Items(LostSpell, MAX_LIST, 'Spells that the caster cannot cast, in the order that they return.')),
    ),
    constitutionLoss: state(Count(100, 'Constitution spent on forcing.')),
    pendingForce: optional(
      titled(
        'Cast that can be forced',
        state(described(PendingForce, 'The failed cast that could still be forced. Any action ends it.')),
      ),
    ),
    pendingBenefit: optional(titled('Critical cast', state(PendingBenefit))),
    wastingSeconds: optional(state(Int(0, MONTH - 1, 'Seconds into the present month of the condition `wasting`.'))),
    deciphered: titled(
      'Writings deciphered',
      state(Items(Name("A writing's name."), MAX_LIST, 'Writings that Read Magic has opened to the caster.')),
    ),
    failedSources: state(Items(FailedSource, MAX_LIST, 'Writings from which the caster failed to learn a spell.')),
    ...commonSheetFields,
  },
  'A wizard of Evisath.',
);
export type Sheet = Frozen<Static<typeof Sheet>>;

export function checkAlignment({ alignment, exceptionallyEvil }: Sheet): void {
  if (exceptionallyEvil && !alignment.endsWith('E')) {
    invalid('/exceptionallyEvil', `Only for the alignments LE, NE and CE; got ${alignment}.`);
  }
}

export const schemas = { sheet: Sheet, options: Options };
export const defineAction = actionsFor(schemas);
