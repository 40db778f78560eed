// Conditions, and what those that every ruleset knows do.
import { MAX_NAME_LENGTH } from '../../../schemas/build.js';
import { type CommonSheet, type Condition, MAX_SEVERITY } from '../../../schemas/sheet.js';
import type { Component } from '../../../schemas/spell.js';
import { nameKey, sameName } from './names.js';
import { secondsInWords } from './time.js';
import { clipped } from './words.js';

const INCAPACITATING = new Set([
  'coma',
  'stunned',
  'feebleminded',
  'dead',
  'unconscious',
  'asleep',
  'petrified',
  'dazed',
  'nauseated',
]);

const LACKING = new Map<string, readonly Component[]>([
  ['silenced', ['V']],
  ['bound', ['S']],
  ['paralyzed', ['V', 'S', 'M']],
]);

export const ILL_FATED = 'ill-fated';
export const UNHEALING = 'unhealing';

/** What each does, by id. */
export const COMMON_CONDITIONS: Readonly<Record<string, string>> = Object.fromEntries([
  ...Array.from(INCAPACITATING, (id) => [id, `The caster cannot act${id === 'dead' ? ', and nothing heals' : ''}.`]),
  ...Array.from(LACKING, ([id, components]) => [id, `Counts as lacking ${components.join(', ')}.`]),
  [ILL_FATED, 'A natural 20 counts as a 1, wherever high is good.'],
  [UNHEALING, "Rest heals no hit points, and another caster's spell heals half."],
]);

export const hasCondition = (sheet: Pick<CommonSheet, 'conditions'>, id: string): boolean =>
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

/** A condition that adds up, such as years aged. Its label ends with the total; only what is for good is added to. */
export function addedUp(conditions: readonly Condition[], gained: Condition, amount: number): Condition {
  const { id, label = id, secondsLeft } = gained;
  const earlier = secondsLeft ? undefined : conditions.find((other) => sameName(other.id, id) && !other.secondsLeft);
  const severity = Math.min(MAX_SEVERITY, (earlier?.severity ?? 0) + amount);
  const total = `: ${severity}`;
  return { ...gained, label: clipped(label, MAX_NAME_LENGTH - total.length) + total, severity };
}

export function withoutConditions<C extends Condition>(conditions: readonly C[], ids: readonly string[]): readonly C[] {
  const gone = new Set(ids.map(nameKey));
  return conditions.filter(({ id }) => !gone.has(nameKey(id)));
}

/** Why the caster cannot act, if that is so. Of several conditions it names the one that lasts longest. */
export function incapacityOf(sheet: CommonSheet, roundSeconds: number, despite: readonly string[] = []) {
  let worst: Condition | undefined;
  for (const condition of sheet.conditions) {
    const key = nameKey(condition.id);
    if (!INCAPACITATING.has(key) || despite.includes(key)) continue;
    if (!worst || (condition.secondsLeft ?? Infinity) > (worst.secondsLeft ?? Infinity)) worst = condition;
  }
  if (!worst) {
    return sheet.hp && sheet.hp.current <= 0 ? `The caster cannot act at ${sheet.hp.current} hit points.` : undefined;
  }
  const left = worst.secondsLeft ? `has ${secondsInWords(worst.secondsLeft, roundSeconds)} left` : 'has no end';
  return `The caster cannot act with the condition "${nameKey(worst.id)}", which ${left}.`;
}

/** The components that the input says are lacking, and those that conditions take away. */
export function lackingWith({ conditions }: CommonSheet, lacking: readonly Component[]): readonly Component[] {
  let all = lacking;
  for (const { id } of conditions) {
    const taken = LACKING.get(nameKey(id));
    if (taken) all = [...new Set([...all, ...taken])];
  }
  return all;
}
