const NEEDS_FOLDING = /[^ -_a-~]/;
const APOSTROPHES = /[`´ʹʻʼʽ‘’‛′＇]/g;

/** Folding is slow, and a request meets each name many times. The bound, in characters, holds a whole request's names. */
const folded = new Map<string, string>();
const MAX_REMEMBERED = 10_000_000;
const ENTRY_SIZE = 50;
let remembered = 0;

function fold(name: string): string {
  // Through upper case, so that "ß" and "ẞ" meet "ss"; a final sigma would keep a prefix from matching.
  const caseless = name.replace(APOSTROPHES, "'").normalize('NFKD').toLowerCase().toUpperCase().toLowerCase();
  return caseless.replaceAll('ς', 'σ').normalize('NFC').trim();
}

/** Equal for two spellings of one name: letter case, outer spaces, Unicode form and apostrophes do not count. */
export function nameKey(name: string): string {
  if (!NEEDS_FOLDING.test(name)) return name.trim().toLowerCase();
  let key = folded.get(name);
  if (key !== undefined) return key;
  if (remembered > MAX_REMEMBERED) {
    folded.clear();
    remembered = 0;
  }
  key = fold(name);
  folded.set(name, key);
  remembered += ENTRY_SIZE + name.length + key.length;
  return key;
}

export const sameName = (a: string, b: string): boolean => a === b || nameKey(a) === nameKey(b);

/** The lower-case code of a text's first character, if that is one of A to Z; else 0. */
function initialOf(text: string): number {
  const code = text.charCodeAt(0) | 0x20;
  return code >= 0x61 && code <= 0x7a ? code : 0;
}

export function indexOfName(names: readonly string[], name: string): number {
  const key = nameKey(name);
  const initial = initialOf(key);
  // Most names of a list are ruled out by their first letter, with no folding.
  return names.findIndex((other) => (!initial || (initialOf(other) || initial) === initial) && nameKey(other) === key);
}

export const hasName = (names: readonly string[], name: string): boolean =>
  names.includes(name) || indexOfName(names, name) >= 0;

export function findNamed<Item extends { name: string }>(items: readonly Item[], name: string): Item | undefined {
  const key = nameKey(name);
  return items.find((item) => nameKey(item.name) === key);
}

/** Of two spellings of one name, the one that sorts first: the log does not keep the order of an object's keys. */
export function keyNamed(dictionary: object, name: string): string | undefined {
  const wanted = nameKey(name);
  let found: string | undefined;
  for (const key in dictionary) if ((found === undefined || key < found) && nameKey(key) === wanted) found = key;
  return found;
}

/** The same list if the name is on it. */
export const withName = (names: readonly string[], name: string): readonly string[] =>
  hasName(names, name) ? names : [...names, name];
