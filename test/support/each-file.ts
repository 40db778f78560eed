// Test files share a process and its modules, so each must leave them as it found them.
import { afterAll, vi } from 'vitest';
import { removeScratchFolders } from './scratch.js';

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  removeScratchFolders();
});
