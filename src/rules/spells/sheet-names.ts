// The spells that a sheet names. Each ruleset does that in fields of its own, which its schema marks.
import { type JsonSchema, keywordsOf } from '../../../schemas/build.js';
import type { Ruleset } from '../engine/ruleset.js';
import { pointerTo } from '../problems.js';
import { isRecord } from '../validation/children.js';

/** Where a value stands. Few places are ever reported, so their pointers are made only then. */
interface Place {
  key: string | number;
  within?: Place;
}

export const pointerOf = ({ key, within }: Place): string => pointerTo(within ? pointerOf(within) : '', `${key}`);

export interface NameOnSheet {
  name: string;
  place: Place;
}

function collect(schema: JsonSchema, value: unknown, place: Place, found: NameOnSheet[]): NameOnSheet[] {
  if (typeof value === 'string' && schema['x-spell-name']) found.push({ name: value, place });
  if (schema.then) collect(schema.then, value, place, found);
  if (schema.else) collect(schema.else, value, place, found);
  const { items, properties, additionalProperties } = schema;
  if (Array.isArray(value) && items) {
    for (const [key, item] of value.entries()) collect(items, item, { key, within: place }, found);
  } else if (isRecord(value)) {
    for (const key in value) {
      const shape = properties && Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
      if (typeof shape === 'object') collect(shape, value[key], { key, within: place }, found);
    }
  }
  return found;
}

export const spellNamesOn = (ruleset: Ruleset, sheet: object): NameOnSheet[] =>
  collect(keywordsOf(ruleset.schemas.sheet), sheet, { key: 'sheet' }, []);
