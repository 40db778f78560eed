// The half of an audit that needs nothing but one entry's text, and so can be done ahead of the rest, on another thread.
import { Readable } from 'node:stream';
import secureJson from 'secure-json-parse';
import { canonicalJson } from '../../rules/canonical-json.js';
import { sha256 } from '../digest.js';

export interface HashedText {
  /** The entry without `hash` and `undoneBy`. */
  json: string;
  /** The hash that its content has, and the one that its text gives. */
  hash: string;
  claimedHash?: unknown;
  /** Why the text is no entry. */
  unreadable?: string;
}

export const entryLine = (json: string, hash: string): string => `${json.slice(0, -1)},"hash":"${hash}"}`;

export function hashText(text: string): HashedText {
  try {
    const { hash: claimedHash, undoneBy, ...entry } = secureJson.parse(text);
    const json = canonicalJson(entry);
    // The order of its keys is kept, and nothing else that the hash does not cover, such as a key that is given twice.
    const isCanonical = text.startsWith(json.slice(0, -1));
    return { json: isCanonical ? json : JSON.stringify(entry), hash: sha256(json), claimedHash };
  } catch (error) {
    return { json: '', hash: '', unreadable: (error as Error).message };
  }
}

/** Begins the work on the next items while the caller is busy with this one. */
export const workingAhead = <Item, Result>(
  items: AsyncIterable<Item>,
  work: (item: Item) => Result | Promise<Result>,
): AsyncIterable<Result> => Readable.from(items, { highWaterMark: 1 }).map(work, { concurrency: 2 });
