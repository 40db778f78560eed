import { named, optional, Shape, Text } from '../../../schemas/build.js';
import { Id } from '../../../schemas/campaign.js';
import { NamedTable } from '../../../schemas/description.js';
import { EntryRef } from '../../../schemas/entry.js';
import { Listing } from '../../../schemas/page.js';
import { amendment } from '../../campaign/amendments.js';
import { namedTable } from '../../rules/calculator/describe.js';
import type { Api } from '../api.js';
import { houseIn } from './house-request.js';
import { notesField } from './import-request.js';
import {
  createQuery,
  EXAMPLE_ROWS,
  requireSavable,
  requireTable,
  tableRoute,
  unusedTableNotes,
} from './table-request.js';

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
  Shape({ ...NamedTable.properties, notes: notesField, entry: EntryRef }, 'A table as it was saved.'),
);

export function tableRoutes(api: Api): void {
  const { list, one } = tableRoute(api.services.registry);

  api.read({
    ...list,
    id: 'listTables',
    summary: "List a ruleset's tables",
    reply: Listing('TableList', NamedTable, 'The tables that this campaign plays with.'),
    async work(draft, request) {
      const { ruleset, rulebook } = await houseIn(draft, request.params);
      return { body: { items: Array.from(rulebook.tables, ([id, table]) => namedTable(ruleset, id, table)) } };
    },
  });

  api.read({
    ...one,
    id: 'getTable',
    summary: 'Read a table',
    reply: NamedTable,
    work: async (draft, request) => ({
      body: requireTable(await houseIn(draft, request.params), request.params.tableId),
    }),
  });

  api.write({
    ...one,
    method: 'PUT',
    id: 'setTable',
    summary: 'Replace a table',
    query: createQuery,
    body: TableRequest,
    example: { dice: '1d6', rows: EXAMPLE_ROWS },
    reply: SavedTable,
    async work(draft, { actor, params, query, body: { dice, rows, irregular } }) {
      const { tableId: id } = params;
      const table = { dice, rows, ...(irregular && { irregular }) };
      const house = await houseIn(draft, params);
      requireSavable(house, id, query.create);
      const change = amendment(house, 'set-table', { id, table });
      const notes = unusedTableNotes(house, change.amended.house, id);
      return { body: { ...namedTable(house.ruleset, id, table), notes, entry: draft.append(actor, change) } };
    },
  });

  api.write({
    ...one,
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
