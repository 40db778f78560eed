import { Flag, Formatted, Name, named, Out, optional, Shape } from '../../../schemas/build.js';
import { NamedTable } from '../../../schemas/description.js';
import { amendment } from '../../campaign/amendments.js';
import { breathe } from '../../campaign/breathe.js';
import { TABLE_MEDIA_TYPES } from '../../imports/media-types.js';
import { namedTable } from '../../rules/calculator/describe.js';
import type { Api } from '../api.js';
import type { FileReader } from './file-reader.js';
import { houseIn } from './house-request.js';
import { fileBodies, importFields, importQuery } from './import-request.js';
import { createQuery, EXAMPLE_ROWS, requireSavable, tableRoute, unusedTableNotes } from './table-request.js';

const TableImport = named(
  'TableImport',
  Shape(
    {
      ...NamedTable.properties,
      replaces: optional(Out.text('The `origin` of the table whose place it takes, if there is one.')),
      ...importFields,
    },
    'A table as it was read.',
  ),
);

export function tableImportRoute(api: Api, reader: FileReader): void {
  const { one } = tableRoute(api.services.registry);
  api.write({
    ...one,
    method: 'POST',
    url: `${one.url}/import`,
    id: 'importTable',
    summary: 'Replace a table from a file',
    description:
      "Takes Foundry VTT's export of a RollTable, a spreadsheet, a Markdown table, a numbered or plain list, or Roll20's commands.",
    query: {
      ...createQuery,
      ...importQuery,
      dice: optional(Formatted('dice', 'What to roll, in place of what the file says.')),
      column: optional(
        Name(
          'The column of text, by its header or number. Several, with commas between, are joined. Where several columns hold ranges, it names the one to go by.',
        ),
      ),
      irregular: Flag("The file's gaps and overlaps are meant. Those of a Foundry table always are."),
    },
    file: fileBodies(
      TABLE_MEDIA_TYPES,
      Out.any('A RollTable, as Foundry versions 9 to 13 export it, or a list of texts.'),
      { formula: '1d6', results: EXAMPLE_ROWS.map(({ from, to, text }) => ({ range: [from, to], text })) },
      [['d6', 'Result'], ...EXAMPLE_ROWS.map(({ from, to, text }) => [`${from}-${to}`, text])],
    ),
    reply: TableImport,
    errors: [429],
    async prepare({ actor, file, params, query: { create, sheet, dice, column, irregular } }) {
      const house = await api.run(actor, params.campaignId, (draft) => houseIn(draft, params));
      const tableIds = [...house.rulebook.tables.keys()];
      requireSavable(house, params.tableId, create);
      return reader.table({ file, tableId: params.tableId, tableIds, sheet, dice, column, irregular });
    },
    async work(draft, { actor, params, query: { create, dryRun } }, { table, notes }) {
      const { tableId: id } = params;
      const house = await houseIn(draft, params);
      requireSavable(house, id, create);
      const change = amendment(house, 'set-table', { id, table });
      await breathe();
      const old = house.rulebook.tables.get(id);
      const read = {
        ...namedTable(house.ruleset, id, table),
        replaces: old && namedTable(house.ruleset, id, old).origin,
        notes: [...notes, ...unusedTableNotes(house, change.amended.house, id)],
      };
      await breathe();
      return { body: dryRun ? { ...read, dryRun } : { ...read, entry: draft.append(actor, change) } };
    },
  });
}
