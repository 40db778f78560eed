import { type HashedText, hashText } from '../campaign/audit/entry-text.js';
import { packedText, unpacked } from './packing.js';

/** `isAsStored` is false for a text that holds more than its entry, even if that is only a space. */
export const stored = (bodies: (string | Uint8Array)[]): (HashedText & { isAsStored: boolean })[] =>
  bodies.map((body) => {
    const text = typeof body === 'string' ? body : unpacked(body);
    const hashed = hashText(text);
    return Object.assign(hashed, { isAsStored: hashed.json === text });
  });

export const imported = (lines: string[]): (HashedText & { packed?: Uint8Array })[] =>
  lines.map(hashText).map((hashed) => Object.assign(hashed, { packed: packedText(hashed.json) }));
