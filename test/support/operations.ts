// The operations of the OpenAPI document, as requests made from their own examples.
import { rulesets } from '../../src/rules/rulesets/index.js';
import { send } from './wire.js';

export async function operationsAt(url) {
  const { paths } = (await send(url, { path: '/openapi.json' })).body;
  return Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { parameters = [], requestBody }]) => ({
      method: method.toUpperCase(),
      path,
      parameters,
      // A workbook has no example.
      bodies: Object.entries<{ example: unknown }>(requestBody?.content ?? {}).flatMap(([type, { example }]) =>
        example === undefined ? [] : { type, example },
      ),
    })),
  );
}

/** The examples of an operation's parameters in the `path` or the `query`, aimed at one campaign. */
export function exampleParameters({ parameters }, place, campaignId) {
  const given = parameters.filter((each) => each.in === place && each.example !== undefined);
  const typed = parameters.filter((each) => each.in === place && each.name === 'confirm');
  return Object.fromEntries(
    [...given, ...typed].map(({ name, example }) => [
      name,
      name === 'campaignId' || name === 'confirm' ? campaignId : example,
    ]),
  );
}

export const filledPath = (path, values) => path.replace(/{(\w+)}/g, (_whole, name) => values[name]);

export const encoded = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, encodeURIComponent(String(value))]));

/** The example caster of a ruleset, with the sheet that an action's example needs. */
export function exampleCaster(rulesetId, actionId?) {
  const { example, operations } = rulesets.find(({ id }) => id === rulesetId);
  return { id: example.id, sheet: { ...example.sheet, ...operations.get(actionId)?.action.example.sheet } };
}
