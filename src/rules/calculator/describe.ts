// What a ruleset says of itself, for a program that knows nothing of it.
import { type JsonSchema, keywordsOf, Shape, type TSchema } from '../../../schemas/build.js';
import type { ActionInfo, NamedTable, RulesetDescription, RulesetInfo } from '../../../schemas/description.js';
import type { Table } from '../../../schemas/table.js';
import { downtime } from '../engine/action.js';
import type { Input, Operation } from '../engine/operation.js';
import type { Ruleset } from '../engine/ruleset.js';
import { inWords } from '../engine/words.js';
import { withChildren } from '../validation/children.js';
import { formatOf } from '../validation/formats.js';

export const namedTable = ({ tables, standIns }: Ruleset, id: string, table: Table): NamedTable => ({
  id,
  origin: tables.get(id) === table ? 'stand-in' : 'campaign',
  description: tables.has(id) ? standIns?.[id]?.description : undefined,
  ...table,
});

const labelled = (ids: readonly string[], labelOf: (id: string) => string | undefined) =>
  Object.fromEntries(ids.map((id) => [id, labelOf(id) ?? inWords(id)]));

function actionInfoOf({ id, action, outcomes, mishaps, engineRolls, hasPreview }: Operation): ActionInfo {
  const labelOf = (key: string) => action.labels?.[key];
  return {
    id,
    summary: action.summary,
    description: action.description,
    outcomes: [...outcomes],
    mishaps: [...mishaps],
    rolls: [...Object.keys(action.rolls ?? {}), ...(action.tables ?? []), ...engineRolls],
    preview: hasPreview,
    downtime: action.gmCall === downtime,
    labels: { outcomes: labelled(outcomes, labelOf), costs: labelled(Object.keys(action.costs ?? {}), labelOf) },
  };
}

export function infoOf(ruleset: Ruleset): RulesetInfo {
  const { id, name, author, source, terms, edition, description, rulesVersion, roundSeconds } = ruleset;
  const pools = keywordsOf(ruleset.schemas.pools).properties ?? {};
  return {
    ...{ id, url: `/v1/rulesets/${id}`, name, author, source, terms, edition, description, rulesVersion, roundSeconds },
    actions: Array.from(ruleset.operations.values(), actionInfoOf),
    options: { ...ruleset.defaultOptions },
    tables: Array.from(ruleset.tables, ([id, table]) => namedTable(ruleset, id, table)),
    rulings: Object.entries(ruleset.rulings).map(([id, text]) => ({ id, text })),
    conditions: Array.from(ruleset.knownConditions, ([id, text]) => ({ id, label: inWords(id), text })),
    labels: { pools: labelled(Object.keys(pools), (pool) => pools[pool]?.title) },
  };
}

/** Without OpenAPI's names, and with a pattern in place of each format that only we know. */
function forForms(shape: TSchema, key?: string): JsonSchema {
  const { 'x-component': _, $comment, ...schema } = withChildren(keywordsOf(shape), forForms);
  const { format, ...unformatted } = schema;
  const pattern = formatOf(schema)?.pattern;
  // A field that takes a spell's name or a whole spell has the mark on its first branch.
  const namesSpell = schema.then?.['x-spell-name'] === true;
  return {
    ...(key && { title: inWords(key) }),
    ...(namesSpell && { 'x-spell-name': true }),
    ...(pattern ? { ...unformatted, pattern } : schema),
  };
}

export function descriptionOf(ruleset: Ruleset): RulesetDescription {
  const actions = Array.from(ruleset.operations.values(), ({ id, action, fields }) => [
    id,
    { ...forForms(Shape(fields, action.description)), title: action.summary },
  ]);
  const schemas = {
    sheet: forForms(ruleset.schemas.sheet, 'sheet'),
    options: forForms(ruleset.schemas.options, 'houseRules'),
    actions: Object.fromEntries(actions),
  };
  const { name, sheet } = ruleset.example;
  const { spell } = ruleset.operation('cast').action.example.input as Input;
  const example = { name, sheet: { ...sheet }, ...(typeof spell === 'string' && { spell }) };
  return { ...infoOf(ruleset), schemas, example };
}
