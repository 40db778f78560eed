import type { IncomingHttpHeaders } from 'node:http';
import { Problem } from '../rules/problems.js';

export const etagOf = (seq: number): string => `"${seq}"`;

/** A tag also counts bare, as people type it, and weak, as a compressing proxy passes it on. */
export function requireMatch({ 'if-match': ifMatch }: IncomingHttpHeaders, seq: number): void {
  if (ifMatch === undefined) return;
  const tags = ifMatch.split(',').map((tag) => tag.trim().replace(/^(?:W\/)?"(.*)"$/, '$1'));
  if (tags.includes('*') || tags.includes(String(seq))) return;
  throw new Problem(412, 'precondition-failed', `The caster has changed: his ETag is now ${etagOf(seq)}.`);
}
