import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { scratchFolder } from './service.js';

/**
 * A copy of a DATA_DIR as a released version left it, which holds what test/fixtures/stored/VERSION/expected.json says.
 * Like the other fixtures, its archive is never made again.
 */
export function releasedDataFolder(version) {
  const folder = scratchFolder();
  const archive = readFileSync(new URL(`../fixtures/data-folders/${version}.tar.br`, import.meta.url));
  execFileSync('tar', ['-xf', '-', '-C', folder], { input: brotliDecompressSync(archive) });
  return folder;
}
