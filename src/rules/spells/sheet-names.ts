// The spells that a sheet names. Each ruleset does that in fields of its own, which its schema marks.
import { type JsonSchema, keywordsOf } from '../../../schemas/build.js';
import type { Ruleset } from '../engine/ruleset.js';
import { pointerTo } from '../problems.js';
import { isRecord } from '../validation/children.js';

function* spellNamesIn(schema: JsonSchema, value: unknown, pointer: string): Generator<[string, string]> {
  if (typeof value === 'string' && schema['x-spell-name']) yield [pointer, value];
  for (const branch of [schema.then, schema.else]) if (branch) yield* spellNamesIn(branch, value, pointer);
  if (Array.isArray(value) && schema.items) {
    for (const [index, item] of value.entries()) yield* spellNamesIn(schema.items, item, `${pointer}/${index}`);
  }
  if (!isRecord(value)) return;
  const { properties = {}, additionalProperties } = schema;
  for (const [key, field] of Object.entries(value)) {
    const shape = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
    if (typeof shape === 'object') yield* spellNamesIn(shape, field, pointerTo(pointer, key));
  }
}

export const spellNamesOn = (ruleset: Ruleset, sheet: object): Iterable<[pointer: string, name: string]> =>
  spellNamesIn(keywordsOf(ruleset.schemas.sheet), sheet, '/sheet');
