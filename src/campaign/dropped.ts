// An edit replaces a list whole, so a tool that sends one class or spell drops the others. The summary says which.
import { nameKey } from '../rules/engine/names.js';
import { isRecord } from '../rules/validation/children.js';

function nameOf(item: unknown): string | undefined {
  const name = isRecord(item) ? (item.name ?? item.class ?? item.label ?? item.id) : item;
  return typeof name === 'string' ? name : undefined;
}

/** The names of the items that a sheet's lists held, and hold no longer. */
export function droppedNames(before: unknown, after: unknown): string[] {
  if (Array.isArray(before)) {
    const namesIn = (list: unknown) => (Array.isArray(list) ? list.flatMap((item) => nameOf(item) ?? []) : []);
    const kept = new Set(namesIn(after).map(nameKey));
    return namesIn(before).filter((name) => !kept.has(nameKey(name)));
  }
  if (!isRecord(before)) return [];
  const now = isRecord(after) ? after : {};
  return Object.keys(before)
    .sort()
    .flatMap((key) => droppedNames(before[key], now[key]));
}
