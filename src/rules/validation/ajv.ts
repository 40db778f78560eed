// How Ajv is set up: nothing is dropped or coerced unless asked, and defaults are filled in.
import { _, Ajv, type Options, type ValidateFunction } from 'ajv';
import addFormats from 'ajv-formats';
import { type JsonSchema, keywordsOf, type TSchema } from '../../../schemas/build.js';
import { formats } from './formats.js';

export type Compile = (schema: TSchema) => ValidateFunction;

const isTooLong = (text: string, most: number) => text.length > 2 * most || [...text].length > most;

function newAjv(options: Options): Ajv {
  const ajv = new Ajv({ useDefaults: true, allowUnionTypes: true, validateSchema: false, messages: false, ...options });
  ajv.addVocabulary(['x-default', 'x-component', 'x-state', 'x-gm-call', 'x-spell-name']);
  // The same rule as Ajv's own, which counts the code points of even a short string.
  ajv.removeKeyword('maxLength').addKeyword({
    keyword: 'maxLength',
    type: 'string',
    before: 'format',
    code(field) {
      const { gen, data, schema: most } = field;
      field.fail(_`${data}.length > ${most} && ${gen.scopeValue('func', { ref: isTooLong })}(${data}, ${most})`);
    },
  });
  addFormats.default(ajv, ['date-time']);
  for (const [name, { test }] of Object.entries(formats)) ajv.addFormat(name, test);
  return ajv;
}

/** Its errors hold the schema and the value at fault. */
export function explaining(options: Options): Compile {
  const ajv = newAjv({ ...options, verbose: true });
  return (schema) => ajv.compile(schema);
}

/**
 * Gives each nested object a function of its own, shared by every route that has it.
 * V8 does not optimise a function as large as a whole request's, which then runs five times slower.
 */
export function quick(options: Options): Compile {
  const ajv = newAjv({ ...options, inlineRefs: false });
  const ids = new Map<string, string>();

  function part(schema: JsonSchema): JsonSchema {
    if (!schema.properties) return split(schema);
    const { default: byDefault, description, ...shape } = schema;
    const key = JSON.stringify(shape);
    let id = ids.get(key);
    if (!id) {
      id = `part${ids.size}`;
      ids.set(key, id);
      ajv.addSchema(split(shape), id);
    }
    return { $ref: id, ...(byDefault !== undefined && { default: byDefault }) };
  }

  function split(schema: JsonSchema): JsonSchema {
    const whole = { ...schema };
    for (const keyword of ['items', 'then', 'else', 'additionalProperties'] as const) {
      const child = schema[keyword];
      if (typeof child === 'object') whole[keyword] = part(child);
    }
    const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => [name, part(field)]);
    return schema.properties ? { ...whole, properties: Object.fromEntries(fields) } : whole;
  }

  return (schema) => ajv.compile(split(keywordsOf(schema)));
}
