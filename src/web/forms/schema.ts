// The part of JSON Schema that the service's descriptions use, and what the app asks of it.
import { inWords } from '../words.js';

export type Values = Record<string, unknown>;
export type Properties = Record<string, Schema>;

export interface Schema {
  type?: string | string[];
  title?: string;
  description?: string;
  default?: unknown;
  enum?: (string | number)[];
  minimum?: number;
  maximum?: number;
  multipleOf?: number;
  maxLength?: number;
  format?: string;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
  properties?: Properties;
  required?: string[];
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  /** Of a spell, which is a name or else written out in full. */
  else?: Schema;
  'x-state'?: boolean;
  'x-spell-name'?: boolean;
  'x-gm-call'?: boolean;
  'x-gm-only'?: boolean;
  'x-gm-choices'?: (string | number)[];
  /** The app's own: names for the choices of an `enum`. */
  labels?: Record<string, string>;
  /** The app's own: what a text field suggests. */
  suggestions?: string[];
}

export const isValues = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const withSortedKeys = (_key: string, value: unknown) =>
  isValues(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

export const isSame = (a: unknown, b: unknown) =>
  JSON.stringify(a, withSortedKeys) === JSON.stringify(b, withSortedKeys);

export const isNumeric = ({ type }: Schema) => type === 'integer' || type === 'number';

/** The same shape with only some of its fields. */
export const only = (schema: Schema, keep: (name: string, field: Schema) => unknown): Schema => ({
  ...schema,
  properties: Object.fromEntries(Object.entries(schema.properties ?? {}).filter((entry) => keep(...entry))),
});

export const without = (schema: Schema, ...names: string[]) => only(schema, (name) => !names.includes(name));

/** A field that picks one of these by its name. */
export const choiceOf = (items: { id: string; name: string }[]) => ({
  enum: items.map(({ id }) => id),
  labels: Object.fromEntries(items.map(({ id, name }) => [id, name])),
});

export const hasFields = ({ properties = {} }: Schema) => Object.keys(properties).length > 0;

/** "Options: Damage taken". What is folded away is named once it has been set, so that nothing counts unseen. */
export function foldTitle(title: string, { properties = {} }: Schema, values: Values): string {
  const set = Object.entries(properties).filter(
    ([name, field]) => values[name] !== undefined && !isSame(values[name], field.default),
  );
  return set.length > 0 ? `${title}: ${set.map(([name, field]) => field.title ?? inWords(name)).join(', ')}` : title;
}

/** What a new item or group starts as: nothing, but for the lists and groups that it cannot do without. */
export function blankOf(schema: Schema): unknown {
  const { type, items = {}, minItems = 0, required = [], properties = {} } = schema;
  if (type === 'array') return Array.from({ length: minItems }, () => blankOf(items));
  if (type === 'object') return Object.fromEntries(required.map((name) => [name, blankOf(properties[name] ?? {})]));
  return type === 'boolean' ? false : undefined;
}

/** The schema of the value that a JSON Pointer leads to. */
export const schemaAt = (schema: Schema, pointer: string) =>
  pointer
    .split('/')
    .slice(1)
    .reduce<Schema | undefined>((here = {}, part) => {
      const { items, properties, additionalProperties: each } = here.else ?? here;
      return items ?? properties?.[part] ?? (typeof each === 'object' ? each : undefined);
    }, schema);

/** "/classes/0/level" gives "Classes 1, Level". */
export function titleAt(schema: Schema | undefined, pointer: string): string {
  let here = schema;
  let title = '';
  for (const part of pointer.split('/').slice(1)) {
    const isIndex = /^\d+$/.test(part) && !here?.properties;
    here = isIndex ? here?.items : (here?.else ?? here)?.properties?.[part];
    title += isIndex ? ` ${Number(part) + 1}` : `, ${here?.title ?? inWords(part)}`;
  }
  return title.replace(/^,? /, '');
}

/** The JSON Merge Patch that turns one value into another. */
export function patchBetween(before: Values, after: Values): Values {
  const patch: Values = {};
  for (const name of Object.keys({ ...before, ...after })) {
    const [from, to] = [before[name] ?? null, after[name] ?? null];
    if (!isSame(from, to)) patch[name] = isValues(from) && isValues(to) ? patchBetween(from, to) : to;
  }
  return patch;
}
