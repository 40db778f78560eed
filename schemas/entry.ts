import { Aim } from './aim.js';
import {
  Bool,
  Choice,
  described,
  Formatted,
  Int,
  Name,
  Num,
  named,
  Out,
  optional,
  orElse,
  Shape,
  type Static,
  Text,
} from './build.js';
import { Change, reportFields } from './result.js';
import { Spell } from './spell.js';
import { Table } from './table.js';

export const Seq = (description: string, minimum = 1) => Int(minimum, Number.MAX_SAFE_INTEGER, description);
export const Seconds = (description: string) => Int(0, Number.MAX_SAFE_INTEGER, description);
export const Hash = (description: string) => Formatted('sha256', description);
export const UserId = (description: string) => Name(description);

const Visibility = Choice(['public', 'gm'], '`gm` is seen only by GMs and by whoever did it.');
export type Visibility = Static<typeof Visibility>;

export const noteField = { note: optional(Text(2000, 'Kept with the log entry.')) };
export const entryInputFields = { visibility: orElse(Visibility, 'public'), ...noteField };

export const EntryRef = named(
  'EntryRef',
  Shape(
    {
      seq: Seq('Its place in the log.'),
      hash: Hash('Note it down to audit against later.'),
      visibility: optional(described(Visibility, 'There, as `gm`, only for a secret entry.')),
    },
    'The log entry.',
  ),
);
export type EntryRef = Static<typeof EntryRef>;

const EntryActor = named(
  'EntryActor',
  Shape(
    {
      role: Choice(['admin', 'gm', 'player', 'viewer'], 'With `On-Behalf-Of` it is the role of that user.'),
      userId: optional(UserId('The player, or the co-GM.')),
      via: optional(
        Choice(
          ['admin', 'provisioner', 'gm'],
          'The role of the key that spoke for the user, with `On-Behalf-Of`. A provisioner key always shows here.',
        ),
      ),
      keyId: optional(Formatted('id', 'The key that was used, unless it was the admin key.')),
    },
    'Who did it.',
  ),
);
export type EntryActor = Static<typeof EntryActor>;

const EntryResult = named('EntryResult', {
  ...Shape(
    {
      ...reportFields,
      changes: optional(Out.list(Change, "What changed on the sheet. For GMs and the caster's owner.")),
      followUps: optional(Out.list(reportFields.followUps.items, "For GMs and the caster's owner.")),
      casterChanges: optional(
        Out.list(Change, "Changes to `name`, `ownerId`, `hidden` and `meta`. For GMs and the caster's owner."),
      ),
      rewoundTo: optional(
        Seq('For an undo across time: the sheet was taken back to before this entry, and time passed again. For GMs.'),
      ),
    },
    'The result, without the sheet and the pools. An action may add fields.',
  ),
  additionalProperties: true,
});

const Used = Shape(
  {
    options: optional(Out.object('The options that the campaign had set. Under `rulesVersion` 1, all of them.')),
    settings: optional(Out.object("For `set-settings`: all of the campaign's settings before it.")),
    spells: optional(Out.list(Spell, 'The spells that were looked up by name.')),
    tables: optional(Out.map(Table, 'By id, each with only the rows that were read.')),
  },
  'What the action read besides the sheet. For GMs.',
);

export const Entry = named(
  'Entry',
  Shape(
    {
      seq: Seq('1, 2, 3 without a gap.'),
      at: Formatted('date-time', 'When. It never runs backwards within a campaign.'),
      ruleset: Formatted('id', "The ruleset's id, or `campaign` for an entry that belongs to none."),
      action: Formatted(
        'id',
        "The ruleset's action, or `create-caster`, `edit-caster`, `delete-caster`, `set-options`, `set-table`, `delete-table`, `set-spells`, `delete-spell`, `ban-spell`, `unban-spell`, `set-settings`, `take-hit`, `take-counter`, `roll-table`, `roll`, `note` or `undo`. An open set.",
      ),
      casterId: optional(Formatted('id', 'The caster that it is about.')),
      casterName: optional(Name("The caster's name at the time.")),
      actor: EntryActor,
      visibility: Visibility,
      ...noteField,
      party: optional(
        Shape(
          { firstSeq: Seq('The first of them.'), lastSeq: Seq('The last of them.') },
          "The entries that are undone as one: a party's `pass-time`, or an action and what it did to others. Time that a revived caster is given late has the span of the passage that was missed. For GMs.",
        ),
      ),
      clock: optional(
        Shape(
          { from: Seconds('Before.'), to: Seconds('After.') },
          "How it moved the campaign's clock. On the first entry of a party's `pass-time`, or of its undo. For GMs.",
        ),
      ),
      input: Out.object('What was asked, with its defaults.'),
      aim: optional(
        described(Aim, 'The `targets`, `against` and `reveal` as they were sent; `input` has only names. For GMs.'),
      ),
      chance: optional(Num(0, 1, 'For a cast: the chance that it had of working.')),
      abridged: optional(
        Bool(
          'The entry is large, so a webhook, or a list or stream for a player or viewer, has an empty `input`. Read it by its `seq`.',
        ),
      ),
      upgrade: optional(
        Out.list(Change, 'How the sheet was first brought from an earlier `rulesVersion` to this one. For GMs.'),
      ),
      used: optional(Used),
      result: EntryResult,
      rulesVersion: Int(1, 1_000_000, "The version of the ruleset's rules."),
      salt: optional(Text(100, 'Random, so that a secret entry cannot be guessed from its hash. For GMs.')),
      prevHash: Hash('The hash of the entry before; 64 zeros for the first.'),
      hash: Hash('The SHA-256 of the canonical JSON (RFC 8785) of the whole entry without `hash` and `undoneBy`.'),
      undoneBy: optional(Seq('The entry that took this one back.')),
    },
    'One change to a campaign.',
  ),
);
export type Entry = Static<typeof Entry>;
