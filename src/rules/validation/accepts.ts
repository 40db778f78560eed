// Whether a value fits a schema, as TypeBox decides it.
import { Check, Compile } from 'typebox/schema';
import type { JsonSchema } from '../../../schemas/build.js';
import { oncePerSchema, withChildren } from './children.js';
import { formatOf } from './formats.js';

export type Accepts = (value: unknown) => boolean;

const refined = <Value>(schema: JsonSchema, check: (value: Value) => boolean): JsonSchema => ({
  ...schema,
  '~refine': [{ check, error: () => '' }],
});

/**
 * Our formats become refinements, since TypeBox's own registry is shared with whatever else the program loads.
 * So does `multipleOf`, which TypeBox reads with a tolerance.
 */
const forTypeBox: (schema: JsonSchema) => JsonSchema = oncePerSchema((schema) => {
  const whole = withChildren(schema, forTypeBox);
  const { format, multipleOf, ...rest } = whole;
  const ownFormat = schema.type === 'string' && formatOf(schema);
  if (ownFormat) return refined(rest, ownFormat.test);
  const isExactInBinary = typeof multipleOf === 'number' && Number.isInteger(multipleOf * 1024);
  return isExactInBinary ? refined(rest, (value: number) => value % multipleOf === 0) : whole;
});

/**
 * Where code may not be generated, `Compile` interprets the schema instead. It finds that out by trying, which a
 * browser reports as a breach of the page's Content-Security-Policy, so only a server tries.
 */
const IS_SERVER = 'process' in globalThis && !('document' in globalThis);

export const acceptorOf = oncePerSchema((ours): Accepts => {
  const schema: object = forTypeBox(ours);
  if (!IS_SERVER) return (value) => Check(schema, value);
  const compiled = Compile(schema);
  return (value) => compiled.Check(value);
});
