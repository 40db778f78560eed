import { MAX_LIST } from '../../../schemas/build.js';
import { refuse } from '../problems.js';

const NEEDS_FOLDING = /[^ -_a-~]/;
const APOSTROPHES = /[`´ʹʻʼʽ‘’‛′＇]/g;

/** Equal for two spellings of one name: letter case, outer spaces, Unicode form and apostrophes do not count. */
export function nameKey(name: string): string {
  if (!NEEDS_FOLDING.test(name)) return name.trim().toLowerCase();
  // Through upper case, so that "ß" and "ẞ" meet "ss"; a final sigma would keep a prefix from matching.
  const folded = name.replace(APOSTROPHES, "'").normalize('NFKD').toLowerCase().toUpperCase().toLowerCase();
  return folded.replaceAll('ς', 'σ').normalize('NFC').trim();
}

export const sameName = (a: string, b: string): boolean => a === b || nameKey(a) === nameKey(b);

export function indexOfName(names: readonly string[], name: string): number {
  const key = nameKey(name);
  return names.findIndex((other) => nameKey(other) === key);
}

export const hasName = (names: readonly string[], name: string): boolean =>
  names.includes(name) || indexOfName(names, name) >= 0;

export function findNamed<Item extends { name: string }>(items: readonly Item[], name: string): Item | undefined {
  const key = nameKey(name);
  return items.find((item) => nameKey(item.name) === key);
}

/** Of two spellings of one name, the one that sorts first: the log does not keep the order of an object's keys. */
export function keyNamed(dictionary: object, name: string): string | undefined {
  let found: string | undefined;
  for (const key in dictionary) if ((found === undefined || key < found) && sameName(key, name)) found = key;
  return found;
}

/** The same list if the name is on it. */
export const withName = (names: readonly string[], name: string): readonly string[] =>
  hasName(names, name) ? names : [...names, name];

/** Takes one copy of a name off a list. */
export function withoutOne(names: readonly string[], name: string): readonly string[] {
  const index = indexOfName(names, name);
  return index < 0 ? names : names.toSpliced(index, 1);
}

/** Call it while planning, for each list of the sheet that the action may add to. */
export function requireRoom(list: readonly unknown[], field: string, adding = 1, limit = MAX_LIST): void {
  if (list.length + adding > limit) {
    refuse('sheet-full', `"${field}" has ${list.length} items and holds at most ${limit}; remove some first.`);
  }
}
