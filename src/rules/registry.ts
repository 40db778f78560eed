import type { Ruleset } from './engine/ruleset.js';
import { notFound } from './problems.js';
import { didYouMean } from './validation/nearest.js';

/** The rulesets that a server plays. */
export class Registry {
  private readonly byId: ReadonlyMap<string, Ruleset>;

  /** `url` is how a worker thread finds the same rulesets. */
  constructor(
    readonly all: readonly Ruleset[],
    readonly url?: string,
  ) {
    this.byId = new Map(all.map((ruleset) => [ruleset.id, ruleset]));
  }

  get(id: string): Ruleset {
    const ruleset = this.byId.get(id);
    if (!ruleset) throw notFound(`ruleset "${id}"`, didYouMean(id, this.byId.keys()));
    return ruleset;
  }
}

/** The built-in rulesets, or those that the module at a URL exports as `rulesets`. */
export async function loadRegistry(url?: string): Promise<Registry> {
  const { rulesets } = await (url ? import(url) : import('./rulesets/index.js'));
  return new Registry(rulesets, url);
}
