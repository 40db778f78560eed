import { invalid } from './problems.js';

/** Far deeper than any shape, and far short of the call stack's end. */
const MAX_DEPTH = 100;

function copyOfObject(value: Record<string, unknown>, depth: number): unknown {
  if (typeof value.toJSON === 'function') return copy(value.toJSON(), depth);
  const made: Record<string, unknown> = {};
  for (const key in value) {
    // biome-ignore lint/suspicious/noPrototypeBuiltins: in this loop V8 answers it for nothing, unlike `Object.hasOwn`
    if (!Object.prototype.hasOwnProperty.call(value, key)) continue;
    // The service refuses this key too: assigning it would replace the copy's prototype.
    if (key === '__proto__') invalid('', 'No field may be named "__proto__".');
    const given = value[key];
    const field = typeof given === 'string' ? given : copy(given, depth);
    if (field !== undefined) made[key] = field;
  }
  return made;
}

function copyOfList(list: unknown[], depth: number): unknown[] {
  const made = [...list];
  for (let index = 0; index < made.length; index++) {
    if (typeof made[index] !== 'string') made[index] = copy(made[index], depth) ?? null;
  }
  return made;
}

function copy(value: unknown, depth: number): unknown {
  if (typeof value !== 'object' || value === null) return value === 0 ? 0 : value;
  if (depth > MAX_DEPTH) invalid('', `The body is nested more than ${MAX_DEPTH} deep, or holds itself.`);
  return Array.isArray(value)
    ? copyOfList(value, depth + 1)
    : copyOfObject(value as Record<string, unknown>, depth + 1);
}

/** A deep copy, as JSON would carry it: no `undefined` member and no −0. Unlike JSON, it leaves NaN to be refused by name. */
export const copyAsJson = <Value>(value: Value): Value => copy(value, 0) as Value;
