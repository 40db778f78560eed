// An entry of an earlier `rulesVersion` cannot be played again. It is checked for all that needs no rules, and then
// carried forward by the changes that it recorded.
import type { Entry } from '../../../schemas/entry.js';
import type { Change } from '../../../schemas/result.js';
import type { Spell } from '../../../schemas/spell.js';
import { canonicalJson } from '../../rules/canonical-json.js';
import { applyChanges, reversed, valueAt } from '../../rules/engine/changes.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import { withoutDescription } from '../action-entry.js';
import { isGm, owns } from '../actor.js';
import { isSequel } from '../aim.js';
import { type AmendmentAction, amendments, isAmendment } from '../amendments.js';
import { type CasterRecord, profileOf, withProfileChanges } from '../caster.js';
import { readWritten } from '../caster-entries.js';
import { indexKey } from '../index-key.js';
import type { Rewound } from '../rewinding.js';
import { revealedBy } from '../secret-spells.js';
import { requireSoundArithmetic } from './arithmetic.js';
import { fail, requireSame } from './compare.js';
import type { Ledger } from './ledger.js';

function changed<Value extends object>(before: Value, changes: readonly Change[] = []): Value {
  for (const { path, from } of changes)
    requireSame(from, valueAt(before, path), `its change does not start from ${path}`);
  const after = applyChanges(before, changes);
  // An undo will rely on it.
  requireSame(applyChanges(after, reversed(changes)), before, 'its changes cannot be reversed, at ');
  return after;
}

function created(id: string, { ruleset, rulesVersion, seq, input }: Entry): CasterRecord {
  const { name, ownerId, hidden, meta, sheet } = readWritten(input);
  return {
    id,
    rulesetId: ruleset,
    rulesVersion,
    name,
    ownerId: ownerId ?? undefined,
    hidden,
    meta,
    sheet,
    deleted: false,
    seq,
  };
}

function changedBy(before: CasterRecord, entry: Entry): CasterRecord {
  const { action, seq, rulesVersion, upgrade, result } = entry;
  const { changes, casterChanges = [] } = result;
  if (upgrade && rulesVersion === before.rulesVersion) fail('it upgrades a sheet that is of its own version');
  if (casterChanges.length > 0 && action !== 'edit-caster' && action !== 'undo')
    fail(`a ${action} cannot edit a caster`);
  changed(profileOf(before), casterChanges);
  const after = withProfileChanges(before, casterChanges);
  const sheet = changed(changed(before.sheet, upgrade), changes);
  readWritten({ ...profileOf(after), sheet });
  return { ...after, sheet, seq, rulesVersion, deleted: action === 'delete-caster' };
}

function requireUndone(after: CasterRecord, { result }: Entry, { caster, rewoundTo }: Rewound): void {
  requireSame(result.rewoundTo, rewoundTo, 'it does not rewind as far as it must');
  requireSame(profileOf(after), profileOf(caster), 'it does not restore the caster, at ');
  if (!rewoundTo) requireSame(after.sheet, caster.sheet, 'it does not restore the sheet, at ');
}

function requireSecrecy({ action, visibility, aim }: Entry, { hidden }: CasterRecord): void {
  const isSecret = action === 'create-caster' || action === 'edit-caster' || (hidden && !aim?.reveal);
  if (isSecret && visibility !== 'gm') fail('it is public, and must be secret');
}

export class OlderEntries {
  /** What earlier versions had built in, as far as entries have shown it: each must agree with those before. */
  private readonly builtIn = new Map<string, string>();

  constructor(private readonly ledger: Ledger) {}

  take(ruleset: Ruleset | undefined, entry: Entry, rewound?: Rewound): void {
    const { action, result } = entry;
    requireSame([result.ruleset, result.action], [entry.ruleset, action], 'its result is of another action, at ');
    requireSoundArithmetic(entry);
    if (entry.clock && !(rewound ? rewound.undone.clock : action === 'pass-time')) fail('it cannot move the clock');
    if (!ruleset) this.takeCampaignEntry(entry);
    else if (isAmendment(action)) this.amend(ruleset, action, entry);
    else if (action === 'roll-table' && !entry.casterId) this.requireUsed(ruleset, entry);
    else this.takeCasterEntry(ruleset, entry, rewound);
  }

  private takeCampaignEntry({ action, seq, input, used }: Entry): void {
    if (action !== 'set-settings') return;
    Object.assign(this.ledger.settings, used?.settings, input);
    this.ledger.settingsSeq = seq;
  }

  private amend(ruleset: Ruleset, action: AmendmentAction, { input, visibility, rulesVersion }: Entry): void {
    const house = this.ledger.houseOf(ruleset);
    const made = amendments[action](input, house, rulesVersion);
    requireSame(visibility, made.visibility, 'its visibility is wrong');
    this.ledger.houses.set(ruleset.id, house.with(made.changed));
  }

  private takeCasterEntry(ruleset: Ruleset, entry: Entry, rewound?: Rewound): void {
    const { ledger } = this;
    const { action, actor } = entry;
    const before = action === 'create-caster' ? undefined : ledger.casterOf(entry);
    const after = before ? changedBy(before, entry) : created(ledger.newCasterId(entry), entry);
    if (!isGm(actor) && !isSequel(action) && !owns(actor, before ?? after))
      fail(`this player cannot ${action} for ${after.name}`);
    requireSame(entry.casterName, after.name, "its casterName is not the caster's");
    if (rewound) requireUndone(after, entry, rewound);
    else requireSecrecy(entry, after);
    this.requireUsed(ruleset, entry);
    ledger.keepCaster(after, entry);
    const revealed = revealedBy(ledger.houseOf(ruleset), entry);
    if (revealed) ledger.houses.set(ruleset.id, revealed.house);
  }

  private requireUsed(ruleset: Ruleset, { used = {}, rulesVersion }: Entry): void {
    const house = this.ledger.houseOf(ruleset);
    const requireKnown = (what: string, value: unknown, own: unknown) => {
      const key = `${ruleset.id} ${rulesVersion} ${what}`;
      const json = canonicalJson([value]);
      if (own === undefined && !this.builtIn.has(key)) this.builtIn.set(key, json);
      if (json !== (own === undefined ? this.builtIn.get(key) : canonicalJson([own])))
        fail(`it used ${what} that the log never set`);
    };
    if (used.options) {
      const own = house.ownOptionsAt(rulesVersion);
      for (const name in { ...own, ...used.options }) requireKnown(`an option ${name}`, used.options[name], own[name]);
    }
    // A campaign's spell is logged with the aliases of the one that it hides, as that version had them.
    const figures = (spell: Spell) => ({ ...withoutDescription(spell), aliases: undefined });
    for (const spell of used.spells ?? []) {
      const own = house.ownSpells.get(indexKey(spell.name));
      requireKnown(`a spell ${spell.name}`, figures(spell), own && figures(own));
    }
    for (const [id, { rows }] of Object.entries(used.tables ?? {})) {
      const own = house.ownTables.get(id)?.rows;
      if (!own) for (const row of rows) requireKnown(`a row ${row.from} of ${id}`, row, undefined);
      else if (!hasRows(own, rows)) fail(`it used a row of ${id} that the log never set`);
    }
  }
}

function hasRows(table: readonly { from: number }[], rows: readonly { from: number }[]): boolean {
  const starts = new Set(rows.map(({ from }) => from));
  const known = new Set(table.filter(({ from }) => starts.has(from)).map(canonicalJson));
  return rows.every((row) => known.has(canonicalJson(row)));
}
