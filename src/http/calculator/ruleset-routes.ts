// What the rulesets say of themselves, their spell lists and their pools.
import { Bool, Choice, described, named, Out, optional, pascalCase, Shape } from '../../../schemas/build.js';
import { Listing, searchQuery } from '../../../schemas/page.js';
import { Spell } from '../../../schemas/spell.js';
import { Table } from '../../../schemas/table.js';
import { type CalculatorRequest, calculatorFields, rulebookOf, sheetOf } from '../../rules/calculator/calculate.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import type { Api } from '../api.js';
import { rulesetUrl, TAGS } from '../paths.js';

export const SpellList = Listing('SpellList', Spell, 'Spells, the best match first.');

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

export const namedTable = ({ tables, standIns }: Ruleset, id: string, table: Table) => ({
  id,
  origin: tables.get(id) === table ? 'stand-in' : 'campaign',
  description: tables.has(id) ? standIns?.[id]?.description : undefined,
  ...table,
});

const ActionInfo = Shape(
  {
    id: Out.text('The last part of its path.'),
    summary: Out.text('What it is.'),
    description: Out.text('What it does.'),
    outcomes: Out.list(Out.text('An outcome.'), 'Its outcomes, best first.'),
    rolls: Out.list(Out.text('A roll id.'), 'The keys that `dice` may have.'),
    preview: Bool('It has a preview.'),
  },
  'An action.',
);

const RulesetInfo = named(
  'Ruleset',
  Shape(
    {
      id: Out.text('Its part of a path.'),
      url: Out.text("Its calculator's path."),
      name: Out.text('Its title.'),
      author: Out.text('Who wrote it.'),
      source: Out.text('Where it was published.'),
      terms: optional(Out.text("The author's own terms of use.")),
      edition: Out.text('The game that it is for.'),
      description: Out.text('How it plays.'),
      rulesVersion: Out.int('Rises when the same input and dice would give other numbers.'),
      roundSeconds: Out.int('The length of its round.'),
      actions: Out.list(named('ActionInfo', ActionInfo), 'What a caster can do.'),
      options: Out.object('Its house rules, each with its default.'),
      tables: Out.list(NamedTable, 'Its built-in tables.'),
      rulings: Out.list(
        named('Ruling', Shape({ id: Out.text('A stable id.'), text: Out.text('The decision.') }, 'A ruling.')),
        'Where the author is silent or contradicts himself, and what this project decides.',
      ),
    },
    'A magic system.',
  ),
);

function infoOf(ruleset: Ruleset) {
  const { id, name, author, source, terms, edition, description, rulesVersion, roundSeconds } = ruleset;
  return {
    ...{ id, url: rulesetUrl(ruleset), name, author, source, terms, edition, description, rulesVersion, roundSeconds },
    actions: Array.from(ruleset.operations.values(), ({ id, action, outcomes, hasPreview }) => ({
      id,
      summary: action.summary,
      description: action.description,
      outcomes,
      rolls: [...Object.keys(action.rolls ?? {}), ...(action.tables ?? [])],
      preview: hasPreview,
    })),
    options: ruleset.defaultOptions,
    tables: Array.from(ruleset.tables, ([id, table]) => namedTable(ruleset, id, table)),
    rulings: Object.entries(ruleset.rulings).map(([id, text]) => ({ id, text })),
  };
}

export function rulesetListRoute(api: Api): void {
  api.route({
    url: '/v1/rulesets',
    id: 'listRulesets',
    tag: TAGS.service,
    summary: 'List the rulesets',
    access: 'open',
    reply: Listing('RulesetList', RulesetInfo, 'The magic systems that this server plays.'),
    handle: () => ({ items: api.services.registry.all.map(infoOf) }),
  });
}

export function rulesetRoutes(api: Api, ruleset: Ruleset): void {
  const url = rulesetUrl(ruleset);
  const name = pascalCase(ruleset.id);
  const shared = { tag: ruleset.id, access: 'open' } as const;

  api.route({
    ...shared,
    url,
    id: `describe${name}`,
    summary: 'Read its author, actions, options, tables and rulings',
    reply: RulesetInfo,
    handle: () => infoOf(ruleset),
  });

  api.route({
    ...shared,
    url: `${url}/spells`,
    id: `list${name}Spells`,
    summary: 'Search the built-in spells',
    query: searchQuery,
    reply: SpellList,
    handle: ({ query: { q, limit } }) => ({ items: ruleset.spellbook.search(q, limit) }),
  });

  api.route({
    ...shared,
    method: 'POST',
    url: `${url}/pools`,
    id: `calculate${name}Pools`,
    summary: "Calculator: compute a sheet's pools",
    body: named(`${name}PoolsRequest`, Shape(calculatorFields(ruleset), 'A sheet.')),
    example: { sheet: ruleset.example.sheet },
    reply: named(
      `${name}PoolsResult`,
      Shape({ pools: described(ruleset.schemas.pools, 'Its pools.') }, "A sheet's pools."),
    ),
    errors: [422],
    handle({ body }) {
      const request = body as unknown as CalculatorRequest;
      return { pools: ruleset.pools(sheetOf(ruleset, request), rulebookOf(ruleset, request).options) };
    },
  });
}
