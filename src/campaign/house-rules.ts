import type { EntryActor } from '../../schemas/entry.js';
import type { CommonSheet } from '../../schemas/sheet.js';
import type { Spell } from '../../schemas/spell.js';
import type { Table } from '../../schemas/table.js';
import type { Ruleset } from '../rules/engine/ruleset.js';
import type { Rulebook } from '../rules/engine/scene.js';
import { upgraded } from '../rules/engine/upgrades.js';
import { spellNamesOn } from '../rules/spells/sheet-names.js';
import { Spellbook } from '../rules/spells/spellbook.js';
import { isGm } from './actor.js';

/** The options that a campaign has set, as one version of the rules names them. */
export interface SetOptions {
  rulesVersion: number;
  values: Record<string, unknown>;
}

/** The options, one table, one spell or one banned name. Without a value it is removed. */
export type Rule =
  | { kind: 'options'; key: ''; value?: SetOptions }
  | { kind: 'table'; key: string; value?: Table }
  | { kind: 'spell'; key: string; value?: Spell }
  | { kind: 'ban'; key: string; value?: string };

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

const MAX_VIEWS = 8;

/** It leaves out where any player can write a guess: counters, and modifiers other than a bonus to one spell. */
function spellsHad(ruleset: Ruleset, { counters: _counters, ...sheet }: CommonSheet): string[] {
  const modifiers = sheet.modifiers.filter(({ value }) => value > 0);
  return spellNamesOn(ruleset, { ...sheet, modifiers }).map(({ name }) => name);
}

/** Where one campaign departs from one ruleset. It never changes: `with` makes another. */
export class HouseRules {
  private derived?: { ownOptions: Record<string, unknown>; rulebook: Rulebook; spellbook: Spellbook };
  private anySecret?: boolean;
  private readonly views = new Map<string, HouseRules>();

  constructor(
    readonly ruleset: Ruleset,
    private readonly setOptions?: SetOptions,
    readonly ownTables: ReadonlyMap<string, Table> = new Map(),
    readonly ownSpells: ReadonlyMap<string, Spell> = new Map(),
    readonly bans: ReadonlyMap<string, string> = new Map(),
    /** In a player's view: the only secret spells that the spellbook has. */
    private readonly knownSecrets?: ReadonlySet<string>,
  ) {}

  with(rules: readonly Rule[]): HouseRules {
    const options = rules.findLast((rule) => rule.kind === 'options');
    const tables = rules.filter((rule) => rule.kind === 'table');
    const spells = rules.filter((rule) => rule.kind === 'spell');
    const bans = rules.filter((rule) => rule.kind === 'ban');
    return new HouseRules(
      this.ruleset,
      options ? options.value : this.setOptions,
      changedCopy(this.ownTables, tables),
      changedCopy(this.ownSpells, spells),
      changedCopy(this.bans, bans),
    );
  }

  get hasSecrets(): boolean {
    this.anySecret ??= [...this.ownSpells.values()].some(({ secret }) => secret);
    return this.anySecret;
  }

  secretsAmong(names: readonly string[]): Spell[] {
    const named = names.flatMap((name) => this.spellbook.lookUp(name) ?? []);
    return [...new Set(named.filter(({ secret }) => secret))];
  }

  secretsOn(sheet: CommonSheet): Spell[] {
    return this.secretsAmong(spellsHad(this.ruleset, sheet));
  }

  /** For a player, the spellbook and rulebook lack each secret spell that the caster's own sheet does not name. */
  seenBy(actor: EntryActor, sheet: CommonSheet): HouseRules {
    if (isGm(actor) || !this.hasSecrets) return this;
    const names = this.secretsOn(sheet).map(({ name }) => name);
    const known = new Set(names.sort());
    const key = [...known].join('\n');
    const view =
      this.views.get(key) ??
      new HouseRules(this.ruleset, this.setOptions, this.ownTables, this.ownSpells, this.bans, known);
    if (this.views.size < MAX_VIEWS) this.views.set(key, view);
    return view;
  }

  all(): Rule[] {
    return [
      ...(this.setOptions ? [{ kind: 'options', key: '', value: this.setOptions } as const] : []),
      ...Array.from(this.ownTables, ([key, value]) => ({ kind: 'table', key, value }) as const),
      ...Array.from(this.ownSpells, ([key, value]) => ({ kind: 'spell', key, value }) as const),
      ...Array.from(this.bans, ([key, value]) => ({ kind: 'ban', key, value }) as const),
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
    const { ruleset, ownTables, ownSpells, bans, knownSecrets } = this;
    const ownOptions = this.ownOptionsAt(ruleset.rulesVersion);
    const builtIn = ruleset.spellbook;
    const seen = [...ownSpells.values()].filter(({ name, secret }) => !secret || (knownSecrets?.has(name) ?? true));
    const withOwn = seen.length ? new Spellbook(seen, builtIn) : builtIn;
    // In front of both, so that importing a list does not lift a ban.
    const spellbook = bans.size ? new Spellbook([], withOwn, bans.values()) : withOwn;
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
