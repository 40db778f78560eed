// Casting times, ranges and durations: "3 segments", "60 yds. + 10 yds./level", "1 round/level (D)".
import type { Scale, Spell } from '../../../schemas/spell.js';
import { PER_LEVEL, type Reading, splitCap, UNREAD } from './cell-text.js';

interface Term {
  amount: number;
  unit?: string;
  /** Present when the amount grows with caster level. */
  step?: { every: number; after: number };
}

const SPELLINGS = Object.entries({
  feet: "feet foot ft '",
  yards: 'yards yard yds yd',
  miles: 'miles mile mi',
  segments: 'segments segment segs seg',
  actions: 'actions action',
  rounds: 'rounds round rds rd rnds rnd r',
  turns: 'turns turn t',
  minutes: 'minutes minute mins min',
  hours: 'hours hour hrs hr h',
  days: 'days day',
  weeks: 'weeks week wks wk',
  months: 'months month',
});
const UNITS = new Map(SPELLINGS.flatMap(([unit, words]) => words.split(' ').map((word) => [word, unit] as const)));

export const unitOf = (word: string): string | undefined => UNITS.get(word);

/** Families of units that convert exactly. */
const SIZES: Record<string, number>[] = [
  { feet: 1, yards: 3, miles: 5280 },
  { minutes: 1, turns: 10, hours: 60, days: 1440, weeks: 10_080, months: 43_200 },
  // A round's length differs by edition, but where there are turns, ten rounds make one.
  { rounds: 1, turns: 10 },
  { segments: 1 },
  { actions: 1 },
];

const AMOUNT = String.raw`(\d{1,3}(?:,\d{3})+|\d{1,6}(?:\.\d{1,2})?|(?:\d{1,3} )?[1-3]/[2-4])`;
const TERM = new RegExp(String.raw`^${AMOUNT}(?:[ -]?([a-z']+)\.?)?(${PER_LEVEL})?\.?$`);

function amountOf(text: string): number {
  const [, whole = 0, top, bottom] = /^(?:(\d+) )?(\d)\/(\d)$/.exec(text) ?? [];
  return top ? Number(whole) + Number(top) / Number(bottom) : Number(text.replaceAll(',', ''));
}

function termOf(text: string): Term | undefined {
  const [, amount, word, scales, every = 1, after = 0] = TERM.exec(text.trim()) ?? [];
  const unit = word && UNITS.get(word);
  if (!amount || (word && !unit)) return undefined;
  return { amount: amountOf(amount), unit, step: scales ? { every: Number(every), after: Number(after) } : undefined };
}

/** The terms in the largest of `allowed` that keeps them whole and is no larger than any unit that they name. */
function inOneUnit<Unit extends string>(terms: Term[], allowed: readonly Unit[]) {
  // "2 rounds + 1/level" names its unit once.
  const named = terms.map((term) => term.unit ?? terms[0]?.unit ?? '');
  const sizes = SIZES.find((family) => named.every((unit) => unit in family)) ?? {};
  const smallest = Math.min(...named.map((unit) => sizes[unit] ?? 0));
  for (const unit of allowed.toReversed()) {
    const size = sizes[unit] ?? Infinity;
    if (size > smallest || (unit === 'turns' && !named.includes(unit))) continue;
    const amounts = terms.map(({ amount }, index) => (amount * (sizes[named[index] ?? ''] ?? 0)) / size);
    if (amounts.every(Number.isInteger)) return { unit, amounts };
  }
  return undefined;
}

/** At most one fixed amount, one that grows with level, and a cap. */
function scaleOf<Unit extends string>(text: string, allowed: readonly Unit[]): Reading<Scale & { unit: Unit }> {
  const [sum, cap] = splitCap(text.replace(/^up to /, '').replace(/[’′]/g, "'"));
  const written = sum.split(/\+| plus /).map(termOf);
  const fixed = written.filter((term) => term && !term.step);
  const growing = written.filter((term) => term?.step);
  const most = cap === undefined ? undefined : termOf(cap);
  if (written.includes(undefined) || fixed.length > 1 || growing.length > 1) return UNREAD;
  if (cap !== undefined && (!most?.unit || most.step)) return UNREAD;
  const terms = [...written, most].filter((term) => term !== undefined);
  const common = inOneUnit(terms, allowed);
  if (!common) return UNREAD;
  const amount = (term: Term | undefined) => (term && common.amounts[terms.indexOf(term)]) ?? 0;
  const step = growing[0]?.step ?? { every: 1, after: 0 };
  return {
    base: amount(fixed[0]),
    plus: amount(growing[0]),
    ...step,
    ...(most && { max: amount(most) }),
    unit: common.unit,
  };
}

const RANGE_BANDS = new Map([
  ['close', '25 ft + 5 ft/2 levels'],
  ['medium', '100 ft + 10 ft/level'],
  ['long', '400 ft + 40 ft/level'],
]);
const NO_RANGE =
  /^(?:(?:touch|personal|self|caster|none|0(?: ?(?:ft|feet|yds?|yards)\.?)?)(?: ?\([^()]*\))?(?: or | and |\/|, |$))+$/;

export function readRange(text: string): Reading<Spell['range']> {
  if (NO_RANGE.test(text)) return undefined;
  const spelledOut = /^(?:close|short|medium|long) ?\((.*)\)$/.exec(text)?.[1];
  return scaleOf(spelledOut ?? RANGE_BANDS.get(text) ?? text, ['feet', 'yards', 'miles']);
}

const NO_DURATION =
  /^(?:inst(?:\.|ant|antaneous)?|perm(?:\.|anent)?|none|0)(?: \(permanent\)|,? \(?until [a-z ]+\)?)?$/;
const ENDS_EARLY = /,? or (?:less|until [a-z ]+(?:, whichever comes first)?)$/;
const DURATION_UNITS = ['rounds', 'minutes', 'turns', 'hours', 'days'] as const;
const DICE_TERM = /(?:^|\+ ?)([1-9]\d?d[1-9]\d{0,2}(?: ?[-+] ?\d{1,3})?) ?([a-z]+)\.?(?= ?\+|$)/;

/** A spell that may end early has its longest time, as in the built-in lists. */
export function readDuration(text: string): Reading<Spell['duration']> {
  if (NO_DURATION.test(text)) return undefined;
  const sum = text.replace(ENDS_EARLY, '').replace('full round', 'round');
  const [written, dice, word = ''] = DICE_TERM.exec(sum) ?? [];
  if (!written) return scaleOf(sum, DURATION_UNITS);
  // The dice are in the scale's own unit, or the cell is unread.
  const unit = DURATION_UNITS.find((name) => name === UNITS.get(word));
  const scale = unit && scaleOf(sum.replace(written, '').replace(/^ ?\+/, '').trim() || `0 ${unit}`, [unit]);
  return typeof scale === 'object' ? { ...scale, dice: dice?.replaceAll(' ', '') } : UNREAD;
}

/** Swift, immediate and free actions are shorter than any unit, and stay unread. */
export function readCastingTime(text: string): Reading<Spell['castingTime']> {
  const time = text
    .replace(/\b(?:standard|std\.?)(?: action)?/, 'action')
    .replace(/\bfull[- ]round(?: action)?/, 'round')
    .replace(/^(?=action$|round$)/, '1 ');
  const term = termOf(time);
  const common = term && !term.step && inOneUnit([term], ['segments', 'actions', 'rounds', 'minutes', 'hours']);
  return common ? { value: common.amounts[0] ?? 0, unit: common.unit } : UNREAD;
}
