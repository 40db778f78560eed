import type { IncomingHttpHeaders } from 'node:http';
import { preconditionFailed } from '../rules/problems.js';

export const etagOf = (seq: number): string => `"${seq}"`;

/** A tag also counts bare, as people type it, and as compressing proxies pass it on: `W/"1"`, `"1-gzip"`. */
const TAG = /^(?:W\/)?"?(\d+)(?:-[a-z]+)?"?$/;

/** `seq` is the ETag of `what`, which is left out for a write to something that has none. */
export function requireMatch({ 'if-match': ifMatch }: IncomingHttpHeaders, seq?: number, what?: string): void {
  if (ifMatch === undefined) return;
  const tags = ifMatch.split(',').map((tag) => tag.trim());
  if (tags.some((tag) => tag === '*' || (seq !== undefined && TAG.exec(tag)?.[1] === String(seq)))) return;
  if (seq === undefined) throw preconditionFailed('This has no ETag, so no If-Match can hold. Leave the header out.');
  throw preconditionFailed(`${what} has changed: the ETag is now ${etagOf(seq)}.`);
}
