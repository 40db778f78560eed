// What a ruleset is. Routes, storage, odds and the OpenAPI document are all made from this.

import { List, named, pascalCase, type Static, type TObject } from '../../../schemas/build.js';
import type { Pool } from '../../../schemas/result.js';
import type { CommonSheet } from '../../../schemas/sheet.js';
import { MAX_SPELLS_AT_ONCE, Spell } from '../../../schemas/spell.js';
import type { Table } from '../../../schemas/table.js';
import { refuse } from '../problems.js';
import { builtInSpells } from '../spells/built-in.js';
import { Spellbook } from '../spells/spellbook.js';
import { validator } from '../validation/validate.js';
import type { ActionOf, OptionsOf, PlainAction, RulesetShapes, SheetOf } from './action.js';
import type { NextSheet } from './aftermath.js';
import { COMMON_CONDITIONS } from './conditions.js';
import { completeHitPoints } from './hit-points.js';
import { type Operation, operationOf } from './operation.js';
import { OUTSIDE_ACTIONS } from './outside-actions.js';
import { type Bounds, boundsOf } from './room.js';
import { dismiss, type dismissInput } from './running.js';
import type { SheetRules } from './sheet-rules.js';
import { requireSoundLinks } from './table-checks.js';
import type { Tables } from './tables.js';
import type { Upgrades } from './upgrades.js';

export type Pools = Record<string, Pool | undefined>;

interface About {
  id: string;
  name: string;
  author: string;
  /** Where the system was published. */
  source: string;
  /** The author's own terms of use, if there are any. */
  terms?: string;
  /** The game that it is for. */
  edition: string;
  description: string;
  /** Which built-in spell list it reads, if any. */
  spellList?: keyof typeof builtInSpells;
  /** Its own spells, which are looked up first. */
  spells?: readonly object[];
  /** Raise it when the same input and dice would give another result, be it only in its wording. */
  rulesVersion: number;
  /** By the version that each leads to: how what an earlier version stored is read. */
  upgrades?: Upgrades;
  roundSeconds: number;
  /** By id: where the author is silent or inconsistent, and what this project decides. */
  rulings: Record<string, string>;
  /** The caster of the OpenAPI examples, and a house rule to show. */
  example: { id: string; name: string; sheet: object; options: object };
  /** Tables that the author never published, written by this project. */
  standIns?: Record<string, { description: string; table: Table }>;
}

export interface Schemas extends RulesetShapes {
  pools: TObject;
}

/** Every ruleset has these three, and any others that it likes. The engine adds `dismiss`. */
export type ActionsOf<Shapes extends RulesetShapes> = Record<
  'cast' | 'pass-time' | 'adjust',
  ActionOf<SheetOf<Shapes>, OptionsOf<Shapes>>
> &
  Record<string, ActionOf<SheetOf<Shapes>, OptionsOf<Shapes>>>;

export interface Definition<Id extends string, Shapes extends Schemas, Actions>
  extends About,
    SheetRules<SheetOf<Shapes>, OptionsOf<Shapes>> {
  id: Id;
  schemas: Shapes;
  /** Checks what the schema cannot (call `invalid`), and fills in defaults that depend on other fields, in place. */
  completeSheet?(sheet: NextSheet<SheetOf<Shapes>>): void;
  pools(sheet: SheetOf<Shapes>, options: OptionsOf<Shapes>): Static<Shapes['pools']>;
  actions: Actions;
}

export interface Ruleset extends About, SheetRules {
  schemas: Schemas;
  operations: ReadonlyMap<string, Operation>;
  /** For an id that is known to be one of its actions, or of those that others do to a caster. */
  operation(id: string): Operation;
  tables: Tables;
  readonly spellbook: Spellbook;
  /** How long each list of the sheet may grow. */
  bounds: Bounds;
  /** The common conditions and its own, with what each does. */
  knownConditions: ReadonlyMap<string, string>;
  defaultOptions: object;
  /** Finishes a sheet that has passed its schema, in place. */
  completeSheet(sheet: CommonSheet): CommonSheet;
  /** Validates and finishes a sheet, in place. */
  readSheet(value: unknown): CommonSheet;
  /** For a host's ruleset, which our tests have not played: throws if an action leaves a sheet that cannot be. */
  checkNextSheet?(sheet: CommonSheet, action: string): void;
  readOptions(value: unknown): object;
  pools(sheet: CommonSheet, options: object): Pools;
}

export type WithDismiss<Shapes extends Schemas, Actions> = Actions & {
  dismiss: PlainAction<Shapes, typeof dismissInput>;
};

/** A ruleset that remembers the types of its definition. */
export interface TypedRuleset<Id extends string, Shapes extends Schemas, Actions> extends Ruleset {
  id: Id;
  schemas: Shapes;
  actions: WithDismiss<Shapes, Actions>;
}

/** From here on the engine sees only the common sheet; the schemas guarantee the rest. */
interface Erased extends About, SheetRules, Pick<Ruleset, 'schemas' | 'pools'> {
  completeSheet?(sheet: CommonSheet): void;
  actions: Record<string, Operation['action']>;
}

const readSpells = validator(List(Spell, MAX_SPELLS_AT_ONCE, "A ruleset's own spells."));
const outside = new Map(Object.entries(OUTSIDE_ACTIONS).map(([id, action]) => [id, operationOf(id, action)]));
const NO_SPELLS = new Spellbook([]);

/** Refuses a set of tables that could fail a cast after its dice had been rolled. */
export function requirePlayableTables(ruleset: Ruleset, tables: Tables): void {
  requireSoundLinks(tables);
  if (tables.has('__proto__')) refuse('invalid-table', 'An entry cannot record a table named "__proto__".');
  for (const { id, action } of ruleset.operations.values()) {
    // Faces are checked by roll id, so a table cannot share its id with a roll of other dice.
    const taken = Object.keys(action.rolls ?? {}).find((roll) => tables.has(roll) && !ruleset.tables.has(roll));
    if (taken) refuse('invalid-table', `"${taken}" is a roll of ${id}; give the table another id.`);
  }
}

export function defineRuleset<Id extends string, Shapes extends Schemas, Actions extends ActionsOf<Shapes>>(
  definition: Definition<Id, Shapes, Actions>,
): TypedRuleset<Id, Shapes, Actions> {
  const { actions: listed, ...rest } = definition as unknown as Erased;
  const actions = { ...listed, dismiss: listed.dismiss ?? (dismiss as Operation['action']) };
  const component = (part: keyof typeof rest.schemas) => named(pascalCase(rest.id, part), rest.schemas[part]);
  const schemas = { sheet: component('sheet'), options: component('options'), pools: component('pools') };
  const operations = new Map(Object.entries(actions).map(([id, action]) => [id, operationOf(id, action)]));
  const validSheet = validator(schemas.sheet);
  const readOptions = validator(schemas.options);

  const builtIn = () => rest.spellList && builtInSpells[rest.spellList];
  const own = rest.spells && new Spellbook(readSpells(structuredClone(rest.spells)), builtIn());

  function completeSheet(sheet: CommonSheet): CommonSheet {
    if (sheet.hp) completeHitPoints(sheet.hp);
    rest.completeSheet?.(sheet);
    return sheet;
  }

  return {
    ...rest,
    id: definition.id,
    actions: actions as unknown as WithDismiss<Shapes, Actions>,
    schemas: schemas as Shapes,
    operations,
    operation(id) {
      const operation = operations.get(id) ?? outside.get(id);
      if (!operation) throw new RangeError(`${rest.id} has no action "${id}".`);
      return operation;
    },
    tables: new Map(Object.entries(rest.standIns ?? {}).map(([id, { table }]) => [id, table])),
    get spellbook() {
      return own ?? builtIn() ?? NO_SPELLS;
    },
    bounds: boundsOf(schemas.sheet),
    knownConditions: new Map(Object.entries({ ...COMMON_CONDITIONS, ...rest.conditions })),
    defaultOptions: { ...readOptions({}) },
    completeSheet,
    readSheet: (value) => completeSheet(validSheet(value) as unknown as CommonSheet),
    readOptions,
  };
}
