// Whether a value fits a schema, as TypeBox decides it.
import { Build, Check } from 'typebox/schema';
import type { JsonSchema } from '../../../schemas/build.js';
import { onceEach } from '../engine/remembering.js';
import { withChildren } from './children.js';
import { formatOf } from './formats.js';
import { mayGenerateCode } from './generating.js';

export type Accepts = (value: unknown) => boolean;

const refined = <Value>(schema: JsonSchema, check: (value: Value) => boolean): JsonSchema => ({
  ...schema,
  '~refine': [{ check, error: () => '' }],
});

/** TypeBox's own registry of formats is shared with whatever else the program loads. */
function withOwnFormat(schema: JsonSchema): JsonSchema | undefined {
  const { format, ...rest } = schema;
  const own = schema.type === 'string' && formatOf(schema);
  return own ? refined(rest, own.test) : undefined;
}

/** TypeBox reads `multipleOf` with a tolerance, which halves and quarters do not need. */
function withExactSteps({ multipleOf, ...rest }: JsonSchema): JsonSchema | undefined {
  if (typeof multipleOf !== 'number' || !Number.isInteger(multipleOf * 1024)) return undefined;
  return refined(rest, (value: number) => value % multipleOf === 0);
}

/** TypeBox would hash each item. */
function withQuickUniqueness({ uniqueItems, ...rest }: JsonSchema): JsonSchema | undefined {
  if (!uniqueItems || rest.items?.type !== 'string') return undefined;
  return refined(rest, (list: string[]) => list.length < 2 || new Set(list).size === list.length);
}

/** TypeBox would match each key against a regular expression of all the fields' names. */
function withQuickKeys({ additionalProperties, ...rest }: JsonSchema): JsonSchema | undefined {
  if (additionalProperties !== false || rest.type !== 'object') return undefined;
  const known = new Set(Object.keys(rest.properties ?? {}));
  // The items of a list mostly have their keys in one order, and a comparison is quicker than a look-up.
  const lastSeen = [...known];
  return refined(rest, (value: object) => {
    let place = 0;
    for (const key in value) {
      if (key !== lastSeen[place]) {
        if (!known.has(key)) return false;
        lastSeen[place] = key;
      }
      place++;
    }
    return true;
  });
}

/** TypeBox would check every entry of a dictionary before it counts them. */
function withCountFirst({ maxProperties, ...rest }: JsonSchema): JsonSchema | undefined {
  if (maxProperties === undefined) return undefined;
  return { allOf: [refined({ type: 'object' }, (value: object) => Object.keys(value).length <= maxProperties), rest] };
}

/** Each nested object gets a function of its own: V8 does not optimise one as large as a whole request's. */
function forTypeBox(ours: JsonSchema): JsonSchema {
  const schema = withChildren(ours, (child) => (child.properties ? refined({}, acceptorOf(child)) : forTypeBox(child)));
  return (
    withOwnFormat(schema) ??
    withExactSteps(schema) ??
    withQuickUniqueness(schema) ??
    withQuickKeys(schema) ??
    withCountFirst(schema) ??
    schema
  );
}

export const acceptorOf: (schema: JsonSchema) => Accepts = onceEach((ours): Accepts => {
  const schema: object = forTypeBox(ours);
  if (!mayGenerateCode()) return (value) => Check(schema, value);
  const compiled = Build(schema).Evaluate();
  return (value) => compiled.Check(value);
});
