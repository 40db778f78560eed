import type { Ruleset } from '../engine/ruleset.js';
import { arduin } from './arduin/index.js';
import { enervation } from './enervation/index.js';
import { evisath } from './evisath/index.js';
import { okeefe } from './okeefe/index.js';
import { spellcraft } from './spellcraft/index.js';

/** The registry. A ruleset listed here gets its routes, storage, odds and OpenAPI. */
export const rulesets: readonly Ruleset[] = [arduin, okeefe, evisath, spellcraft, enervation];
