// An entry is stored at a fifth of its size, by DEFLATE (RFC 1951) with a dictionary of what entries usually say.
import { constants, inflateRawSync } from 'node:zlib';
import { DeflateRaw } from 'minizlib';
import type { EntryRow, StoredEntryRow } from '../../db/tables.js';
import { copyOf } from '../rules/layouts.js';
import { ENTRY_WORDS } from './entry-words.js';

/** A longer entry is left as text, which the database compresses by itself, and can abridge before it is sent here. */
export const LARGE_ENTRY_BYTES = 64 * 1024;

const dictionary = Buffer.from(ENTRY_WORDS);
// The default level would take a fifth longer, to save ten bytes.
const PACKING = { dictionary, level: 3, memLevel: 4, windowBits: 13, flush: constants.Z_FINISH };
// Node's own synchronous call sets up a new deflater each time, which is much of the work on so short a text.
const deflater = new DeflateRaw(PACKING);

/** Nothing for a large entry. */
export function packedText(json: string, bytes = Buffer.byteLength(json)): Uint8Array | undefined {
  if (bytes > LARGE_ENTRY_BYTES) return undefined;
  deflater.reset();
  deflater.write(json);
  return deflater.read() ?? undefined;
}

/** An import brings its entries packed already. */
export type NewEntryRow = EntryRow & { packed?: Uint8Array };

export function packedRow(row: NewEntryRow, bytes = Buffer.byteLength(row.body)): StoredEntryRow {
  const { body, packed = packedText(body, bytes) } = row;
  const stored = packed ? { body: null, packed, unpacked_bytes: bytes } : { packed: null, unpacked_bytes: null };
  return Object.assign(copyOf(row), stored);
}

/** Damaged bytes give a text that is no JSON, so the fault is that one entry's, and the audit names it. */
export function unpacked(bytes: Uint8Array): string {
  try {
    return inflateRawSync(bytes, { dictionary, chunkSize: 3072, maxOutputLength: LARGE_ENTRY_BYTES }).toString();
  } catch {
    return 'damaged';
  }
}
