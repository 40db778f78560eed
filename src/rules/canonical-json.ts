// The text that the log's hashes are taken of, so it must never change. Libraries sort and quote each object's keys
// afresh. Entries have the same keys again and again, and remembering them halves the work.

/** A key, and what is written before its value in an object's first field, and in any other. */
interface Field {
  key: string;
  first: string;
  later: string;
}

function fieldOf(key: string): Field {
  const quoted = textOf(key);
  return { key, first: `{${quoted}:`, later: `,${quoted}:` };
}

// Users choose some keys. So there are only so many slots, a newcomer takes one over, and wide objects get none.
const SLOTS = 1021;
const MOST_KEYS = 40;
const MOST_CHARACTERS = 500;

const slots = new Array<{ keys: string[]; fields: Field[] } | undefined>(SLOTS);

export function sortedFields(keys: string[]): Field[] {
  let [slot, characters] = [0, 0];
  for (const key of keys) {
    slot = (31 * slot + key.length + (key.charCodeAt(0) || 0)) % SLOTS;
    characters += key.length;
  }
  const known = slots[slot];
  if (known?.keys.length === keys.length && known.keys.every((key, index) => key === keys[index])) return known.fields;
  const fields = keys.toSorted().map(fieldOf);
  if (keys.length <= MOST_KEYS && characters <= MOST_CHARACTERS) slots[slot] = { keys, fields };
  return fields;
}

function objectText(object: Record<string, unknown>): string {
  let text = '';
  for (const { key, first, later } of sortedFields(Object.keys(object))) {
    const value = textOf(object[key]);
    if (value !== undefined) text += (text ? later : first) + value;
  }
  return text ? `${text}}` : '{}';
}

function arrayText(items: unknown[]): string {
  let text = '';
  for (const item of items) text += (text ? ',' : '[') + (textOf(item) ?? 'null');
  return text ? `${text}]` : '[]';
}

/** Any character but those that JSON is sure to write as they are. */
const MAY_BE_ESCAPED = /[^ !#-[\]-\ud7ff\ue000-\uffff]/;

function textOf(value: unknown): string | undefined {
  if (typeof value === 'string' && !MAY_BE_ESCAPED.test(value)) return `"${value}"`;
  if (typeof value === 'boolean' || Number.isFinite(value)) return `${value}`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const object = value as Record<string, unknown>;
  if (typeof object.toJSON === 'function') return textOf(object.toJSON());
  return Array.isArray(value) ? arrayText(value) : objectText(object);
}

/** RFC 8785: no spaces, keys sorted by UTF-16 code unit, and numbers and strings as JSON.stringify writes them. */
export const canonicalJson = (value: object): string => textOf(value) ?? '';
