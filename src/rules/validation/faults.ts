// Finds where a value that does not fit its schema goes wrong.
import type { JsonSchema } from '../../../schemas/build.js';
import { onceEach } from '../engine/remembering.js';
import { pointerTo } from '../problems.js';
import { acceptorOf } from './accepts.js';
import { isRecord } from './children.js';

/** `schema` is what `value` should have fitted; for a field that is unknown or missing, it is the object's. */
export type Fault = { pointer: string; schema: JsonSchema } & (
  | { kind: 'value'; value: unknown }
  | { kind: 'unknown' | 'missing' | 'key'; key: string }
);

const typeOf = onceEach(({ type }: JsonSchema): JsonSchema => ({ type }));

/** A schema less what it says of the things inside a value. */
const outsideOf = onceEach(
  ({ items, properties, required, additionalProperties, propertyNames, ...outside }: JsonSchema) => outside,
);

function* faultsOfFields(schema: JsonSchema, value: Record<string, unknown>, pointer: string): Generator<Fault> {
  const { properties = {}, required = [], additionalProperties: others, propertyNames } = schema;
  for (const key of required) if (value[key] === undefined) yield { kind: 'missing', pointer, schema, key };
  for (const key of Object.keys(value)) {
    if (propertyNames && !acceptorOf(propertyNames)(key)) yield { kind: 'key', pointer, schema: propertyNames, key };
    else if (Object.hasOwn(properties, key)) continue;
    else if (others === false) yield { kind: 'unknown', pointer, schema, key };
    else if (typeof others === 'object') yield* faultsIn(others, value[key], pointerTo(pointer, key));
  }
  for (const [key, field] of Object.entries(properties)) {
    if (value[key] !== undefined) yield* faultsIn(field, value[key], pointerTo(pointer, key));
  }
}

const faultsIn = (schema: JsonSchema, value: unknown, pointer: string): Iterable<Fault> =>
  acceptorOf(schema)(value) ? [] : faultsOfMisfit(schema, value, pointer);

/** For a value that is known not to fit. It is lazy, so the first faults of a huge value cost little more than a check. */
export function* faultsOfMisfit(schema: JsonSchema, value: unknown, pointer = ''): Generator<Fault> {
  const branch = schema.if && (acceptorOf(schema.if)(value) ? schema.then : schema.else);
  if (branch && acceptorOf(typeOf(schema))(value)) yield* faultsOfMisfit(branch, value, pointer);
  else if (!acceptorOf(outsideOf(schema))(value)) yield { kind: 'value', pointer, schema, value };
  else if (isRecord(value)) yield* faultsOfFields(schema, value, pointer);
  else if (Array.isArray(value) && schema.items) {
    for (const [index, item] of value.entries()) yield* faultsIn(schema.items, item, `${pointer}/${index}`);
  }
}
