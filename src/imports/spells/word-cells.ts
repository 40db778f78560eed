// Cells that hold words: schools, components, saving throws and flags.
import {
  COMPONENTS,
  type Component,
  SAVE_TYPES,
  type SavingThrow,
  SCHOOLS,
  type School,
} from '../../../schemas/spell.js';
import { type Reading, UNREAD, withoutBrackets } from './cell-text.js';

const SCHOOL_NAMES: [string, School][] = [
  ...SCHOOLS.map((school): [string, School] => [school, school]),
  ['alteration', 'transmutation'],
  ['invocation', 'evocation'],
  ['summoning', 'conjuration'],
  ['charm', 'enchantment'],
  ['phantasm', 'illusion'],
  ['necromantic', 'necromancy'],
  ['greater divination', 'divination'],
  ['lesser divination', 'divination'],
];

/** A name or its abbreviation, such as "Evoc." */
function schoolOf(word: string): School | undefined {
  const start = word.trim().replace(/\.$/, '');
  return start.length < 3 ? undefined : SCHOOL_NAMES.find(([name]) => name.startsWith(start))?.[1];
}

/** A spell has one school here, so "Abjuration, Evocation" is unread rather than halved. */
export function readSchool(text: string): Reading<School> {
  if (text === 'none') return undefined;
  const [first, ...others] = withoutBrackets(text).split(/[/,;]/).map(schoolOf);
  return first && others.every((school) => school === first) ? first : UNREAD;
}

const COMPONENT_WORDS = /\b(?:(v)erbal|(s)omatic|(m)aterials?|(f)ocus)\b/g;

/** As in the built-in lists, a divine focus is F unless it stands in for a material, and XP is dropped. */
export function readComponents(text: string): Reading<Component[]> {
  if (text === 'none') return [];
  if (/\bonly\)|\((?:[vsmf]|df)\)/.test(text)) return UNREAD;
  const letters = withoutBrackets(text)
    .replace('divine focus', 'df')
    .replace(COMPONENT_WORDS, '$1$2$3$4')
    .replace(/\bm ?\/ ?df\b|\bdf ?\/ ?m\b/, 'm')
    .replace(/\b[ad]f\b/g, 'f')
    .replace(/\bxp\b|\band\b|[\s,;/.&+*]/g, '')
    .toUpperCase();
  return /^[VSMF]+$/.test(letters) ? COMPONENTS.filter((component) => letters.includes(component)) : UNREAD;
}

export function readFlag(text: string): Reading<boolean> {
  if (/^(?:yes|y|true|x|1|1\.0|[✓✔☑☒✅•●]\uFE0F?)$/u.test(text)) return true;
  return /^(?:no|n|false|none|0|0\.0|[☐❌○])$/u.test(text) ? false : UNREAD;
}

const SAVE = /\b(?:neg|negates?|half|halves|partial|disbelief|will|fort|fortitude|ref|reflex|yes)\b|(?:^| )1\/2(?:$| )/;

export function readSave(text: string): Reading<boolean> {
  return SAVE.test(text) || readFlag(text.replace(/ \((?:harmless|object|, )+\)$/, ''));
}

const SAVE_EFFECTS: [RegExp, SavingThrow['effect']][] = [
  [/\b(?:half|halves)\b|(?:^| )1\/2(?:$| )/, 'half'],
  [/\b(?:neg|negates?)\b/, 'negates'],
  [/\bpartial\b/, 'partial'],
  [/\bdisbelief\b/, 'disbelief'],
];

/** The kind of save that a cell such as "Reflex half" names. Of two kinds, or two effects, it takes neither. */
export function readSavingThrow(text: string): SavingThrow | undefined {
  const words = text
    .replace(/\bfort\b/, 'fortitude')
    .replace(/\bref\b/, 'reflex')
    .split(/[^a-z]+/);
  const [type, otherType] = SAVE_TYPES.filter((name) => words.includes(name));
  const [effect, otherEffect] = SAVE_EFFECTS.flatMap(([pattern, name]) => (pattern.test(text) && name) || []);
  const kind = {
    ...(type && !otherType && { type }),
    ...(effect && !otherEffect && { effect }),
    ...(words.includes('harmless') && { harmless: true }),
  };
  return readSave(text) === true && Object.keys(kind).length ? kind : undefined;
}
