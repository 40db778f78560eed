// Spell levels and the classes that have them: "3", "3rd", "Sor/Wiz 3, Brd 2".
import { withoutBrackets } from './cell-text.js';

export type ClassLevels = Map<string, number>;

const SPELLINGS = Object.entries({
  wizard: ['wiz', 'mage', 'magic user', 'magic-user', 'magicuser', 'mu', 'm-u'],
  sorcerer: ['sor', 'sorc', 'sorceror'],
  bard: ['brd'],
  cleric: ['clr', 'cle', 'priest'],
  druid: ['drd', 'dru'],
  paladin: ['pal'],
  ranger: ['rgr', 'rng'],
  illusionist: [],
});
const CLASSES = new Map(SPELLINGS.flatMap(([name, others]) => [name, ...others].map((word) => [word, name] as const)));
const FULL_CASTERS = ['sorcerer', 'cleric', 'druid', 'arcanist', 'oracle', 'psychic', 'shaman', 'witch'];
const DOMAINS = new Set(
  'air animal chaos death destruction earth evil fire good healing knowledge law luck magic plant protection strength sun travel trickery war water'.split(
    ' ',
  ),
);

const NUMBER = /^(?:(?:(?:spell )?level|lvl?\.?|l):? ?)?(\d{1,3})(?:[.,]0+|st|nd|rd|th)?(?:[- ]level)?$/;
const CANTRIP = /^(?:0 \()?(?:cantrip|orison)s?\)?$/;
const CLASS_LEVEL = /(\p{L}[\p{L} '’/_.-]{0,80}?)[ :]{0,2}(\d{1,2})(?:[ ,;|]+|$)/guy;
/** "About 3", "Wiz 3 or 4", "Arcane 3", "W3" and a date such as "Jan-03" do not name a class. */
const NOT_A_CLASS =
  /^(?:levels?|lvl|circle|tier|rank|about|approx|maybe|or|and|to|up|at|min|max|see)(?: |$)|^(?:arcane|divine|spell|[a-z]?)$|-$/;

const BETWEEN_CLASSES = /[,;/|&+]| and | or /;

export const knownClass = (word: string): string | undefined => CLASSES.get(word);

function classOf(word: string): string {
  const name = word
    .replaceAll('_', ' ')
    .replaceAll('.', '')
    .replace(/ (?:level|lvl) ?$/, '')
    .trim();
  return knownClass(name) ?? knownClass(name.replace(/s$/, '')) ?? name;
}

export function readLevel(text: string): number | undefined {
  if (CANTRIP.test(text)) return 0;
  const digits = NUMBER.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** A class that is listed twice has the spell from the lower level. */
export function readClassLevels(text: string): ClassLevels | undefined {
  const list = withoutBrackets(text);
  const levels: ClassLevels = new Map();
  let read = 0;
  for (const [entry, classes = '', level] of list.matchAll(CLASS_LEVEL)) {
    read += entry.length;
    for (const name of classes.split('/').map(classOf)) {
      if (NOT_A_CLASS.test(name)) return undefined;
      levels.set(name, Math.min(Number(level), levels.get(name) ?? Infinity));
    }
  }
  return read > 0 && read === list.length ? levels : undefined;
}

/** A column such as "Wizard, Bard" beside a plain level. "Any" or "Arcane" would keep the spell from every class. */
export function readClasses(text: string, level: number): ClassLevels | undefined {
  // A program may have written the list as "{Wizard, Bard}" or "['Wizard']".
  const list = withoutBrackets(text.replace(/^[[{]|[\]}]$|["']/g, ''));
  const words = list.split(' ');
  const isSpaced = !BETWEEN_CLASSES.test(list) && !knownClass(list) && words.filter(knownClass).length > 1;
  const names = (isSpaced ? words : list.split(BETWEEN_CLASSES)).map(classOf).filter(Boolean);
  return names.some(knownClass) ? new Map(names.map((name) => [name, level])) : undefined;
}

/** The wizard's level, else the lowest of a full caster, else the lowest. */
export function mainLevel(levels: ClassLevels): number {
  const full = FULL_CASTERS.flatMap((name) => levels.get(name) ?? []);
  return levels.get('wizard') ?? Math.min(...(full.length ? full : levels.values()));
}

/** "Clr 3, Fire 2" names a class and a domain. */
export function levelFields(levels: ClassLevels) {
  const domains = [...levels].filter(([name]) => DOMAINS.has(name));
  const classLevels = Object.fromEntries([...levels].filter(([name]) => !DOMAINS.has(name)));
  return { classLevels, ...(domains.length && { domainLevels: Object.fromEntries(domains) }) };
}
