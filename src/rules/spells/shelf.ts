// One list of spells, and the indexes over it. Most lists are only ever asked for a name as written.
import type { Spell } from '../../../schemas/spell.js';
import { nameKey } from '../engine/names.js';
import { LikenessIndex } from './likeness.js';
import { formsOf } from './spelling.js';

export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export class Shelf {
  readonly byKey: ReadonlyMap<string, Spell>;

  constructor(spells: readonly Spell[]) {
    this.byKey = new Map(spells.map((spell) => [nameKey(spell.name), spell]));
  }

  /** A name comes before another spell's alias. Then the first in the alphabet wins, so the list's order never counts. */
  readonly byForm = once((): ReadonlyMap<string, Spell> => {
    const lastFirst = [...this.byKey.values()].sort((a, b) => (a.name < b.name ? 1 : -1));
    const byForm = new Map<string, Spell>();
    for (const spell of lastFirst) for (const form of spell.aliases?.flatMap(formsOf) ?? []) byForm.set(form, spell);
    for (const spell of lastFirst) for (const form of formsOf(spell.name)) byForm.set(form, spell);
    return byForm;
  });

  readonly likeness = once(() => new LikenessIndex([...this.byKey.values()]));
}
