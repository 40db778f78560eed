// The request and reply of each action, made from its definition.
import { described, named, Out, optional, pascalCase, Shape, type TProperties } from '../../../schemas/build.js';
import { Breakdown, reportFields } from '../../../schemas/result.js';
import { warningsField } from '../../../schemas/warning.js';
import type { Operation } from '../engine/operation.js';
import type { Ruleset } from '../engine/ruleset.js';
import { calculatorFields } from './calculate.js';

export const requestShape = (ruleset: Ruleset, { id, fields }: Operation) =>
  named(
    pascalCase(ruleset.id, id, 'request'),
    Shape({ ...calculatorFields(ruleset), ...fields }, `A sheet, and the inputs of \`${id}\`.`),
  );

export const withoutSpell = ({ spell, ...others }: TProperties): TProperties => others;

export const menuRequestShape = (ruleset: Ruleset) =>
  named(
    pascalCase(ruleset.id, 'menu-request'),
    Shape(
      { ...calculatorFields(ruleset), ...withoutSpell(ruleset.operation('cast').fields) },
      'A sheet, and the inputs of `cast` without `spell`.',
    ),
  );

export const poolsRequestShape = (ruleset: Ruleset) =>
  named(pascalCase(ruleset.id, 'pools-request'), Shape(calculatorFields(ruleset), 'A sheet.'));

export const poolsResultShape = ({ id, schemas }: Ruleset) =>
  named(
    pascalCase(id, 'pools-result'),
    Shape({ pools: described(schemas.pools, 'Its pools.'), warnings: warningsField }, "A sheet's pools."),
  );

export function resultFields({ schemas }: Ruleset, { action, outcomes }: Operation): TProperties {
  const costs = Object.entries(action.costs ?? {}).map(([id, unit]) => [
    id,
    optional(described(Breakdown, `In ${unit}.`)),
  ]);
  return {
    ...reportFields,
    outcome: Out.text(`How it went: ${outcomes.map((outcome) => `\`${outcome}\``).join(', ')}. An open set.`),
    costs: Shape(Object.fromEntries(costs), 'What was paid.'),
    ...action.reports,
    sheet: described(schemas.sheet, 'The whole sheet afterwards.'),
    pools: described(schemas.pools, 'The pools afterwards.'),
  };
}

export const resultShape = (ruleset: Ruleset, operation: Operation) =>
  named(
    pascalCase(ruleset.id, operation.id, 'result'),
    Shape(resultFields(ruleset, operation), `What came of \`${operation.id}\`.`),
  );
