import type Fraction from 'fraction.js';
import type { Breakdown, Pool, Term } from '../../../schemas/result.js';
import { type Exact, readFraction, toFraction } from './exact.js';

/** A term that is 0, or whose rule does not apply, is written as a falsy value and left out. */
export type MaybeTerm = Term | false | undefined;

export const fractionText = ({ s, n, d }: Fraction): string => `${s * n}/${d}`;

/** A third has no exact double, so a quotient is given as its value and its divisor. */
export function term(id: string, label: string, value: Exact, divisor = 1): Term | undefined {
  if (typeof value === 'number' && (divisor === 1 ? Number.isInteger(value) : value % divisor === 0))
    return value === 0 ? undefined : { id, label, value: value / divisor };
  if (!value || (typeof value !== 'object' && !Number.isFinite(value)))
    throw new TypeError(`The value of the term "${id}" is ${value}, and not a number.`);
  const exact = toFraction(value, divisor);
  if (exact.d === 1n) return term(id, label, exact.valueOf());
  return { id, label, value: approximate(exact), fraction: fractionText(exact) };
}

const LARGEST_DENOMINATOR = 2n ** 512n;

/** The double for a fraction, also when its numerator or denominator is too large to be one. */
export function approximate({ s, n, d }: Fraction): number {
  if (d < LARGEST_DENOMINATOR) return Number(s) * (Number(n) / Number(d));
  const excess = BigInt(d.toString(2).length - 512);
  return Number(s) * (Number(n >> excess) / Number(d >> excess));
}

export function breakdown(candidates: readonly MaybeTerm[]): Breakdown {
  const terms: Term[] = [];
  let whole = 0;
  let rest: Fraction | undefined;
  for (const candidate of candidates) {
    if (!candidate) continue;
    terms.push(candidate);
    if (candidate.fraction === undefined) whole += candidate.value;
    else rest = rest ? rest.add(readFraction(candidate.fraction)) : readFraction(candidate.fraction);
  }
  if (!rest) return { total: whole, terms };
  const total = whole === 0 ? rest : rest.add(whole);
  if (total.d === 1n) return { total: total.valueOf(), terms };
  return { total: approximate(total), fraction: fractionText(total), terms };
}

/** A breakdown with one reason. */
export const single = (id: string, label: string, value: Exact): Breakdown => breakdown([term(id, label, value)]);

export const exactTotal = ({ total, fraction }: Breakdown): Fraction =>
  fraction ? readFraction(fraction) : toFraction(total);

/** A pool that is stored as what is spent, and does not go below 0. */
export const poolLess = (max: Breakdown, spent: number): Required<Pool> => ({
  current: Math.max(0, max.total - spent),
  max,
});
