import type { JsonSchema } from '../../../schemas/build.js';
import { onceEach } from '../engine/remembering.js';
import { copyAsJson } from '../json.js';
import { isRecord } from './children.js';
import { mayGenerateCode } from './generating.js';

/** Fills in defaults, in place, before validation: it passes over what has the wrong type, or is too long to be valid. */
type Filler = (value: unknown) => void;

function listFiller({ items, maxItems = Infinity }: JsonSchema): Filler | undefined {
  const fill = items && fillerOf(items);
  if (!fill) return undefined;
  return (value) => {
    if (Array.isArray(value) && value.length <= maxItems) for (const item of value) fill(item);
  };
}

/** Makes a field's default afresh, with the defaults inside it. Most are flat, and need no deep copy. */
function defaultMaker(field: JsonSchema): (() => unknown) | undefined {
  const whole = copyAsJson(field.default);
  if (whole === undefined) return undefined;
  if (typeof whole !== 'object' || whole === null) return () => whole;
  fillerOf(field)?.(whole);
  if (Object.values(whole).some((part) => typeof part === 'object')) return () => copyAsJson(whole);
  return Array.isArray(whole) ? () => whole.slice() : () => ({ ...whole });
}

interface Field {
  key: string;
  makeDefault?: () => unknown;
  fill?: Filler;
}

const fillingInTurn =
  (fields: Field[]): Filler =>
  (value) => {
    if (!isRecord(value)) return;
    for (const { key, makeDefault, fill } of fields) {
      if (value[key] !== undefined) fill?.(value[key]);
      else if (makeDefault) value[key] = makeDefault();
    }
  };

/** The same loop, written out. V8 is slow to reach a field by a key in a variable, and that was a tenth of a cast. */
function fillingByName(fields: Field[]): Filler {
  const lines = fields.map(({ key, makeDefault }, index) => {
    const field = `value[${JSON.stringify(key)}]`;
    const otherwise = makeDefault ? `else ${field} = fields[${index}].makeDefault();` : '';
    return `if (${field} !== undefined) fields[${index}].fill?.(${field}); ${otherwise}`;
  });
  const body = `return (value) => { if (!isRecord(value)) return; ${lines.join('\n')} }`;
  return new Function('fields', 'isRecord', body)(fields, isRecord);
}

function fieldsFiller({ properties = {} }: JsonSchema): Filler | undefined {
  const fields = Object.entries(properties)
    .map(([key, field]) => ({ key, makeDefault: defaultMaker(field), fill: fillerOf(field) }))
    .filter(({ makeDefault, fill }) => makeDefault || fill);
  if (fields.length === 0) return undefined;
  return mayGenerateCode() ? fillingByName(fields) : fillingInTurn(fields);
}

function dictionaryFiller(schema: JsonSchema): Filler | undefined {
  const { additionalProperties, properties = {}, maxProperties = Infinity } = schema;
  const fill = typeof additionalProperties === 'object' && fillerOf(additionalProperties);
  if (!fill) return undefined;
  return (value) => {
    if (!isRecord(value) || Object.keys(value).length > maxProperties) return;
    for (const key in value) if (!Object.hasOwn(properties, key)) fill(value[key]);
  };
}

/** Nothing, for a schema that holds no default. */
export const fillerOf: (schema: JsonSchema) => Filler | undefined = onceEach((schema) => {
  // The branches of an `Either` differ in type, so at most one of them acts.
  const branches = [schema.then, schema.else].map((branch) => branch && fillerOf(branch));
  const fillers = [listFiller(schema), fieldsFiller(schema), dictionaryFiller(schema), ...branches].filter(
    (fill) => fill !== undefined,
  );
  if (fillers.length <= 1) return fillers[0];
  return (value) => {
    for (const fill of fillers) fill(value);
  };
});
