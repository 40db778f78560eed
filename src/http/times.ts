// Times travel as RFC 3339, and are stored as milliseconds.
import { invalid } from '../rules/problems.js';

/** A zone can carry the last day of the year 9999 into a year that RFC 3339 cannot write. */
const LAST_MS = Date.parse('9999-12-31T23:59:59.999Z');

export function millisecondsOf(time: string | undefined, field: string): number | undefined {
  if (time === undefined) return undefined;
  const ms = Date.parse(time);
  if (Number.isNaN(ms)) invalid(`/${field}`, 'Must be a time such as "2027-01-04T19:30:00Z".');
  return Math.min(ms, LAST_MS);
}

export const timeOf = (ms: number | null | undefined): string | undefined =>
  ms ? new Date(ms).toISOString() : undefined;
