// What an action reads besides the sheet, and the record of what it did read.

import type { WaitingCounter } from '../../../schemas/play-state.js';
import type { CommonSheet, StandingModifier } from '../../../schemas/sheet.js';
import type { Spell, SpellRef } from '../../../schemas/spell.js';
import type { Table, TableRow } from '../../../schemas/table.js';
import { namesSpell } from '../spells/names.js';
import type { SeenSpell } from './spell.js';
import { diceOfTable } from './table-index.js';
import type { Tables } from './tables.js';

/** The house rules, tables and spells that a caster plays under. */
export interface Rulebook<Options = object> {
  options: Options;
  tables: Tables;
  /** Refuses `unknown-spell`. */
  findSpell(name: string): Spell;
  /** As `findSpell`, but answers nothing where that refuses. */
  lookUp(name: string): Spell | undefined;
}

/** All that a replay needs in place of the rulebook. Its tables have only the rows that were read. */
export interface Used {
  options: object;
  spells?: Spell[];
  tables?: Record<string, Table>;
}

/** Stands for the sheet when a table is rolled for nobody. */
export const NO_SHEET: CommonSheet = { conditions: [], modifiers: [], active: [] };

/** What an action sees while it plans. It must not change the sheet or the options. */
export class Scene<Sheet = unknown, Options extends object = object> {
  readonly options: Options;
  readonly used: Used;
  /** The sheet's counters that bear on this action, which uses them up. */
  met: readonly WaitingCounter[] = [];
  /** The sheet's standing modifiers that bear on it. */
  applied: readonly StandingModifier[] = [];

  constructor(
    readonly sheet: Sheet,
    readonly rulebook: Rulebook<Options>,
    readonly roundSeconds: number,
  ) {
    this.options = rulebook.options;
    this.used = { options: rulebook.options, spells: undefined, tables: undefined };
  }

  /** Looks a name up, or takes a spell written inline. */
  spell(ref: SpellRef): SeenSpell {
    return typeof ref === 'string' ? this.recorded(this.rulebook.findSpell(ref)) : ref;
  }

  /** The spell that a name on the sheet means, if any list has it. */
  readonly lookUp = (name: string): SeenSpell | undefined => {
    const spell = this.rulebook.lookUp(name);
    return spell && this.recorded(spell);
  };

  /** An audit compares the list, in its order, so a change in what a plan looks up needs a new `rulesVersion`. */
  private recorded(spell: Spell): Spell {
    if (!this.used.spells) this.used.spells = [spell];
    else if (!this.used.spells.includes(spell)) this.used.spells.push(spell);
    return spell;
  }

  /** The counters that wait for the caster to cast this spell. */
  countersOn(spell: SeenSpell): readonly WaitingCounter[] {
    const { counters = [] } = this.sheet as CommonSheet;
    this.met = counters.filter((counter) => namesSpell(counter.spell, spell, this.lookUp));
    return this.met;
  }

  /** Reads rows of a table. */
  rows(id: string, pick: (table: Table) => TableRow[]): TableRow[] {
    const table = this.rulebook.tables.get(id);
    if (!table) throw new RangeError(`There is no table "${id}".`);
    const rows = pick(table);
    const { tables = {} } = this.used;
    const earlier = Object.hasOwn(tables, id) ? (tables[id] as Table).rows : [];
    const read = { ...table, dice: diceOfTable(table).notation, rows: [...new Set(earlier.concat(rows))] };
    this.used.tables = { ...tables, [id]: read };
    return rows;
  }
}
