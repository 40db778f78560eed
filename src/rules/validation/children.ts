import type { JsonSchema } from '../../../schemas/build.js';

const ONE_CHILD = ['items', 'additionalProperties', 'propertyNames', 'then', 'else'] as const;
const MANY_CHILDREN = ['allOf', 'anyOf', 'oneOf'] as const;

/** A copy of a schema with each schema directly inside it changed. `key` is given for an object's fields. */
export function withChildren(schema: JsonSchema, change: (child: JsonSchema, key?: string) => JsonSchema): JsonSchema {
  const copy = { ...schema };
  for (const keyword of ONE_CHILD) {
    const child = schema[keyword];
    if (typeof child === 'object') copy[keyword] = change(child);
  }
  for (const keyword of MANY_CHILDREN) {
    const children = schema[keyword];
    if (Array.isArray(children)) copy[keyword] = children.map((child) => change(child));
  }
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([key, field]) => [key, change(field, key)]);
    copy.properties = Object.fromEntries(fields);
  }
  return copy;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
