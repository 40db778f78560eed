// Any file as plain data or as one grid. The larger parsers are loaded only for a file that needs them.
import { type UploadedFile, XLSX_TYPE, YAML_TYPES } from '../media-types.js';
import { bestSample, readCsv } from './csv.js';
import { readData } from './data.js';
import { chosenPart, type FileKind, filledRows, type Grid, linesOf, requireGridSize } from './grid.js';
import { requireClaimedKind } from './other-kinds.js';
import { readRoll20 } from './roll20.js';
import { textOf } from './text.js';

const ROLL20_COMMAND = /^ {0,8}!import-table(?:-item)? +--/m;
/** The line under the header of a Markdown table. */
const TABLE_RULE = /^[ |:]{0,8}(?:-{3,200}|:-{1,2})[ :]{0,4}\|[-|: ]*$/m;

/** Text that was copied from a chat may still have its code fence. */
function unfencedText({ bytes, charset }: UploadedFile): string {
  const text = textOf(bytes, charset);
  const fenced = text.startsWith('```') && text.trimEnd().endsWith('```');
  return fenced
    ? text
        .trimEnd()
        .slice(0, -3)
        .replace(/^```\w*/, '')
    : text;
}

async function gridsOf(file: UploadedFile, kind: FileKind): Promise<Grid[]> {
  const { mediaType } = file;
  if (mediaType === XLSX_TYPE) return (await import('./xlsx.js')).readXlsx(file.bytes, kind.code);
  const text = unfencedText(file);
  if (mediaType === 'text/tab-separated-values' && text.includes('\t')) return [readCsv(text, kind.code, '\t')];
  if (ROLL20_COMMAND.test(text)) return readRoll20(text, kind.code);
  if (mediaType === 'text/markdown' || TABLE_RULE.test(text)) {
    return (await import('./markdown.js')).readMarkdown(text, kind.code);
  }
  const { delimiter, rows, likeness } = bestSample(text, kind);
  if (mediaType === 'text/csv' || likeness > rows.length) return [readCsv(text, kind.code, delimiter)];
  return [{ rows: filledRows(linesOf(text, kind.code).map((line) => [line])) }];
}

export async function openFile(
  file: UploadedFile,
  kind: FileKind,
  sheet: string | undefined,
): Promise<{ content: { data: unknown } | Grid; notes: string[] }> {
  requireClaimedKind(file, kind.code);
  const format = file.mediaType === 'application/json' ? 'JSON' : YAML_TYPES.includes(file.mediaType) && 'YAML';
  if (format) return { content: { data: readData(unfencedText(file), format) }, notes: [] };
  const grids = (await gridsOf(file, kind)).filter(({ rows }) => rows.length);
  const { part, notes } = chosenPart(grids, kind.code, sheet, ({ rows }) => kind.likeness(rows.slice(0, 100)) > 0);
  requireGridSize(part, kind.code);
  return { content: part, notes };
}
