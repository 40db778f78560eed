import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject } from 'vitest';

const folders = [];

/** It is removed after the last test of the file. */
export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'castwright-test-')));
  return folders.at(-1);
}

/** It is removed when the whole run ends. */
export const lastingFolder = () => mkdtempSync(join(inject('runFolder'), 'lasting-'));

export function removeScratchFolders() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}
