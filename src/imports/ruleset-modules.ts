// Finds and loads the host's own rulesets.
import { existsSync } from 'node:fs';
import { createRequire, register } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { resolve } from 'import-meta-resolve';
import { faultOfModule, loadRegistry, type Registry, type RulesetModule } from '../rules/registry.js';

const isMissing = (error: unknown) => /^(ERR_)?MODULE_NOT_FOUND$/.test((error as NodeJS.ErrnoException).code ?? '');

/** A file or a folder if there is one of that name, and else a package, as an `import` in `folder` would find it. */
function urlOf(name: string, folder: string): string {
  const local = path.resolve(folder, name);
  const isPath = name.startsWith('.') || path.isAbsolute(name) || existsSync(local);
  try {
    return isPath
      ? pathToFileURL(createRequire(local).resolve(local)).href
      : resolve(name, pathToFileURL(folder + path.sep).href);
  } catch (error) {
    const missing = isPath ? `There is no module at ${local}.` : `There is no such file or package in ${folder}.`;
    throw faultOfModule(name, isMissing(error) ? missing : error);
  }
}

export const findRulesets = (names: readonly string[], folder = process.cwd()): RulesetModule[] =>
  names.map((name) => ({ name, url: urlOf(name, folder) }));

function findsLibrary({ url }: RulesetModule): boolean {
  try {
    return !!resolve('castwright/rules', url);
  } catch {
    return false;
  }
}

/** A lone file has no `node_modules` beside it, so it is lent this package's `castwright/rules`. */
export function loadRulesets(modules: readonly RulesetModule[]): Promise<Registry> {
  if (!modules.every(findsLibrary)) register('#lend-library', import.meta.url);
  return loadRegistry(modules);
}
