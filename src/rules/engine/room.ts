// Keeps each list of a sheet within the bound that its schema gives, so that no rule has to.
import { keywordsOf, type TObject } from '../../../schemas/build.js';
import type { CommonSheet, Condition, StandingModifier } from '../../../schemas/sheet.js';
import { refuse } from '../problems.js';
import type { Aftermath } from './aftermath.js';
import { nameKey } from './names.js';
import type { Ruleset } from './ruleset.js';
import { counted, inWords } from './words.js';

/** How many items each list or dictionary of a sheet holds. */
export type Bounds = ReadonlyMap<string, number>;

type Fields = Record<string, object | undefined>;

export const boundsOf = (sheet: TObject): Bounds =>
  new Map(
    Object.entries(keywordsOf(sheet).properties ?? {}).flatMap(([field, { maxItems, maxProperties, uniqueItems }]) => {
      const most = maxItems ?? maxProperties;
      return typeof most === 'number' && !uniqueItems ? [[field, most] as const] : [];
    }),
  );

function sizeOf(sheet: object, field: string): number {
  const list = (sheet as Fields)[field];
  if (Array.isArray(list)) return list.length;
  return list ? Object.keys(list).length : 0;
}

export const roomIn = ({ bounds }: Ruleset, sheet: object, field: string): number =>
  (bounds.get(field) ?? 0) - sizeOf(sheet, field);

const refuseFull = (field: string, most: number, size: number) =>
  refuse(
    'sheet-full',
    `The sheet's list "${inWords(field)}" holds at most ${most} items, and would have ${size}. Remove some first.`,
    { field: `sheet.${field}` },
  );

/** Refuses, before any die, an action that might add more to a list than it has room for. */
export function requireRoom(bounds: Bounds, sheet: CommonSheet, adds: Readonly<Record<string, number | undefined>>) {
  for (const field in adds) {
    const most = bounds.get(field) ?? Infinity;
    const size = sizeOf(sheet, field) + (adds[field] ?? 0);
    if (size > most) refuseFull(field, most, size);
  }
}

type Worth = (item: never, ruleset: Ruleset) => number;

const timeLeft = ({ secondsLeft = Number.MAX_SAFE_INTEGER }: { secondsLeft?: number }) => secondsLeft;

/**
 * The engine's own lists never refuse a cast: the item that is worth least makes way. That is never one that matters
 * while one that does not is there, or a player could flood a curse off the sheet.
 */
const WORTH: Record<string, Worth | undefined> = {
  active: timeLeft,
  counters: timeLeft,
  forgotten: timeLeft,
  pendingSaves: timeLeft,
  modifiers: ({ value, spell, school, component }: StandingModifier) =>
    (spell ?? school ?? component) ? 0 : Math.abs(value),
  conditions: (condition: Condition, { knownConditions }) =>
    knownConditions.has(nameKey(condition.id)) ? timeLeft(condition) : 0,
};

/** Earlier items make way for new ones; of two that are worth the same, the later does. */
function withoutLeastWorth(
  list: never[],
  before: ReadonlySet<unknown>,
  excess: number,
  worth: (item: never) => number,
) {
  const ranked = list
    .map((item, index) => ({ index, isNew: Number(!before.has(item)), worth: worth(item) }))
    .sort((a, b) => a.isNew - b.isNew || a.worth - b.worth || b.index - a.index);
  const dropped = new Set(ranked.slice(0, excess).map(({ index }) => index));
  return list.filter((_, index) => !dropped.has(index));
}

/** An action that rolled nothing can still be refused. After a roll, a list is cut to its bound, and the result says so. */
export function keepWithin(aftermath: Aftermath<CommonSheet>, before: CommonSheet, mayRefuse: boolean): void {
  const { ruleset } = aftermath;
  const sheet = aftermath.sheet as unknown as Fields;
  const overfull: string[] = [];
  for (const field in sheet) {
    const list = sheet[field];
    if (typeof list !== 'object' || (Array.isArray(list) && list.length <= 1)) continue;
    const most = list !== (before as unknown as Fields)[field] && ruleset.bounds.get(field);
    if (most && sizeOf(sheet, field) > most) overfull.push(field);
  }
  if (overfull.length === 0) return;
  for (const field of overfull.sort()) {
    const most = ruleset.bounds.get(field) ?? 0;
    const earlier = (before as unknown as Fields)[field];
    const list = sheet[field] ?? [];
    const excess = sizeOf(sheet, field) - most;
    const worth = WORTH[field];
    if (mayRefuse && !worth) refuseFull(field, most, most + excess);
    if (!Array.isArray(list)) {
      // By name, since a replay meets the keys in another order.
      const isNew = (key: string) => Number(!Object.hasOwn(earlier ?? {}, key));
      const entries = Object.entries(list).sort(([a], [b]) => isNew(a) - isNew(b) || (a < b ? -1 : 1));
      sheet[field] = Object.fromEntries(entries.slice(0, most));
    } else if (worth) {
      const kept = new Set(earlier as unknown[]);
      sheet[field] = withoutLeastWorth(list as never[], kept, excess, (item) => worth(item, ruleset));
    } else sheet[field] = list.slice(0, most);
    const what = worth ? `${counted(excess, 'item')} made way` : `${counted(excess, 'new item')} could not be kept`;
    aftermath.effect(worth ? 'made-room' : 'sheet-full', `"${field}" is full, so ${what}.`, excess);
  }
}
