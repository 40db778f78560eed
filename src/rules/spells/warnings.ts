// Names on a sheet that no spell answers to. They are accepted, since the spell may be sent inline or added later.
import { type JsonSchema, keywordsOf } from '../../../schemas/build.js';
import type { CommonSheet } from '../../../schemas/sheet.js';
import { MAX_WARNINGS, type Warning } from '../../../schemas/warning.js';
import type { Ruleset } from '../engine/ruleset.js';
import { pointerTo } from '../problems.js';
import { isRecord } from '../validation/children.js';
import type { Spellbook } from './spellbook.js';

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

export function spellWarnings(ruleset: Ruleset, sheet: CommonSheet, spellbook: Spellbook): Warning[] {
  const warnings: Warning[] = [];
  for (const [pointer, name] of spellNamesIn(keywordsOf(ruleset.schemas.sheet), sheet, '/sheet')) {
    if (spellbook.lookUp(name)) continue;
    const { detail, suggestions = [] } = spellbook.whyNot(name);
    if (warnings.push({ pointer, name, detail, suggestions }) === MAX_WARNINGS) break;
  }
  return warnings;
}
