import Fraction from 'fraction.js';
import type { Exact } from '../../engine/breakdown.js';

/** The quotient of two whole numbers; a plain number when it is whole. */
export const ratio = (dividend: number, divisor: number): Exact =>
  dividend % divisor === 0 ? dividend / divisor : new Fraction(dividend, divisor);

/** A multiple of ½. Left to read a double by itself, fraction.js searches for it, slowly. */
export const halves = (value: number): Exact => ratio(2 * value, 2);

export const negated = (value: Exact): Exact => (typeof value === 'number' ? -value : value.neg());
