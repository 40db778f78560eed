// What the two import routes share.
import { Bool, Flag, Name, Out, optional, type TSchema } from '../../../schemas/build.js';
import { EntryRef } from '../../../schemas/entry.js';
import { XLSX_TYPE, YAML_TYPES } from '../../imports/media-types.js';
import { JSON_TYPE } from '../route-spec.js';

export const importQuery = {
  dryRun: Flag('Shows what would be read and changed, and stores nothing.'),
  sheet: optional(Name('Of a file with several sheets or tables, the one to read: its name, or its number from 1.')),
};

export const notesField = Out.list(
  Out.text('A note.'),
  'What was left out or assumed, and what else a GM should know.',
);

export const importFields = {
  notes: notesField,
  dryRun: optional(Bool('Nothing was stored, and so there is no `entry`.')),
  entry: optional(EntryRef),
};

const WORKBOOK = { ...Out.text('An Excel workbook.'), format: 'binary' };
const TEXT = Out.text('The file, in UTF-8 or the charset that `Content-Type` names.');

/** A body in each media type, with examples that all say the same: `data` as JSON or YAML, and `rows` in the rest. */
export function fileBodies(mediaTypes: string[], json: TSchema, data: object, [header = [], ...rows]: string[][]) {
  const lines = (all: string[][], between: string) => `${all.map((cells) => cells.join(between)).join('\n')}\n`;
  const examples = new Map<string, unknown>([
    [JSON_TYPE, data],
    ['text/csv', lines([header, ...rows], ',')],
    ['text/tab-separated-values', lines([header, ...rows], '\t')],
    ['text/markdown', lines([header, header.map(() => '---'), ...rows], ' | ')],
    ['text/plain', lines(rows, '. ')],
    ...YAML_TYPES.map((type) => [type, JSON.stringify(data, null, 2)] as const),
  ]);
  const schemaOf = (type: string) => (type === JSON_TYPE ? json : type === XLSX_TYPE ? WORKBOOK : TEXT);
  return Object.fromEntries(mediaTypes.map((type) => [type, { schema: schemaOf(type), example: examples.get(type) }]));
}
