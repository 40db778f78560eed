import { randomInt } from 'node:crypto';
import type { FaceSource } from './engine/roller.js';

/** Unbiased faces from the system's secure source. */
export const secureDice: FaceSource = ({ sides, lowest }) => lowest + randomInt(sides);
