// An entry is stored at a fifth of its size, by DEFLATE (RFC 1951) with a dictionary of what entries usually say.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { EntryRow, StoredEntryRow } from '../../db/tables.js';
import { copyOf } from '../rules/layouts.js';
import { ENTRY_WORDS } from './entry-words.js';

/** A longer entry is left as text, which the database compresses by itself, and can abridge before it is sent here. */
export const LARGE_ENTRY_BYTES = 64 * 1024;

const dictionary = Buffer.from(ENTRY_WORDS);
// Small tables and buffers, since setting them up is most of the work on so short a text.
// The default level would take a fifth longer, to save ten bytes.
const PACKING = { dictionary, level: 3, memLevel: 4, windowBits: 13, chunkSize: 1024 };

/** Nothing for a large entry. */
export const packedText = (json: string): Uint8Array | undefined =>
  Buffer.byteLength(json) > LARGE_ENTRY_BYTES ? undefined : deflateRawSync(json, PACKING);

/** An import brings its entries packed already. */
export type NewEntryRow = EntryRow & { packed?: Uint8Array };

export function packedRow(row: NewEntryRow): StoredEntryRow {
  const { body, packed = packedText(body) } = row;
  const stored = packed
    ? { body: null, packed, unpacked_bytes: Buffer.byteLength(body) }
    : { packed: null, unpacked_bytes: null };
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
