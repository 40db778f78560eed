import { type CommonSheet, type Condition, type HitPoints, MIN_HP } from '../../../schemas/sheet.js';
import { invalid, refuse } from '../problems.js';
import { nameKey, sameName } from './names.js';

const INCAPACITATING = new Set(['coma', 'stunned', 'feebleminded', 'dead']);

export const hasCondition = (sheet: CommonSheet, id: string): boolean =>
  sheet.conditions.some((condition) => sameName(condition.id, id));

/** Gaining a condition that is already there keeps the longer one. */
export function withConditions<C extends Condition>(conditions: readonly C[], gains: readonly C[]): readonly C[] {
  const all = [...conditions];
  const places = new Map(conditions.map(({ id }, place) => [nameKey(id), place] as const).reverse());
  for (const gained of gains) {
    const key = nameKey(gained.id);
    const place = places.get(key) ?? all.length;
    const present = all[place];
    places.set(key, place);
    if (!present || (gained.secondsLeft ?? Infinity) >= (present.secondsLeft ?? Infinity)) all[place] = gained;
  }
  return all;
}

export const withCondition = <C extends Condition>(conditions: readonly C[], gained: C) =>
  withConditions(conditions, [gained]);

export function withoutConditions<C extends Condition>(conditions: readonly C[], ids: readonly string[]): readonly C[] {
  const gone = new Set(ids.map(nameKey));
  return conditions.filter(({ id }) => !gone.has(nameKey(id)));
}

/** Counts down whatever has `secondsLeft`, and drops it at 0. */
export function countedDown<Timed extends { secondsLeft?: number }>(items: readonly Timed[], seconds: number): Timed[] {
  return items.flatMap((item) => {
    if (item.secondsLeft === undefined) return [item];
    return item.secondsLeft > seconds ? [{ ...item, secondsLeft: item.secondsLeft - seconds }] : [];
  });
}

export function requireAble(sheet: CommonSheet, despite: readonly string[] = []): void {
  for (const { id } of sheet.conditions) {
    const key = nameKey(id);
    if (INCAPACITATING.has(key) && !despite.includes(key)) {
      refuse('incapacitated', `The caster cannot act with the condition "${key}".`);
    }
  }
  if (sheet.hp && sheet.hp.current <= 0) {
    refuse('incapacitated', `The caster cannot act at ${sheet.hp.current} hit points.`);
  }
}

/** Damage takes temporary points first, and stops at −10. */
export function damaged<Hp extends HitPoints>(hp: Hp, damage: number): Hp {
  const absorbed = Math.min(hp.temporary ?? 0, damage);
  const current = Math.max(MIN_HP, hp.current - (damage - absorbed));
  return hp.temporary ? { ...hp, current, temporary: hp.temporary - absorbed } : { ...hp, current };
}

export const healed = <Hp extends HitPoints>(hp: Hp, healing: number): Hp => ({
  ...hp,
  current: Math.min(hp.max, hp.current + healing),
});

/** Fills in `current`, in place, as validation fills in other defaults. */
export function completeHitPoints(hp: HitPoints): void {
  hp.current ??= hp.max;
  if (hp.current > hp.max) invalid('/hp/current', `Must be at most hp.max (${hp.max}); got ${hp.current}.`);
}
