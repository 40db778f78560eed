// One list of spells, and the indexes over it. Most lists are only ever asked for a name as written.
import { MAX_ALIASES, type Spell } from '../../../schemas/spell.js';
import { atOnce, type Work } from '../work.js';
import { LikenessIndex } from './likeness.js';
import { aliasFormsOf, keyOf, nameFormsOf, once } from './spell-keys.js';

/** A spell answers to the names of the one that it replaces. It carries them, since a replay has it alone. */
function withNamesOf(replaced: Spell, spell: Spell): Spell {
  const names = [...(keyOf(replaced) === keyOf(spell) ? [] : [replaced.name]), ...(replaced.aliases ?? [])];
  if (names.length === 0) return spell;
  return { ...spell, aliases: [...new Set([...names, ...(spell.aliases ?? [])])].slice(0, MAX_ALIASES) };
}

export class Shelf {
  readonly byKey: ReadonlyMap<string, Spell>;
  /** By the key of the spell that each replaces under another spelling. */
  private readonly standIns = new Map<string, Spell>();
  private readonly forms = new Map<string, Spell>();
  private readonly filling = this.fill();

  /** @param replacedBy Gives the spell of another shelf whose place one of these takes. */
  constructor(spells: readonly Spell[], replacedBy?: (spell: Spell) => Spell | undefined) {
    const filed = spells.map((given): [string, Spell] => {
      const replaced = replacedBy?.(given);
      const spell = replaced ? withNamesOf(replaced, given) : given;
      if (replaced && keyOf(replaced) !== keyOf(given)) this.standIn(keyOf(replaced), spell);
      return [keyOf(given), spell];
    });
    this.byKey = new Map(filed);
  }

  /** Of two, the first in the alphabet wins, so the list's order never counts. */
  private standIn(key: string, spell: Spell): void {
    const rival = this.standIns.get(key);
    if (!rival || spell.name < rival.name) this.standIns.set(key, spell);
  }

  asWritten(key: string): Spell | undefined {
    return this.byKey.get(key) ?? this.standIns.get(key);
  }

  /** Builds `byForm` in steps, ahead of its first use. Whoever comes meanwhile takes up the same work. */
  *indexing(): Work {
    while (!this.filling.next().done) yield;
  }

  byForm(): ReadonlyMap<string, Spell> {
    atOnce(this.filling);
    return this.forms;
  }

  /** A name comes before another spell's alias. Then the first in the alphabet wins, so the list's order never counts. */
  private *fill(): Work {
    const lastFirst = [...this.byKey.values()].sort((a, b) => (a.name < b.name ? 1 : -1));
    for (const formsOf of [aliasFormsOf, nameFormsOf]) {
      for (const spell of lastFirst) {
        for (const form of formsOf(spell)) this.forms.set(form, spell);
        yield;
      }
    }
  }

  readonly likeness = once(() => new LikenessIndex([...this.byKey.values()]));
}
