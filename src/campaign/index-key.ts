import { nameKey } from '../rules/engine/names.js';
import { sha256 } from './digest.js';

/** A name as a database key. Folding can lengthen a name eighteen times, and an index row holds about 2,700 bytes. */
export function indexKey(name: string): string {
  const key = nameKey(name);
  return key.length > 400 ? sha256(key) : key;
}
