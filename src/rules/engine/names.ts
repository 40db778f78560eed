import { remembering } from './remembering.js';

const NEEDS_FOLDING = /[^ -_a-~]/;
const APOSTROPHES = /[`´ʹʻʼʽ‘’‛′＇]/g;

function fold(name: string): string {
  // Through upper case, so that "ß" and "ẞ" meet "ss"; a final sigma would keep a prefix from matching.
  const caseless = name.replace(APOSTROPHES, "'").normalize('NFKD').toLowerCase().toUpperCase().toLowerCase();
  return caseless.replaceAll('ς', 'σ').normalize('NFC').trim();
}

/** Folding is slow, and a request meets each name many times. The bound holds a whole request's names. */
const folded = remembering(10_000_000, fold);

/** Equal for two spellings of one name: letter case, outer spaces, Unicode form and apostrophes do not count. */
export const nameKey = remembering(200_000, (name) =>
  NEEDS_FOLDING.test(name) ? folded(name) : name.trim().toLowerCase(),
);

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
