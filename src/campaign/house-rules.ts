import type { Spell } from '../../schemas/spell.js';
import type { Table } from '../../schemas/table.js';
import type { Ruleset } from '../rules/engine/ruleset.js';
import type { Rulebook } from '../rules/engine/scene.js';
import { upgraded } from '../rules/engine/upgrades.js';
import { Spellbook } from '../rules/spells/spellbook.js';

/** The options that a campaign has set, as one version of the rules names them. */
export interface SetOptions {
  rulesVersion: number;
  values: Record<string, unknown>;
}

/** The options, one table or one spell. Without a value it is removed. */
export type Rule =
  | { kind: 'options'; key: ''; value?: SetOptions }
  | { kind: 'table'; key: string; value?: Table }
  | { kind: 'spell'; key: string; value?: Spell };

/** House rules after an entry, and the rules that it changed. */
export interface Amended {
  house: HouseRules;
  changed: readonly Rule[];
}

function changedCopy<Value>(map: ReadonlyMap<string, Value>, rules: readonly { key: string; value?: Value }[]) {
  if (rules.length === 0) return map;
  const copy = new Map(map);
  for (const { key, value } of rules) {
    if (value === undefined) copy.delete(key);
    else copy.set(key, value);
  }
  return copy;
}

/** Where one campaign departs from one ruleset. It never changes: `with` makes another. */
export class HouseRules {
  private derived?: { ownOptions: Record<string, unknown>; rulebook: Rulebook; spellbook: Spellbook };

  constructor(
    readonly ruleset: Ruleset,
    private readonly setOptions?: SetOptions,
    readonly ownTables: ReadonlyMap<string, Table> = new Map(),
    readonly ownSpells: ReadonlyMap<string, Spell> = new Map(),
  ) {}

  with(rules: readonly Rule[]): HouseRules {
    const options = rules.findLast((rule) => rule.kind === 'options');
    const tables = rules.filter((rule) => rule.kind === 'table');
    const spells = rules.filter((rule) => rule.kind === 'spell');
    return new HouseRules(
      this.ruleset,
      options ? options.value : this.setOptions,
      changedCopy(this.ownTables, tables),
      changedCopy(this.ownSpells, spells),
    );
  }

  all(): Rule[] {
    return [
      ...(this.setOptions ? [{ kind: 'options', key: '', value: this.setOptions } as const] : []),
      ...Array.from(this.ownTables, ([key, value]) => ({ kind: 'table', key, value }) as const),
      ...Array.from(this.ownSpells, ([key, value]) => ({ kind: 'spell', key, value }) as const),
    ];
  }

  /** The options that the campaign has set, as a version of the rules names them. */
  ownOptionsAt(to: number): Record<string, unknown> {
    if (!this.setOptions) return {};
    return upgraded(this.ruleset, 'options', this.setOptions.values, { from: this.setOptions.rulesVersion, to });
  }

  get ownOptions(): Record<string, unknown> {
    return this.derive().ownOptions;
  }

  get rulebook(): Rulebook {
    return this.derive().rulebook;
  }

  get spellbook(): Spellbook {
    return this.derive().spellbook;
  }

  private derive() {
    if (this.derived) return this.derived;
    const { ruleset, ownTables, ownSpells } = this;
    const ownOptions = this.ownOptionsAt(ruleset.rulesVersion);
    const builtIn = ruleset.spellbook;
    const spellbook = ownSpells.size ? new Spellbook(ownSpells.values(), builtIn) : builtIn;
    const rulebook = {
      options: this.setOptions ? ruleset.readOptions(structuredClone(ownOptions)) : ruleset.defaultOptions,
      tables: ownTables.size ? new Map([...ruleset.tables, ...ownTables]) : ruleset.tables,
      findSpell: spellbook.find,
      lookUp: spellbook.lookUp,
    };
    this.derived = { ownOptions, rulebook, spellbook };
    return this.derived;
  }
}
