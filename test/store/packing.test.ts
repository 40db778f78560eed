import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { ENTRY_WORDS } from '../../src/store/entry-words.js';
import { LARGE_ENTRY_BYTES, packedRow, unpacked } from '../../src/store/packing.js';

it('keeps the dictionary with which stored entries were packed', () => {
  expect(createHash('sha256').update(ENTRY_WORDS).digest('hex')).toBe(
    '14c025a62a5a5548873658ad3d73484b32f7fb1f88926a734b7dcd0b12bf8c7e',
  );
});

it('packs any entry up to the largest, and leaves a larger one as text', () => {
  const body = JSON.stringify('火😀'.repeat(9000)).padEnd(LARGE_ENTRY_BYTES - 36_000);
  expect(Buffer.byteLength(body)).toBe(LARGE_ENTRY_BYTES);
  expect(unpacked(packedRow({ body }).packed)).toBe(body);
  expect(packedRow({ body: `${body} ` })).toEqual({ body: `${body} `, packed: null, unpacked_bytes: null });
});
