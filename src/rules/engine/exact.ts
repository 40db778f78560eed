// The remedy for float error: a double is read to nine decimal places.
import Fraction from 'fraction.js';
import { remembering } from './remembering.js';

/** A whole number, a decimal, or a fraction. */
export type Exact = number | Fraction;

const PLACES = 9;
const UNITS = 10 ** PLACES;

/** 350.1 − 300 is 50.1, and three levels at a third each are 1. Halves, quarters and so on need no rounding. */
export const tidy = (value: number): number =>
  Number.isInteger(value * 2 ** PLACES) ? value : Number(value.toFixed(PLACES));

/** Left to read a double by itself, fraction.js searches for it, slowly. */
export function toFraction(value: Exact, divisor = 1): Fraction {
  if (!Number.isInteger(divisor)) return toFraction(value).div(toFraction(divisor));
  if (typeof value !== 'number') return divisor === 1 ? value : value.div(divisor);
  if (Number.isInteger(value)) return new Fraction(value, divisor);
  const units = Number.isInteger(4 * value) ? 4 : UNITS;
  return new Fraction(Math.round(value * units), units * divisor);
}

/** Reads text such as "7/15". */
export const readFraction = remembering(100_000, (text) => new Fraction(text));

/** Whether nine places hold it. */
export const isDecimal = ({ d }: Fraction): boolean => BigInt(UNITS) % d === 0n;
