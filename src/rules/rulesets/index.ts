import type { Ruleset } from '../engine/ruleset.js';
import { arduin } from './arduin/index.js';
import { enervation } from './enervation/index.js';
import { evisath } from './evisath/index.js';
import { okeefe } from './okeefe/index.js';
import { spellcraft } from './spellcraft/index.js';

/** A ruleset listed here is in the library, and gets its routes, storage, odds and OpenAPI. */
export const builtInRulesets = { arduin, okeefe, evisath, spellcraft, enervation };

export const rulesets: readonly Ruleset[] = Object.values(builtInRulesets);
