// What a spell is filed under. It is worked out once for each spell, since every change to a list builds a new book.
import type { Spell } from '../../../schemas/spell.js';
import { nameKey } from '../engine/names.js';
import { formsOf } from './spelling.js';

export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** A spell is never changed in place, so what is made of one holds for as long as it lives. */
export function onceEach<Source extends object, Made>(make: (source: Source) => Made): (source: Source) => Made {
  const known = new WeakMap<Source, Made>();
  return (source) => known.get(source) ?? (known.set(source, make(source)).get(source) as Made);
}

export const keyOf = onceEach(({ name }: Spell) => nameKey(name));

export const nameFormsOf = onceEach(({ name }: Spell) => formsOf(name));

export const aliasFormsOf = onceEach(({ aliases = [] }: Spell) => aliases.flatMap(formsOf));
