const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

const own = (object: Record<string, unknown>, key: string) => (Object.hasOwn(object, key) ? object[key] : undefined);

const shown = (value: unknown) => (isObject(value) ? 'an object' : (JSON.stringify(value)?.slice(0, 200) ?? 'nothing'));

/** Where two JSON values first differ, as `/check/total (14, not 15)`. */
export function firstDifference(recorded: unknown, expected: unknown): string | undefined {
  if (recorded === expected) return undefined;
  if (!isObject(recorded) || !isObject(expected) || Array.isArray(recorded) !== Array.isArray(expected))
    return ` (${shown(recorded)}, not ${shown(expected)})`;
  if (Array.isArray(recorded) && recorded.length === expected.length) {
    for (let index = 0; index < recorded.length; index++) {
      const difference = firstDifference(recorded[index], expected[index]);
      if (difference) return `/${index}${difference}`;
    }
    return undefined;
  }
  let unmatched = 0;
  for (const key in expected) {
    if (expected[key] === undefined) continue;
    unmatched--;
    if (!Object.hasOwn(recorded, key)) return `/${key} (it is missing)`;
    const difference = firstDifference(recorded[key], expected[key]);
    if (difference) return `/${key}${difference}`;
  }
  for (const key in recorded) if (recorded[key] !== undefined) unmatched++;
  if (unmatched === 0) return undefined;
  const extra = Object.keys(recorded).find((key) => recorded[key] !== undefined && own(expected, key) === undefined);
  return `/${extra} (${shown(recorded[extra as string])}, not nothing)`;
}

export function fail(reason: string): never {
  throw new Error(reason);
}

/** `fault` leads up to the place where they differ. */
export function requireSame(recorded: unknown, expected: unknown, fault: string): void {
  const difference = firstDifference(recorded, expected);
  if (difference) fail(fault + difference);
}
