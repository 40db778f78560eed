// An undo may take something from under a later entry that still stands. That entry's changes are then made anew.
import type { Change } from '../../schemas/result.js';
import { type CommonSheet, MIN_HP } from '../../schemas/sheet.js';
import { applyChanges, changesBetween, valueAt } from '../rules/engine/changes.js';
import { tidy } from '../rules/engine/exact.js';

/** What becomes of a number that now starts from elsewhere. */
type Merge = (now: number, from: number, to: number) => number;

/** Points that were spent or lost are spent or lost all the same. */
export const bySameAmount: Merge = (now, from, to) => tidy(now + to - from);

/** A number that someone typed stays as typed. */
export const asTyped: Merge = (_now, _from, to) => to;

/** Nothing, if a change began from something other than a number that is no longer there. */
export function carriedOver<Value extends object>(value: Value, changes: readonly Change[], merge: Merge) {
  const carried: Change[] = [];
  for (const { path, from, to } of changes) {
    const now = valueAt(value, path);
    const parent = valueAt(value, path.slice(0, path.lastIndexOf('/')));
    if (typeof now === 'number' && typeof from === 'number' && typeof to === 'number')
      carried.push({ path, to: now === from ? to : merge(now, from, to) });
    else if (parent && typeof parent === 'object' && changesBetween([now], [from]).length === 0)
      carried.push({ path, to });
    else return undefined;
  }
  return applyChanges(value, carried);
}

export function withinHitPoints(sheet: CommonSheet): CommonSheet {
  const { hp } = sheet;
  return hp ? { ...sheet, hp: { ...hp, current: Math.max(MIN_HP, Math.min(hp.max, hp.current)) } } : sheet;
}
