// One list of spells, and the indexes over it. Most lists are only ever asked for a name as written.
import type { Spell } from '../../../schemas/spell.js';
import { atOnce, type Work } from '../work.js';
import { LikenessIndex } from './likeness.js';
import { aliasFormsOf, keyOf, nameFormsOf, once } from './spell-keys.js';

export class Shelf {
  readonly byKey: ReadonlyMap<string, Spell>;
  private readonly forms = new Map<string, Spell>();
  private readonly filling = this.fill();

  constructor(spells: readonly Spell[]) {
    this.byKey = new Map(spells.map((spell) => [keyOf(spell), spell]));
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
