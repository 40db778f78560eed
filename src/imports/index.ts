// The two readers of users' files. They take and give plain data, so that they can run in a worker thread.
import { openFile } from './files/open.js';
import type { UploadedFile } from './media-types.js';
import { spellsFromData } from './spells/from-data.js';
import { SPELL_FILE, spellsFromGrid } from './spells/from-grid.js';
import type { SpellReading } from './spells/list.js';
import { tableFromData } from './tables/from-data.js';
import { tableFromGrid } from './tables/from-grid.js';
import { TABLE_FILE } from './tables/layout.js';
import type { TableOptions, TableReading } from './tables/rows.js';

export type { SpellReading, TableReading, UploadedFile };

export interface FileRequest {
  file: UploadedFile;
  /** Which sheet or table to read, of a file that has several: its name, or its place from 1. */
  sheet?: string;
}

export type TableFileRequest = FileRequest & TableOptions;

export async function readTableFile({ file, sheet, ...options }: TableFileRequest): Promise<TableReading> {
  const { content, notes } = await openFile(file, TABLE_FILE, sheet);
  const read = 'data' in content ? tableFromData(content.data, options, sheet) : tableFromGrid(content, options);
  return { ...read, notes: [...notes, ...read.notes] };
}

export async function readSpellFile({ file, sheet }: FileRequest): Promise<SpellReading> {
  const { content, notes } = await openFile(file, SPELL_FILE, sheet);
  const read = 'data' in content ? spellsFromData(content.data) : spellsFromGrid(content);
  return { ...read, notes: [...notes, ...read.notes] };
}
