import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folders = [];

/** It is removed after the last test of the file. */
export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'castwright-test-')));
  return folders.at(-1);
}

export function removeScratchFolders() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}
