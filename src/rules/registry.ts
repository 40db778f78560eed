import type { Ruleset } from './engine/ruleset.js';
import { checkedRuleset } from './library/definition.js';
import { DEFINITION } from './library/rules.js';
import { notFound } from './problems.js';
import { rulesets as builtIn } from './rulesets/index.js';
import { didYouMean } from './validation/nearest.js';

/** A module of the host's, whose default export is a ruleset. */
export interface RulesetModule {
  /** As the host wrote it. */
  name: string;
  url: string;
}

/** The rulesets that a server plays. */
export class Registry {
  private readonly byId: ReadonlyMap<string, Ruleset>;

  /** `modules` is how a worker thread finds the same rulesets. */
  constructor(
    readonly all: readonly Ruleset[],
    readonly modules: readonly RulesetModule[] = [],
  ) {
    this.byId = new Map(all.map((ruleset) => [ruleset.id, ruleset]));
  }

  /** Nothing for a ruleset that is not loaded, which stored casters and entries may still name. */
  find(id: string): Ruleset | undefined {
    return this.byId.get(id);
  }

  get(id: string): Ruleset {
    const ruleset = this.find(id);
    if (ruleset) return ruleset;
    const ids = [...this.byId.keys()];
    throw notFound(`ruleset "${id}"`, didYouMean(id, ids) || ` This server plays ${ids.join(', ')}.`);
  }
}

/** One line that names a module, and what is wrong with it. */
export function faultOfModule(name: string, cause: unknown, place = ''): Error {
  const fault = cause instanceof Error ? cause.message : String(cause);
  return new Error(`RULESETS: ${name}: ${fault.replace(/\s*\n\s*/g, ' ')}${place}`, { cause });
}

/** Where in a module a mistake of JavaScript's lies. Node keeps the place of a syntax error to itself. */
function placeOf(error: unknown, url: string): string {
  if (error instanceof SyntaxError) return ' (`node --check` on the file shows where)';
  if (error instanceof Error && error.cause) return placeOf(error.cause, url);
  const isMistake = error instanceof TypeError || error instanceof ReferenceError;
  const line = isMistake && Number.parseInt(error.stack?.split(`${url}:`)[1] ?? '', 10);
  return line ? ` (line ${line})` : '';
}

/** It is built again by this engine, since the module may have imported another copy of the package. */
function rulesetIn(module: { default?: { id?: string; [DEFINITION]?: unknown } }, loaded: Ruleset[]): Ruleset {
  if (module.default === undefined)
    throw new Error('It has no default export. Write `export default defineRuleset({…})`.');
  const { id, [DEFINITION]: definition } = module.default ?? {};
  if (loaded.some((other) => other.id === id)) throw new Error(`A ruleset with the id "${id}" is already loaded.`);
  if (!definition) throw new Error('Its default export is not a ruleset. Export what `defineRuleset` returns.');
  return checkedRuleset(definition);
}

/** The built-in rulesets, and one more from each module. */
export async function loadRegistry(modules: readonly RulesetModule[] = []): Promise<Registry> {
  const all = [...builtIn];
  for (const { name, url } of modules) {
    try {
      all.push(rulesetIn(await import(url), all));
    } catch (error) {
      throw faultOfModule(name, error, placeOf(error, url));
    }
  }
  return new Registry(all, modules);
}
