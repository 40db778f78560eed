// What the routes under a table's URL share.
import { Flag, withExample } from '../../../schemas/build.js';
import { Id } from '../../../schemas/campaign.js';
import type { HouseRules } from '../../campaign/house-rules.js';
import { namedTable } from '../../rules/calculator/describe.js';
import { rollableRows } from '../../rules/engine/table-index.js';
import { linksOf, reachableTables } from '../../rules/engine/tables.js';
import { notFound } from '../../rules/problems.js';
import type { Registry } from '../../rules/registry.js';
import { didYouMean } from '../../rules/validation/nearest.js';
import { CAMPAIGN, rulesetParams, TAGS } from '../paths.js';

export function tableRoute(registry: Registry) {
  const withTables = registry.all.find(({ tables }) => tables.size > 0) ?? registry.all[0];
  const listParams = rulesetParams(registry, withTables);
  const tableId = withExample(Id("The table's id."), [...(withTables?.tables.keys() ?? [])][0]);
  const url = `${CAMPAIGN}/rulesets/:ruleset/tables`;
  const list = { url, tag: TAGS.houseRules, access: 'gm', params: listParams } as const;
  return { list, one: { ...list, url: `${url}/:tableId`, params: { ...listParams, tableId } } };
}

export const createQuery = {
  create: Flag("Allow an id that the ruleset does not have: a table for other tables' rows to roll on."),
};

export const EXAMPLE_ROWS = [
  { from: 1, to: 4, text: 'Sparks fly and dazzle the caster for a round.' },
  { from: 5, to: 6, text: "The caster's eyebrows catch fire." },
];

export function requireTable({ ruleset, rulebook: { tables } }: HouseRules, id: string, hint = '') {
  const table = tables.get(id);
  if (table) return namedTable(ruleset, id, table);
  const known = tables.size ? ` Its tables are ${[...tables.keys()].join(', ')}.` : ' It rolls on no tables.';
  throw notFound(`table "${id}" in ${ruleset.id}`, didYouMean(id, tables.keys()) + known + hint);
}

export function requireSavable(house: HouseRules, id: string, create: boolean): void {
  if (!create) requireTable(house, id, ' To add a table of your own, send ?create=true.');
}

/** The tables that the ruleset's actions can come to. A built-in one that others lead to is reached only that way. */
function tablesInPlay({ ruleset, rulebook }: HouseRules): Set<string> {
  const linked = new Set([...ruleset.tables.values()].flatMap((table) => [...linksOf(table)]));
  const first = [...ruleset.tables.keys()].filter((id) => !linked.has(id));
  const tables = Array.from(rulebook.tables, ([id, table]) => [id, { ...table, rows: rollableRows(table) }] as const);
  return reachableTables(new Map(tables), first);
}

/** Says so if nothing rolls on the table that was saved, or any longer on another. */
export function unusedTableNotes(before: HouseRules, after: HouseRules, id: string): string[] {
  const inPlay = tablesInPlay(after);
  const dropped = [...tablesInPlay(before)].filter((other) => !inPlay.has(other));
  const fix = inPlay.size
    ? `Name it in the "roll" of a row of one of these, or save it under one of their ids: ${[...inPlay].join(', ')}.`
    : `${after.ruleset.id} rolls on no tables.`;
  return [
    ...(inPlay.has(id) ? [] : [`Nothing rolls on "${id}" in play. ${fix}`]),
    ...(dropped.length ? [`No row leads to these tables any more: ${dropped.join(', ')}.`] : []),
  ];
}
