import { facesFrom } from './engine/roller.js';

/** One call to the system for each die would cost more than the rest of a cast. */
const buffer = new Int32Array(1024);
let used = buffer.length;

/** Faces from the system's secure source. */
export const secureDice = facesFrom({
  next(): number {
    if (used === buffer.length) {
      globalThis.crypto.getRandomValues(buffer);
      used = 0;
    }
    return buffer[used++] as number;
  },
});
