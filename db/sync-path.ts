import { closeSync, fsyncSync, openSync, statSync } from 'node:fs';

/** Windows can sync only a file that is open for writing, and a folder not at all. */
export function syncPath(path: string): void {
  const isFolder = statSync(path).isDirectory();
  if (isFolder && process.platform === 'win32') return;
  const file = openSync(path, isFolder ? 'r' : 'r+');
  fsyncSync(file);
  closeSync(file);
}
