// The built command, in a process of its own.
import { execFile } from 'node:child_process';
import { CLI, spawnServer } from '../../scripts/service-process.js';

/** It lives for a second or two, which never repays V8's optimising of JavaScript or WebAssembly, or its collecting. */
export const COMMAND = ['--no-opt', '--liftoff-only', '--min-semi-space-size=16', '--initial-old-space-size=256', CLI];

export const spawnService = (settings, ...flags) => spawnServer(settings, [...COMMAND, ...flags]);

/** Runs it to its end, on the database that the settings name. */
export const castwright = (
  { DATA_DIR, DATABASE_URL }: Record<string, string>,
  ...args
): Promise<{ code: unknown; output: string }> =>
  new Promise((resolve) =>
    execFile(process.execPath, [...COMMAND, ...args], { env: { DATA_DIR, DATABASE_URL } }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, output: stdout + stderr }),
    ),
  );
