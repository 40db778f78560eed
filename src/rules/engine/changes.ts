// The differences between two sheets, and applying them forwards (replay) or backwards (undo).

import type { Change } from '../../../schemas/result.js';
import { pointerTo } from '../problems.js';

type Container = Record<string, unknown>;

const isContainer = (value: unknown): value is Container => typeof value === 'object' && value !== null;

const own = (container: Container, key: string): unknown =>
  Object.hasOwn(container, key) ? container[key] : undefined;

/** A list that grew or shrank is one change; a general diff would report every item after a removal as changed. */
function sameOutline(from: Container, to: Container): boolean {
  return Array.isArray(from) ? Array.isArray(to) && from.length === to.length : !Array.isArray(to);
}

function collect(from: Container, to: Container, path: string, changes: Change[]): Change[] {
  for (const key in from) {
    const before = from[key];
    // Actions share whatever they leave alone, so most of a sheet is skipped here.
    if (before === to[key]) continue;
    const after = own(to, key);
    if (isContainer(before) && isContainer(after) && sameOutline(before, after)) {
      collect(before, after, pointerTo(path, key), changes);
    } else changes.push({ path: pointerTo(path, key), from: before, to: after });
  }
  for (const key in to) {
    if (to[key] !== from[key] && to[key] !== undefined && !Object.hasOwn(from, key))
      changes.push({ path: pointerTo(path, key), to: to[key] });
  }
  return changes;
}

/** Sorted by path, since a replay meets the same sheet with its keys in another order. */
export const changesBetween = <T extends object>(from: T, to: T): Change[] =>
  collect(from as Container, to as Container, '', []).sort((a, b) => (a.path < b.path ? -1 : 1));

/** A copy with another value at a path. */
export function replaced(container: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  if (!isContainer(container)) throw new RangeError(`A change leads through "${key}", which is not there.`);
  const child = replaced(own(container, key), rest, value);
  if (Array.isArray(container)) return container.with(Number(key), child);
  const copy = { ...container, [key]: child };
  if (child === undefined) delete copy[key];
  return copy;
}

const keysOf = (path: string) =>
  path
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));

export const valueAt = (document: object, path: string): unknown =>
  keysOf(path).reduce<unknown>((value, key) => (isContainer(value) ? own(value, key) : undefined), document);

export const applyChanges = <T extends object>(sheet: T, changes: readonly Change[]): T =>
  changes.reduce((changed, { path, to }) => replaced(changed, keysOf(path), to) as T, sheet);

export const reversed = (changes: readonly Change[]): Change[] =>
  changes.map(({ path, from, to }) => ({ path, from: to, to: from }));
