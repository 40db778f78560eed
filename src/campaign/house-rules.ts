import type { HouseRuleRow } from '../../db/tables.js';
import type { Spell } from '../../schemas/spell.js';
import type { Table } from '../../schemas/table.js';
import type { Ruleset } from '../rules/engine/ruleset.js';
import type { Rulebook } from '../rules/engine/scene.js';
import { Spellbook } from '../rules/spells/spellbook.js';

/** One option, table or spell. Without a value it is removed. */
export interface Rule extends Pick<HouseRuleRow, 'kind' | 'key'> {
  value?: unknown;
}

/** Where one campaign departs from one ruleset. */
export class HouseRules {
  readonly own = {
    option: new Map<string, unknown>(),
    table: new Map<string, Table>(),
    spell: new Map<string, Spell>(),
  };
  private derived?: { rulebook: Rulebook; spellbook: Spellbook };

  constructor(readonly ruleset: Ruleset) {}

  apply(rules: readonly Rule[]): this {
    for (const { kind, key, value } of rules) {
      const own: Map<string, unknown> = this.own[kind];
      if (value === undefined) own.delete(key);
      else own.set(key, value);
    }
    this.derived = undefined;
    return this;
  }

  all(): Rule[] {
    return (['option', 'table', 'spell'] as const).flatMap((kind) =>
      Array.from(this.own[kind], ([key, value]) => ({ kind, key, value })),
    );
  }

  /** A copy with some rules changed. */
  with(rules: readonly Rule[]): HouseRules {
    return new HouseRules(this.ruleset).apply(this.all()).apply(rules);
  }

  get rulebook(): Rulebook {
    return this.derive().rulebook;
  }

  get spellbook(): Spellbook {
    return this.derive().spellbook;
  }

  private derive() {
    if (this.derived) return this.derived;
    const { ruleset } = this;
    const { option, table, spell } = this.own;
    const builtIn = ruleset.spellbook;
    const spellbook = spell.size ? new Spellbook(spell.values(), builtIn) : builtIn;
    const rulebook = {
      options: option.size ? ruleset.readOptions(Object.fromEntries(option)) : ruleset.defaultOptions,
      tables: table.size ? new Map([...ruleset.tables, ...table]) : ruleset.tables,
      findSpell: spellbook.find,
      lookUp: spellbook.lookUp,
    };
    this.derived = { rulebook, spellbook };
    return this.derived;
  }
}
