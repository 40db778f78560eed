// What a spell is filed under. It is worked out once for each spell, since every change to a list builds a new book.
import type { Spell } from '../../../schemas/spell.js';
import { nameKey } from '../engine/names.js';
import { onceEach } from '../engine/remembering.js';
import { formsOf } from './spelling.js';

export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export const keyOf = onceEach(({ name }: Spell) => nameKey(name));

export const nameFormsOf = onceEach(({ name }: Spell) => formsOf(name));

export const aliasFormsOf = onceEach(({ aliases = [] }: Spell) => aliases.flatMap(formsOf));
