// A value of a schema, or a change to it, as a person would read it.
import { choiceInWords, inWords, lengthOfTime } from '../words.js';
import { isSame, isValues, type Schema, schemaAt, titleAt } from './schema.js';

export const isEmpty = (value: unknown) =>
  value === undefined || value === null || (typeof value === 'object' && Object.keys(value).length === 0);

function partInWords(schema: Schema, name: string, value: unknown): string {
  if (name === 'secondsLeft') return `${lengthOfTime(Number(value))} left`;
  const field = schemaAt(schema, `/${name}`) ?? {};
  const text = readable(field, value);
  if (name === 'name' || name === 'label') return text;
  const title = schema.properties ? (field.title ?? inWords(name)).toLowerCase() : name;
  if (value === true) return title;
  return `${title} ${isValues(value) ? `(${text})` : text}`;
}

export function readable(schema: Schema, value: unknown): string {
  if (isEmpty(value)) return 'none';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value))
    return value.map((item) => readable(schema.items ?? {}, item)).join(value.some(isValues) ? '; ' : ', ');
  if (!isValues(value)) return schema.enum ? choiceInWords(`${value}`) : `${value}`;
  const { properties = {} } = schema;
  // In the schema's order, since a stored value may have its keys in any. A nought or a "no" that is usual says nothing,
  // and nor do the ids of targets whose names are there.
  const names = Object.keys({ ...properties, ...value }).filter(
    (name) =>
      name !== 'casterIds' && !isEmpty(value[name]) && (value[name] || value[name] !== properties[name]?.default),
  );
  return names.map((name) => partInWords(schema, name, value[name])).join(', ') || 'none';
}

/** An item that stands twice is taken away once. */
const less = (items: unknown[], others: unknown[]) =>
  others.reduce<unknown[]>((left, other) => {
    const index = left.findIndex((item) => isSame(item, other));
    return index < 0 ? left : left.toSpliced(index, 1);
  }, items);

/** "Level: from 9 to 10." */
export function changeInWords(schema: Schema, { path, from, to }: { path: string; from?: unknown; to?: unknown }) {
  const say = (value: unknown) => readable(schemaAt(schema, path) ?? {}, value);
  const title = titleAt(schema, path);
  if (!Array.isArray(from) || !Array.isArray(to)) return `${title}: from ${say(from)} to ${say(to)}.`;
  const parts = Object.entries({ added: less(to, from), removed: less(from, to) })
    .filter(([, items]) => items.length > 0)
    .map(([what, items]) => `${what} ${say(items)}`);
  return `${title}: ${parts.join('; ')}.`;
}
