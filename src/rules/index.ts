// `castwright/rules`: the five rulesets with no server, and all that an author needs to write another.
import { rulesOf } from './library/rules.js';
import type { Rules } from './library/types.js';
import { builtInRulesets } from './rulesets/index.js';

export type { RulesetDescription } from '../../schemas/description.js';
export type { ProblemReply } from '../../schemas/problem.js';
export type { Simulation } from '../../schemas/simulation.js';
export { defineRuleset, RulesError } from './library/rules.js';
export * from './library/toolkit.js';
export type { AnyRules, Body, Inputs, MenuOf, PreviewOf, ResultOf, Rules, SimulationBody } from './library/types.js';

type BuiltIn = typeof builtInRulesets;

/** By id. */
export const rulesets = Object.fromEntries(
  Object.entries(builtInRulesets).map(([id, ruleset]) => [id, rulesOf(ruleset)]),
) as unknown as { readonly [Id in keyof BuiltIn]: Rules<Id, BuiltIn[Id]['schemas'], BuiltIn[Id]['actions']> };
