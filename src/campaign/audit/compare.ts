const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

const shown = (value: unknown) => (isObject(value) ? 'an object' : (JSON.stringify(value)?.slice(0, 200) ?? 'nothing'));

/** Where two JSON values first differ, as `/check/total (14, not 15)`. */
export function firstDifference(recorded: unknown, expected: unknown): string | undefined {
  if (recorded === expected) return undefined;
  if (!isObject(recorded) || !isObject(expected) || Array.isArray(recorded) !== Array.isArray(expected))
    return ` (${shown(recorded)}, not ${shown(expected)})`;
  for (const key in recorded) {
    const difference = firstDifference(recorded[key], Object.hasOwn(expected, key) ? expected[key] : undefined);
    if (difference) return `/${key}${difference}`;
  }
  for (const key in expected) {
    if (!Object.hasOwn(recorded, key) && expected[key] !== undefined) return `/${key} (it is missing)`;
  }
  return undefined;
}

export function fail(reason: string): never {
  throw new Error(reason);
}

/** `fault` leads up to the place where they differ. */
export function requireSame(recorded: unknown, expected: unknown, fault: string): void {
  const difference = firstDifference(recorded, expected);
  if (difference) fail(fault + difference);
}
