import { createHash } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { ENTRY_WORDS } from '../../src/store/entry-words.js';
import { LARGE_ENTRY_BYTES, packedRow, unpacked } from '../../src/store/packing.js';

/** Packed, it still fills several of the deflater's buffers. */
const NOISE = createHash('shake256', { outputLength: 45_000 }).digest('base64');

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

it('packs each entry by itself, with the dictionary', () => {
  const bodies = [ENTRY_WORDS.slice(-1000), NOISE, '{}', ENTRY_WORDS.slice(-1000)];
  const packed = bodies.map((body) => packedRow({ body }).packed);
  expect(packed.map(unpacked)).toEqual(bodies);
  expect(packed[3]).toEqual(packed[0]);
  expect(packed[0].length).toBeLessThan(deflateRawSync(bodies[0]).length / 5);
});
