// The first release, built from this repository's history, so that it can be timed in the same run as today's code.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const RELEASE = 'fc4aa52';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const FOLDER = join(ROOT, 'bench', '.released');

/** Builds it the first time. */
export function releasedFolder(): string {
  if (existsSync(join(FOLDER, 'dist', 'src', 'cli.js'))) return FOLDER;
  mkdirSync(FOLDER, { recursive: true });
  const archive = execFileSync('git', ['archive', RELEASE], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: FOLDER, input: archive });
  execFileSync('npm', ['ci', '--silent'], { cwd: FOLDER, stdio: 'inherit' });
  return FOLDER;
}
