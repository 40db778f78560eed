import type { Spell } from '../../schemas/spell.js';
import { nameKey } from '../rules/engine/names.js';
import { onceEach } from '../rules/engine/remembering.js';
import { aliasFormsOf, keyOf, nameFormsOf } from '../rules/spells/spell-keys.js';
import { breathe } from './breathe.js';
import { sha256 } from './digest.js';

/** Folding can lengthen a name eighteen times, and an index row holds about 2,700 bytes. */
const shortened = (key: string) => (key.length > 400 ? sha256(key) : key);

/** A name as a database key. */
export const indexKey = (name: string): string => shortened(nameKey(name));

export const indexKeyOf = onceEach((spell: Spell) => shortened(keyOf(spell)));

/** Works out the keys of many spells with breaths between, so that filing them later does not hold the thread. */
export async function prepareKeys(spells: Iterable<Spell>): Promise<void> {
  // A string keeps its hash once a Set has held it, and hashing long keys is most of the time that a Map takes.
  const hashed = new Set<string>();
  for (const spell of spells) {
    for (const key of [indexKeyOf(spell), keyOf(spell), ...nameFormsOf(spell), ...aliasFormsOf(spell)]) hashed.add(key);
    await breathe();
  }
}
