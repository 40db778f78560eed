// An undo may take something from under a later entry that still stands. That entry's changes are then made anew.
import type { Change } from '../../schemas/result.js';
import { applyChanges, changesBetween, valueAt } from '../rules/engine/changes.js';
import { tidy } from '../rules/engine/exact.js';

/** What becomes of a number that now starts from elsewhere. */
type Merge = (now: number, from: number, to: number) => number;

/** Points that were spent are spent all the same. */
export const bySameAmount: Merge = (now, from, to) => tidy(now + to - from);

/** A number that someone typed stays as typed. */
export const asTyped: Merge = (_now, _from, to) => to;

/** Gives nothing if a change would start from another value than it did, unless that is a number to `merge`. */
export function carriedOver<Value extends object>(value: Value, changes: readonly Change[], merge?: Merge) {
  const carried: Change[] = [];
  for (const { path, from, to } of changes) {
    const now = valueAt(value, path);
    const parent = valueAt(value, path.slice(0, path.lastIndexOf('/')));
    if (parent && typeof parent === 'object' && changesBetween([now], [from]).length === 0) carried.push({ path, to });
    else if (merge && typeof now === 'number' && typeof from === 'number' && typeof to === 'number')
      carried.push({ path, to: merge(now, from, to) });
    else return undefined;
  }
  return applyChanges(value, carried);
}
