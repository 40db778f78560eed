import Type from 'typebox';
import { type JsonSchema, keywordsOf, Nullable, named, type TSchema } from './build.js';

function patchable(schema: JsonSchema): JsonSchema {
  const { default: _, 'x-default': __, ...kept } = schema;
  if (schema.type !== 'object') return kept;
  const { 'x-component': name, $comment, required, properties, additionalProperties, ...rest } = kept;
  const field = (child: JsonSchema) => (child.type ? keywordsOf(Nullable(patchable(child))) : child);
  return {
    ...rest,
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([name, child]) => [name, field(child)])),
    }),
    additionalProperties: typeof additionalProperties === 'object' ? field(additionalProperties) : additionalProperties,
  };
}

/** The JSON Merge Patches (RFC 7396) of a shape: any field may be left out, and `null` removes one or restores its default. */
export const PatchOf = (name: string, schema: TSchema, description: string) =>
  named(name, Type.Unsafe<Record<string, unknown>>({ ...patchable(keywordsOf(schema)), description }));
