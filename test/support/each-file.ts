// Test files share a process and its modules, so each must leave them as it found them.
import { afterAll, beforeAll, beforeEach, vi } from 'vitest';
import { resetDice } from './dice.js';
import { removeScratchFolders } from './scratch.js';

beforeAll(resetDice);
beforeEach(resetDice);

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  removeScratchFolders();
});
