// The ways in which books and players write one name.
import { nameKey } from '../engine/names.js';

const WORD_BREAK = /[\s_./:;"“”\p{Pd}]+|(?<=\d)(?=\D)/u;
const PART_BREAK = /[,()]|\s(?=(?:mass|greater|lesser)$)/;
/** Twice the longest name in any book. A longer one is found only as written, since taking a name apart is slow. */
const LONGEST_RESPELT = 100;
const LATIN = /[a-z]/;
const DISTANCE_WORDS = new Set(['ft', 'foot', 'feet', 'radius', 'rad', 'r']);

const numbered = (words: string) => words.split(' ').map((word, index) => [word, `${index + 1}`] as const);
const SAME_WORDS = new Map([
  ...numbered('i ii iii iv v vi vii viii ix x'),
  ...numbered('one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen'),
  ['&', 'and'],
  ['disc', 'disk'],
  ['glamer', 'glamor'],
  ['grey', 'gray'],
]);

/** British to American. Both names pass through these, so one that goes too far ("disguize") does no harm. */
const SPELLINGS = [
  [/(?<=..)ou(?=r|$)|(?<=m)ou(?=ld)/g, 'o'],
  [/(?<=[iy])s(?=e|ing|ation)/g, 'z'],
  [/(?<=[bt])re(?=s?$)/, 'er'],
  [/(?<=fen)c(?=e)/, 's'],
  [/(?<=sul)ph/, 'f'],
  [/ae/g, 'e'],
  [/(?<=...e)ll(?=ous|e[dr]|ing)/, 'l'],
] as const;
const MAY_BE_BRITISH = new RegExp(SPELLINGS.map(([british]) => british.source).join('|'));

function plainWord(word: string): string {
  const same = SAME_WORDS.get(word);
  if (same || !LATIN.test(word) || !MAY_BE_BRITISH.test(word)) return same ?? word;
  return SPELLINGS.reduce((text, [british, american]) => text.replace(british, american), word);
}

function plainPart(part: string): string {
  let plain = '';
  let afterNumber = false;
  for (const word of part.split(WORD_BREAK)) {
    if (!word || (afterNumber && DISTANCE_WORDS.has(word))) continue;
    const spelt = plainWord(word);
    afterNumber = /^\d+$/.test(spelt);
    plain += spelt;
  }
  return plain;
}

/** What stands between a name's commas and brackets, in one spelling, without spaces or punctuation. */
export function partsOf(name: string): string[] {
  const key = nameKey(name);
  if (key.length > LONGEST_RESPELT) return [key];
  return key.replaceAll("'", '').split(PART_BREAK).map(plainPart).filter(Boolean);
}

/** Two names that share a form are the same name: "Cure Light Wounds, Mass" and "mass cure light wounds". */
export function formsOf(name: string): string[] {
  const parts = partsOf(name);
  return parts.length > 1 ? [parts.join(''), parts.toReversed().join('')] : parts;
}

const OWNED = /^(?<owner>\S+(?: \S+){0,2}?)(?:'s|(?<=s)') +(?<rest>.+)/;
/** With these words an owner is no wizard: Bull's Strength is not Strength, nor is anyone's Mass version the plain one. */
const NO_WIZARD = /\b(?:bear|bull|cat|eagle|fool|fox|heroe|nature|order|owl|mass|greater|lesser|improved)s?\b/;

/** A name and the others to try for it, in order: without a wizard's name, then with the "Mage's" that stands for one. */
export function readingsOf(name: string): string[] {
  const key = nameKey(name);
  if (key.length > LONGEST_RESPELT) return [name];
  const { owner = '', rest } = OWNED.exec(key)?.groups ?? {};
  return rest && !NO_WIZARD.test(owner) ? [name, rest, `mage's ${rest}`] : [name, `mage's ${name}`];
}
