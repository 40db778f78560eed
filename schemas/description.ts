// What a ruleset says of itself.
import { Bool, Choice, named, Out, optional, Shape, type Static } from './build.js';
import { Table } from './table.js';

export const NamedTable = named(
  'NamedTable',
  Shape(
    {
      id: Out.text('Also the id of its roll and of its effect.'),
      origin: Choice(['stand-in', 'campaign'], "`stand-in`: written by this project in place of the author's."),
      description: optional(Out.text('When it is used.')),
      ...Table.properties,
    },
    'A table, and where it comes from.',
  ),
);
export type NamedTable = Static<typeof NamedTable>;

const Labels = (description: string) => Out.map(Out.text('A name for a person.'), description);

const ActionInfo = named(
  'ActionInfo',
  Shape(
    {
      id: Out.text('The last part of its path.'),
      summary: Out.text('What it is.'),
      description: Out.text('What it does.'),
      outcomes: Out.list(Out.text('An outcome.'), 'Its outcomes, best first.'),
      mishaps: Out.list(Out.text('An outcome.'), 'Those of its outcomes that are mishaps.'),
      rolls: Out.list(Out.text('A roll id.'), 'The keys that `dice` may have.'),
      preview: Bool('It has a preview.'),
      downtime: Bool("It costs hours or days, and so is the GM's call."),
      labels: Shape({ outcomes: Labels('By outcome.'), costs: Labels('By cost.') }, 'Its ids, in words.'),
    },
    'An action.',
  ),
);
export type ActionInfo = Static<typeof ActionInfo>;

const infoFields = {
  id: Out.text('Its part of a path.'),
  url: Out.text("Its calculator's path."),
  name: Out.text('Its title.'),
  author: Out.text('Who wrote it.'),
  source: Out.text('Where it was published.'),
  terms: optional(Out.text("The author's own terms of use.")),
  edition: Out.text('The game that it is for.'),
  description: Out.text('How it plays.'),
  rulesVersion: Out.int('Rises when the same input and dice would give another result.'),
  roundSeconds: Out.int('The length of its round.'),
  actions: Out.list(ActionInfo, 'What a caster can do.'),
  options: Out.object('Its house rules, each with its default.'),
  tables: Out.list(NamedTable, 'Its built-in tables.'),
  rulings: Out.list(
    named('Ruling', Shape({ id: Out.text('A stable id.'), text: Out.text('The decision.') }, 'A ruling.')),
    'Where the author is silent or inconsistent, and what this project decides.',
  ),
  conditions: Out.list(
    named(
      'KnownCondition',
      Shape(
        { id: Out.text('Its id.'), label: Out.text('A name for a person.'), text: Out.text('What it does.') },
        'A condition.',
      ),
    ),
    'The conditions that its rules know. Any other is kept and shown, and does nothing.',
  ),
  labels: Shape({ pools: Labels('By pool.') }, 'Its ids, in words.'),
};

export const RulesetInfo = named('Ruleset', Shape(infoFields, 'A magic system.'));
export type RulesetInfo = Static<typeof RulesetInfo>;

const FormSchemas = Shape(
  {
    sheet: Out.object('A sheet.'),
    options: Out.object('The house rules.'),
    actions: Out.map(Out.object("An action's inputs."), 'By action.'),
  },
  'Self-contained JSON Schemas to build forms from. Every field has a `title`. `x-state` marks what play changes, `x-spell-name` the name of a spell, `x-gm-call` an input that the GM decides, and `x-gm-only` one that a player may never use.',
);

const Example = Shape(
  {
    name: Out.text("The caster's name."),
    sheet: Out.object('A sheet that the calculator takes.'),
    spell: optional(Out.text('A spell that this caster can cast.')),
  },
  'A caster to try the system with.',
);

export const RulesetDescription = named(
  'RulesetDescription',
  Shape(
    { ...infoFields, schemas: FormSchemas, example: Example },
    'A magic system, with the shapes of all that it takes.',
  ),
);
export type RulesetDescription = Static<typeof RulesetDescription>;
