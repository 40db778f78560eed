import { Flag, Formatted, named, Out, optional, Shape, Text, withExample } from '../../../schemas/build.js';
import { Id } from '../../../schemas/campaign.js';
import { NamedTable } from '../../../schemas/description.js';
import { EntryRef } from '../../../schemas/entry.js';
import { Listing } from '../../../schemas/page.js';
import type { Table } from '../../../schemas/table.js';
import type { Actor } from '../../campaign/actor.js';
import { amendment } from '../../campaign/amendments.js';
import type { HouseRules } from '../../campaign/house-rules.js';
import { readTableFile } from '../../imports/index.js';
import { namedTable } from '../../rules/calculator/describe.js';
import { notFound } from '../../rules/problems.js';
import { didYouMean } from '../../rules/validation/nearest.js';
import type { Draft } from '../../store/draft.js';
import type { Api } from '../api.js';
import { CAMPAIGN, rulesetParams, TAGS } from '../paths.js';

import { houseIn } from './house-request.js';

const { dice, rows, irregular } = NamedTable.properties;
const ignored = 'Ignored, so that a table can be sent back as it was read.';
const TableRequest = named(
  'TableRequest',
  Shape(
    {
      dice,
      rows,
      irregular,
      id: optional(Id(ignored)),
      origin: optional(Id(ignored)),
      description: optional(Text(2000, ignored)),
    },
    'A table to save.',
  ),
);
const SavedTable = named(
  'SavedTable',
  Shape({ ...NamedTable.properties, entry: EntryRef }, 'A table as it was saved.'),
);

const createQuery = {
  create: Flag("Allow an id that the ruleset does not have: a table for other tables' rows to roll on."),
};

const EXAMPLE_ROWS = [
  { from: 1, to: 4, text: 'Sparks fly: he is dazzled for a round.' },
  { from: 5, to: 6, text: 'His eyebrows catch fire: 1 damage.' },
];

const tableIn = ({ dice, rows, irregular }: Table): Table => ({ dice, rows, ...(irregular && { irregular }) });

function requireTable(house: HouseRules, id: string, hint = '') {
  const { tables } = house.rulebook;
  const table = tables.get(id);
  if (!table) throw notFound(`table "${id}" in ${house.ruleset.id}`, didYouMean(id, tables.keys()) + hint);
  return namedTable(house.ruleset, id, table);
}

interface TableRequest {
  actor: Actor;
  params: { ruleset: string; tableId: string };
  query: { create: boolean };
}

export function tableRoutes(api: Api): void {
  const { registry } = api.services;
  const withTables = registry.all.find(({ tables }) => tables.size > 0) ?? registry.all[0];
  const listParams = rulesetParams(registry, withTables);
  const params = {
    ...listParams,
    tableId: withExample(Id("The table's id."), [...(withTables?.tables.keys() ?? [])][0]),
  };
  const list = `${CAMPAIGN}/rulesets/:ruleset/tables`;
  const shared = { url: `${list}/:tableId`, tag: TAGS.houseRules, access: 'gm', params } as const;

  async function save(draft: Draft, { actor, params, query }: TableRequest, table: Table) {
    const house = await houseIn(draft, params);
    if (!query.create) requireTable(house, params.tableId, ' To add a table of your own, send ?create=true.');
    const entry = draft.append(actor, amendment(house, 'set-table', { id: params.tableId, table }));
    return { body: { ...namedTable(house.ruleset, params.tableId, table), entry } };
  }

  api.read({
    ...shared,
    url: list,
    params: listParams,
    id: 'listTables',
    summary: "List a ruleset's tables",
    reply: Listing('TableList', NamedTable, 'The tables that this campaign plays with.'),
    async work(draft, request) {
      const { ruleset, rulebook } = await houseIn(draft, request.params);
      return { body: { items: Array.from(rulebook.tables, ([id, table]) => namedTable(ruleset, id, table)) } };
    },
  });

  api.read({
    ...shared,
    id: 'getTable',
    summary: 'Read a table',
    reply: NamedTable,
    work: async (draft, request) => ({
      body: requireTable(await houseIn(draft, request.params), request.params.tableId),
    }),
  });

  api.write({
    ...shared,
    method: 'PUT',
    id: 'setTable',
    summary: 'Replace a table',
    query: createQuery,
    body: TableRequest,
    example: { dice: '1d6', rows: EXAMPLE_ROWS },
    reply: SavedTable,
    work: (draft, request) => save(draft, request, tableIn(request.body)),
  });

  api.write({
    ...shared,
    method: 'POST',
    url: `${shared.url}/import`,
    id: 'importTable',
    summary: 'Replace a table from a file',
    description: 'Takes a Foundry VTT RollTable export, or CSV with a range and a text in each row.',
    query: { ...createQuery, dice: optional(Formatted('dice', 'For CSV that does not say what to roll.')) },
    file: {
      'application/json': {
        schema: Out.object('A RollTable, as Foundry versions 9 to 13 export it.'),
        example: { formula: '1d6', results: EXAMPLE_ROWS.map(({ from, to, text }) => ({ range: [from, to], text })) },
      },
      'text/csv': {
        schema: Out.text('The file, in UTF-8 or the charset that `Content-Type` names.'),
        example: `d6,Result\n${EXAMPLE_ROWS.map(({ from, to, text }) => `${from}-${to},${text}`).join('\n')}\n`,
      },
    },
    reply: SavedTable,
    async prepare({ actor, file, params, query }) {
      const { rulebook } = await api.run(actor, params.campaignId, (draft) => houseIn(draft, params));
      return readTableFile({ file, tableId: params.tableId, tableIds: [...rulebook.tables.keys()], dice: query.dice });
    },
    work: (draft, request, { table }) => save(draft, request, table),
  });

  api.write({
    ...shared,
    method: 'DELETE',
    id: 'deleteTable',
    summary: 'Restore the built-in table',
    description: 'A table that the ruleset does not have is removed, unless a row still rolls on it.',
    status: 204,
    errors: [422],
    async work(draft, { actor, params }) {
      const house = await houseIn(draft, params);
      const { id, origin } = requireTable(house, params.tableId);
      if (origin === 'campaign') draft.append(actor, amendment(house, 'delete-table', { id }));
      return { body: undefined };
    },
  });
}
