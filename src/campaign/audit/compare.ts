/** Wording may improve from one release to the next; numbers and ids may not. */
const WORDING = new Set(['summary', 'label', 'text', 'choices']);

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

const changesWording = (path: unknown) =>
  typeof path === 'string' && WORDING.has(path.slice(path.lastIndexOf('/') + 1));

/** Where two results first differ in more than wording, as `/check/total (14, not 15)`. */
export function firstDifference(recorded: unknown, replayed: unknown): string | undefined {
  if (recorded === replayed) return undefined;
  if (!isObject(recorded) || !isObject(replayed) || Array.isArray(recorded) !== Array.isArray(replayed)) {
    const shown = (value: unknown) => (isObject(value) ? 'an object' : (JSON.stringify(value) ?? 'nothing'));
    return ` (${shown(recorded)}, not ${shown(replayed)})`;
  }
  if (recorded.path === replayed.path && changesWording(recorded.path)) return undefined;
  for (const key in recorded) {
    const difference = !WORDING.has(key) && firstDifference(recorded[key], replayed[key]);
    if (difference) return `/${key}${difference}`;
  }
  for (const key in replayed) {
    if (!Object.hasOwn(recorded, key) && replayed[key] !== undefined && !WORDING.has(key))
      return `/${key} (it is missing)`;
  }
  return undefined;
}
