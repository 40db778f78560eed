// The calculator: a request brings its own sheet, house rules, tables and spells, and nothing is stored.
import { Dictionary, described, Formatted, List, optional } from '../../../schemas/build.js';
import type { Report } from '../../../schemas/result.js';
import type { CommonSheet } from '../../../schemas/sheet.js';
import { MAX_SPELLS_AT_ONCE, Spell } from '../../../schemas/spell.js';
import { MAX_TABLES, Table } from '../../../schemas/table.js';
import { nameKey } from '../engine/names.js';
import type { Input, Operation } from '../engine/operation.js';
import { type Attempt, play } from '../engine/play.js';
import type { FaceSource } from '../engine/roller.js';
import { type Pools, type Ruleset, requirePlayableTables } from '../engine/ruleset.js';
import type { Rulebook } from '../engine/scene.js';
import { requireWholeTable } from '../engine/table-checks.js';
import { reachableTables, type Tables } from '../engine/tables.js';
import { invalid, pointerTo, within } from '../problems.js';
import { Spellbook } from '../spells/spellbook.js';
import { didYouMean } from '../validation/nearest.js';

export const calculatorFields = ({ schemas }: Ruleset) => ({
  sheet: schemas.sheet,
  options: optional(described(schemas.options, 'House rules.')),
  tables: optional(
    Dictionary(Formatted('id', "A table's id."), Table, MAX_TABLES, 'Tables in place of the built-in ones.'),
  ),
  customSpells: optional(List(Spell, MAX_SPELLS_AT_ONCE, 'Names are looked up here first.')),
});

export interface CalculatorRequest {
  sheet: CommonSheet;
  options?: object;
  tables?: Record<string, Table>;
  customSpells?: Spell[];
}

function tablesOf(ruleset: Ruleset, sent: Record<string, Table>): Tables {
  const tables = new Map([...ruleset.tables, ...Object.entries(sent)]);
  requirePlayableTables(ruleset, tables);
  const inUse = reachableTables(tables, ruleset.tables.keys());
  for (const [id, table] of Object.entries(sent)) {
    const pointer = pointerTo('/tables', id);
    if (!inUse.has(id)) {
      const hint = didYouMean(id, inUse) || ` The tables are: ${[...inUse].join(', ') || 'none'}.`;
      invalid(pointer, `Nothing rolls on a table "${id}".${hint}`);
    }
    requireWholeTable(table, [], pointer);
  }
  return tables;
}

export function spellbookOf({ spellbook: builtIn }: Ruleset, spells: Spell[] | undefined): Spellbook {
  if (!spells) return builtIn;
  const seen = new Set<string>();
  for (const [index, { name }] of spells.entries()) {
    if (seen.size === seen.add(nameKey(name)).size)
      invalid(`/customSpells/${index}/name`, `"${name}" is listed twice.`);
  }
  return new Spellbook(spells, builtIn);
}

export function rulebookOf(
  ruleset: Ruleset,
  { options, tables, customSpells }: CalculatorRequest,
  { find, lookUp } = spellbookOf(ruleset, customSpells),
): Rulebook {
  return {
    options: options ?? ruleset.defaultOptions,
    tables: tables ? tablesOf(ruleset, tables) : ruleset.tables,
    findSpell: find,
    lookUp,
  };
}

export const sheetOf = (ruleset: Ruleset, request: CalculatorRequest): CommonSheet =>
  within('/sheet', () => ruleset.completeSheet(request.sheet));

export const attemptOf = (
  ruleset: Ruleset,
  operation: Operation,
  request: CalculatorRequest & Input,
  spellbook?: Spellbook,
): Attempt => ({
  ruleset,
  operation,
  sheet: sheetOf(ruleset, request),
  input: request,
  rulebook: rulebookOf(ruleset, request, spellbook),
});

type Calculated = Report & { sheet: CommonSheet; pools: Pools };

export function calculate(attempt: Attempt, source: FaceSource): Calculated {
  const { report, sheet } = play(attempt, source);
  // Neither a spread nor Object.assign: each is several times slower.
  const result = report as Calculated;
  result.sheet = sheet;
  result.pools = attempt.ruleset.pools(sheet, attempt.rulebook.options);
  return result;
}
