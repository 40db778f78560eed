// Turns Ajv's errors into sentences that say what is allowed.
import type { ErrorObject } from 'ajv';
import type { JsonSchema } from '../../../schemas/build.js';
import type { FieldError } from '../../../schemas/problem.js';
import { pointerTo } from '../problems.js';
import { formats } from './formats.js';
import { didYouMean } from './nearest.js';

const MAX_ERRORS = 20;
const MAX_QUOTED = 60;

const shorten = (text: string) => (text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text).toWellFormed();

function allowedString({ format, maxLength, enum: values }: JsonSchema): string {
  if (values) return `one of ${values.join(', ')}`;
  if (format === 'date-time') return 'a date and time such as "2027-01-04T19:30:00Z"';
  const kind = formats[format as keyof typeof formats]?.allowed ?? 'a string';
  return maxLength ? `${kind}, of at most ${maxLength} characters` : kind;
}

function allowed(schema: JsonSchema): string {
  if (schema.then && schema.else) return `${allowed(schema.then)}, or ${allowed(schema.else)}`;
  const range = 'minimum' in schema ? ` from ${schema.minimum} to ${schema.maximum}` : '';
  const steps = schema.multipleOf ? `, in steps of ${schema.multipleOf}` : '';
  switch (schema.type) {
    case 'integer':
      return `a whole number${range}${steps}`;
    case 'number':
      return `a number${range}${steps}`;
    case 'string':
      return allowedString(schema);
    case 'boolean':
      return 'true or false';
    case 'array':
      return `a list of ${schema.minItems ?? 0} to ${schema.maxItems ?? 'any number of'} ${schema.uniqueItems ? 'different ' : ''}items`;
    case 'object':
      return schema.maxProperties ? `an object of at most ${schema.maxProperties} fields` : 'an object';
    default:
      return String(schema.type);
  }
}

function found(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'string') return JSON.stringify(shorten(value));
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

function explainOne({ keyword, instancePath, params, parentSchema, data, propertyName }: ErrorObject): FieldError {
  const schema: JsonSchema = parentSchema ?? {};
  const pointer = instancePath.toWellFormed();
  if (keyword === 'additionalProperties') {
    const field = shorten(params.additionalProperty);
    const known = Object.keys(schema.properties ?? {});
    const hint = known.length
      ? `${didYouMean(field, known)} Allowed here: ${known.join(', ')}.`
      : ' None is allowed here.';
    return { pointer: pointerTo(pointer, field), detail: `Unknown field "${field}".${hint}` };
  }
  if (keyword === 'required') {
    const field: string = params.missingProperty;
    const detail = `"${field}" is required: ${allowed(schema.properties?.[field] ?? {})}.`;
    return { pointer: pointerTo(pointer, field), detail };
  }
  if (propertyName !== undefined) {
    return { pointer: pointerTo(pointer, shorten(propertyName)), detail: `This key must be ${allowed(schema)}.` };
  }
  const hint = keyword === 'enum' && typeof data === 'string' ? didYouMean(data, params.allowedValues) : '';
  return { pointer, detail: `Must be ${allowed(schema)}; got ${found(data)}.${hint}` };
}

/** One fault for each place. Unknown fields come first: a misspelling is also why a required field is missing. */
export function explain(errors: ErrorObject[]): FieldError[] {
  const isUnknownField = (error: ErrorObject) => error.keyword === 'additionalProperties';
  const others = errors.filter((error) => !isUnknownField(error) && !['if', 'propertyNames'].includes(error.keyword));
  const faults = [...errors.filter(isUnknownField), ...others].slice(0, MAX_ERRORS).map(explainOne);
  return faults.filter((fault, index) => faults.findIndex(({ pointer }) => pointer === fault.pointer) === index);
}
