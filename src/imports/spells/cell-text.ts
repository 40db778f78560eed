// What every reader of a stat-line cell starts from.

/** The cell says something, but not something that a spell's shape can hold exactly. */
export const UNREAD = Symbol('unread');

/** `undefined` is a cell that properly has no value, such as a range of "Touch". */
export type Reading<Value> = Value | undefined | typeof UNREAD;

const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NUMBER_WORD = new RegExp(String.raw`\b(?:${NUMBER_WORDS.join('|')})\b`, 'g');
const BLANK = /^(?:-*|n\/?a|null|nil)$/;
const REMARK = / ?(?:\(d\)|[;,] ?see (?:text|below)|\(see (?:text|below|desc\.?|description)\))/g;

/** Lower case, plain spaces and dashes, digits for number words, and no "(D)" or "; see text" after a value. */
export function plain(cell: string): string {
  const text = cell
    .replace(/[¼½¾]/g, ' $&')
    .replace(/[¼½¾！-～]/g, (character) => character.normalize('NFKC'))
    .toLowerCase()
    .replaceAll('⁄', '/')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/\s+/g, ' ')
    .replace(NUMBER_WORD, (word) => String(NUMBER_WORDS.indexOf(word) + 1))
    .trim();
  return text.replace(REMARK, '').trim() || text;
}

/** Components and levels may run long with materials and classes. */
export const MAX_LIST = 1000;

export const listText = (cell: string): string => (cell.length > MAX_LIST ? '?' : plain(cell));

export const isBlank = (text: string): boolean => BLANK.test(text);

/** Without what stands in round or square brackets, which may be nested once. */
export const withoutBrackets = (text: string): string =>
  text.replace(/\((?:[^()]|\([^()]*\))*\)|\[[^[\]]*\]/g, ' ').trim();

/** "/level", " per 2 caster levels", "/level above 5th". It captures the step and the levels that do not count. */
export const PER_LEVEL = String.raw`(?: ?/ ?| per | (?:for )?(?:every|each) )(?:(\d{1,2}) ?)?(?:caster )?(?:levels?|lvls?|lev|lv|cl)\.?(?: of (?:the )?caster)?(?: (?:above|after|beyond|over|past) (\d{1,2})(?:st|nd|rd|th)?)?`;

const CAP = /^(.*?)[ ,;]*\(?(?:to a |up to a )?\bmax(?:imum)?[.:]? ?(?:of )?([^()]+)\)?$/;

/** "1d6/level (max 10d6)" is "1d6/level" and "10d6". */
export function splitCap(text: string): [amount: string, cap: string | undefined] {
  const [, amount = text, cap] = CAP.exec(text) ?? [];
  return [amount, cap?.trim()];
}
