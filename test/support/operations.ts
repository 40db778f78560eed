// The operations of the OpenAPI document, as requests made from their own examples.
import { rulesets } from '../../src/rules/rulesets/index.js';
import { send } from './wire.js';

export async function operationsAt(url) {
  const { paths } = (await send(url, { path: '/openapi.json' })).body;
  return Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { operationId, tags, parameters = [], requestBody }]) => ({
      operationId,
      tags,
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

/** Every operation, in an order in which its example works. Before a caster's action, the sheet is put as it needs. */
export async function* readyInTurn(operations, admin) {
  const byId = (id) => operations.find(({ operationId }) => operationId === id);
  const first = ['createCampaign', 'createArduinCaster', 'playArduinCast', 'undoEntry'].map(byId);
  const rest = operations.filter((operation) => !first.includes(operation));
  yield* first;
  for (const operation of rest.filter(({ method }) => method !== 'DELETE')) {
    const ruleset = rulesets.find(({ id }) => id === operation.tags[0]);
    const action = ruleset?.operations.get(/\{casterId\}\/([\w-]+)/.exec(operation.path)?.[1])?.action;
    if (action) {
      // The dice of the example before may have left the caster in a coma.
      const url = `/v1/campaigns/tuesday/casters/${ruleset.id}/${ruleset.example.id}`;
      const cleared = Object.fromEntries(Object.keys((await admin.get(url)).body.sheet).map((field) => [field, null]));
      const sheet = ruleset.readSheet(structuredClone({ ...ruleset.example.sheet, ...action.example.sheet }));
      await admin.patch(url, { sheet: { ...cleared, ...sheet } }).expect(200);
    }
    yield operation;
  }
  yield* rest.filter(({ method }) => method === 'DELETE').reverse();
}
