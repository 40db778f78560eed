// The differences between two sheets, and applying them forwards (replay) or backwards (undo).

import type { Change } from '../../../schemas/result.js';
import { pointerTo } from '../problems.js';
import { isRecord } from '../validation/children.js';

type Container = Record<string, unknown>;

const isContainer = (value: unknown): value is Container => typeof value === 'object' && value !== null;

const own = (container: Container, key: string): unknown =>
  Object.hasOwn(container, key) ? container[key] : undefined;

function collectInObject(from: Container, to: Container, path: string, changes: Change[]): void {
  // A copy has its keys in the same order, and V8 is slow to find a field by a key in a variable.
  const keys = Object.keys(to);
  const values = Object.values(to);
  let inOrder = 0;
  for (const key in from) {
    const after = keys[inOrder] === key ? values[inOrder++] : own(to, key);
    // Actions share whatever they leave alone, so most of a sheet is skipped here.
    if (from[key] !== after) collect(from[key], after, pointerTo(path, key), changes);
  }
  for (let index = inOrder; index < keys.length; index++) {
    const key = keys[index] as string;
    if (values[index] !== undefined && !Object.hasOwn(from, key))
      changes.push({ path: pointerTo(path, key), to: values[index] });
  }
}

/** A list that grew or shrank is one change; a general diff would report every item after a removal as changed. */
function collect(from: unknown, to: unknown, path: string, changes: Change[]): void {
  if (isRecord(from) && isRecord(to)) collectInObject(from, to, path, changes);
  else if (Array.isArray(from) && Array.isArray(to) && from.length === to.length) {
    for (let index = 0; index < from.length; index++)
      if (from[index] !== to[index]) collect(from[index], to[index], `${path}/${index}`, changes);
  } else changes.push({ path, from, to });
}

/** Sorted by path, since a replay meets the same sheet with its keys in another order. */
export function changesBetween<T extends object>(from: T, to: T): Change[] {
  const changes: Change[] = [];
  collect(from, to, '', changes);
  return changes.length > 1 ? changes.sort((a, b) => (a.path < b.path ? -1 : 1)) : changes;
}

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
