// The calculator for callers in the same program, who keep what they send and may change what they get.
import type { ProblemReply } from '../../../schemas/problem.js';
import { calculatorOf } from '../calculator/calculator.js';
import { descriptionOf } from '../calculator/describe.js';
import type { ActionsOf, Definition, Ruleset, Schemas, WithDismiss } from '../engine/ruleset.js';
import { copyAsJson } from '../json.js';
import { Problem, problemReply } from '../problems.js';
import { atOnce } from '../work.js';
import { checkedRuleset } from './definition.js';
import type { AnyRules, Rules } from './types.js';

/** A registered symbol, so that a server finds the definition in what another copy of this package made. */
export const DEFINITION = Symbol.for('castwright.definition');

type ProblemMembers = new (message: string) => Error & Readonly<ProblemReply>;

/** A refusal, or a malformed body. It has every member of the problem that the service would answer with. */
export class RulesError extends (Error as unknown as ProblemMembers) {
  static {
    RulesError.prototype.name = 'RulesError';
  }

  constructor(problem: ProblemReply) {
    super(problem.detail);
    Object.assign(this, problem);
  }
}

function onCopies<Reply>(body: unknown, answer: (body: unknown) => Reply): Reply {
  try {
    return copyAsJson(answer(copyAsJson(body ?? {})));
  } catch (error) {
    throw error instanceof Problem ? new RulesError(copyAsJson(problemReply(error))) : error;
  }
}

export function rulesOf(ruleset: Ruleset): AnyRules {
  const calculator = calculatorOf(ruleset);
  return {
    id: ruleset.id,
    act: (action, body) => onCopies(body, (own) => calculator.act(action, own)),
    preview: (action, body) => onCopies(body, (own) => calculator.preview(action, own)),
    menu: (body) => onCopies(body, (own) => atOnce(calculator.menu(own))),
    pools: (body) => onCopies(body, (own) => atOnce(calculator.pools(own))),
    simulate: (body) => onCopies(body, (own) => calculator.simulate(own)),
    describe: () => copyAsJson(descriptionOf(ruleset)),
  };
}

/** Makes a magic system of your own. A module whose default export this is can be named in the service's `RULESETS`. */
export function defineRuleset<Id extends string, Shapes extends Schemas, Actions extends ActionsOf<Shapes>>(
  definition: Definition<Id, Shapes, Actions>,
): Rules<Id, Shapes, WithDismiss<Shapes, Actions>> {
  const rules = { ...rulesOf(checkedRuleset(definition)), [DEFINITION]: definition };
  return rules as unknown as Rules<Id, Shapes, WithDismiss<Shapes, Actions>>;
}
