// An action and its preview, for a sheet that comes with the request.
import { pascalCase } from '../../../schemas/build.js';
import { Preview } from '../../../schemas/result.js';
import { calculatorOf } from '../../rules/calculator/calculator.js';
import { requestShape, resultShape } from '../../rules/calculator/shapes.js';
import { eachDie } from '../../rules/engine/dice.js';
import type { Operation } from '../../rules/engine/operation.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import type { Api } from '../api.js';
import { rulesetUrl } from '../paths.js';

export const actionDocs = ({ action: { summary, description } }: Operation, prefix = '') => ({
  summary: prefix + summary,
  description,
});

export const previewDocs = ({ id }: Operation, prefix = '') => ({
  summary: `${prefix}Preview ${id}, with exact odds`,
  description: 'Nothing is rolled or changed. It is refused just as the action would be.',
});

/** Faces for the check, as a table would send its own. */
function exampleDice({ action: { rolls } }: Operation) {
  if (typeof rolls?.check !== 'object') return undefined;
  const check = Array.from(eachDie(rolls.check), ({ lowest, sides }) => lowest + Math.floor(0.6 * sides));
  return { dice: { check } };
}

const PREFIX = 'Calculator: ';

export function calculatorActionRoutes(api: Api, ruleset: Ruleset, operation: Operation): void {
  const url = `${rulesetUrl(ruleset)}/${operation.id}`;
  const name = pascalCase(ruleset.id, operation.id);
  const { input, sheet } = operation.action.example;
  const shared = {
    method: 'POST',
    tag: ruleset.id,
    access: 'open',
    body: requestShape(ruleset, operation),
    validatesOwnBody: true,
    example: { sheet: { ...ruleset.example.sheet, ...sheet }, ...input },
    errors: [422],
  } as const;
  const calculator = calculatorOf(ruleset);

  api.route({
    ...shared,
    ...actionDocs(operation, PREFIX),
    url,
    id: `calculate${name}`,
    example: { ...shared.example, ...exampleDice(operation) },
    reply: resultShape(ruleset, operation),
    handle: ({ body }) => calculator.act(operation.id, body, api.services.store.dice),
  });

  if (!operation.hasPreview) return;
  api.route({
    ...shared,
    ...previewDocs(operation, PREFIX),
    url: `${url}/preview`,
    id: `preview${name}`,
    reply: Preview,
    handle: ({ body }) => calculator.preview(operation.id, body),
  });
}
