import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { FaceSource } from './engine/roller.js';

/** One call to the system for each die would cost more than the rest of a cast. */
const buffer = new Int32Array(1024);
let used = buffer.length;

const generator = {
  next(): number {
    if (used === buffer.length) {
      globalThis.crypto.getRandomValues(buffer);
      used = 0;
    }
    return buffer[used++] as number;
  },
} as Parameters<typeof uniformInt>[0];

/** Unbiased faces from the system's secure source: `uniformInt` draws again where a remainder would favour low faces. */
export const secureDice: FaceSource = ({ sides, lowest }) => lowest + uniformInt(generator, 0, sides - 1);
