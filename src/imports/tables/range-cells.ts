// The cell that says which totals read a row: "7", "01–05", "96-00", "20+".
import { quoted } from '../faults.js';

/** An open end is infinite. */
export interface Span {
  from: number;
  to: number;
  /** The upper end as it was written, if it is all zeros: on percentile dice, "00" is 100. */
  zeros?: string;
}

const MAX_LENGTH = 40;
const NUMBER = String.raw`([-+]?\d{1,6})(?:[.,]0)?`;
const BETWEEN = new RegExp(String.raw`^${NUMBER}(?:(?:-|--(?!\d)|to|\.{2,3}|~)${NUMBER})?$`);
const AT_LEAST = new RegExp(
  String.raw`^(?:>=|≥)${NUMBER}$|^${NUMBER}(?:\+|(?:or|and|&)(?:more|higher|above|over|greater|up))$`,
);
const AT_MOST = new RegExp(`^(?:<=|≤|upto)${NUMBER}$|^${NUMBER}(?:or|and|&)(?:less|lower|below|under|fewer)$`);
const LISTED = /^\d+(?:(?:, ?|,? (?:or|and|&) )\d+)+$/i;
const BEYOND = new RegExp(`^([<>])${NUMBER}$`);

const MONTH = String.raw`(?:jan|feb|fév|m[aä]r|mrz|a[pbv]r|ma[yi]|jun|jul|jui|aug|ago|aoû|sep|o[ck]t|nov|d[eéi][cz]|ene)\p{L}{0,6}\.?`;
const DATES = [
  new RegExp(String.raw`^\d{1,2}[-./ ]{0,2}${MONTH}(?:[-./ ]{1,2}\d{2,4})?$`, 'iu'),
  new RegExp(String.raw`^${MONTH}[-./ ]{1,2}\d{1,4}(?:,? \d{4})?$`, 'iu'),
  /^\d{1,4}([-./])\d{1,2}\1\d{1,4}(?:[ T][\d:. ]+(?:[AP]M|Z)?)?$/,
  /^\d{1,2}(?:\/\d{1,2}|月\d{1,2}日)$/,
  // A date shown as a number counts the days since 1900.
  /^(?:3[6-9]|4\d|5[0-4])\d{3}$/,
];

export const isDate = (cell: string): boolean => cell.length <= MAX_LENGTH && DATES.some((date) => date.test(cell));

/** "1, 2, 3" and "5 or 6" are ranges too, if each number follows the one before. */
function listedSpan(cell: string): Span | undefined {
  if (!LISTED.test(cell)) return undefined;
  const [from = 0, ...others] = cell.split(/\D+/).map(Number);
  return others.every((total, at) => total === from + at + 1) ? { from, to: from + others.length } : undefined;
}

export function readSpan(cell: string): Span | undefined {
  if (cell.length > MAX_LENGTH || /\d\s+\d/.test(cell) || isDate(cell)) return undefined;
  const listed = listedSpan(cell);
  if (listed) return listed;
  const text = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/(?<=^\d{1,3}|[^\d,]\d{1,3}),(?=\d{3}(?![\d,]))/g, '')
    .replace(/^'|\s|[\u200B\u2060]|\.$/g, '');
  const [, from, to = from] = BETWEEN.exec(text) ?? [];
  if (from && to) return { from: Number(from) || 0, to: Number(to) || 0, ...(/^0+$/.test(to) && { zeros: to }) };
  const least = AT_LEAST.exec(text);
  if (least) return { from: Number(least[1] ?? least[2]), to: Infinity };
  const most = AT_MOST.exec(text);
  if (most) return { from: -Infinity, to: Number(most[1] ?? most[2]) };
  const [, sign, bound] = BEYOND.exec(text) ?? [];
  if (!sign) return undefined;
  return sign === '>' ? { from: Number(bound) + 1, to: Infinity } : { from: -Infinity, to: Number(bound) - 1 };
}

/** It ends the sentence "Row 7 …". */
export const unreadableRange = (cell: string): string =>
  `has ${quoted(cell)} as its range: write it like 7, 1-5, 96-00 or 20+.`;

/** A range, or what a spreadsheet made of one. */
export const isRangeLike = (cell: string): boolean =>
  /\p{Nd}/u.test(cell) && (isDate(cell) || readSpan(cell) !== undefined);
