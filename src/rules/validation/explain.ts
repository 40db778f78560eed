// Turns faults into sentences that say what is allowed.
import type { JsonSchema } from '../../../schemas/build.js';
import type { FieldError } from '../../../schemas/problem.js';
import { pointerTo } from '../problems.js';
import type { Fault } from './faults.js';
import { formatOf } from './formats.js';
import { didYouMean } from './nearest.js';

const MAX_ERRORS = 20;
/** Unknown fields are listed first, so more faults are looked at than are listed. */
const MAX_EXAMINED = 200;
const MAX_QUOTED = 60;

const shorten = (text: string) => (text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text).toWellFormed();

function allowedString(schema: JsonSchema): string {
  const { maxLength, enum: values } = schema;
  if (values) return `one of ${values.join(', ')}`;
  const kind = formatOf(schema)?.allowed ?? 'a string';
  return maxLength && schema.format !== 'date-time' ? `${kind}, of at most ${maxLength} characters` : kind;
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

function explainOne(fault: Fault): FieldError {
  const { schema } = fault;
  const pointer = fault.pointer.toWellFormed();
  if (fault.kind === 'value') {
    const { value } = fault;
    if (schema.writeOnly) return { pointer, detail: `Must be ${allowed(schema)}.` };
    const hint = schema.enum && typeof value === 'string' ? didYouMean(value, schema.enum.map(String)) : '';
    return { pointer, detail: `Must be ${allowed(schema)}; got ${found(value)}.${hint}` };
  }
  const key = shorten(fault.key);
  const at = (detail: string) => ({ pointer: pointerTo(pointer, key), detail });
  if (fault.kind === 'key') return at(`This key must be ${allowed(schema)}.`);
  if (fault.kind === 'missing') return at(`"${key}" is required: ${allowed(schema.properties?.[key] ?? {})}.`);
  const known = Object.keys(schema.properties ?? {});
  const hint = known.length ? `${didYouMean(key, known)} Allowed here: ${known.join(', ')}.` : ' None is allowed here.';
  return at(`Unknown field "${key}".${hint}`);
}

/** Unknown fields come first: a misspelling is also why a required field is missing. */
export function explain(faults: Iterable<Fault>): FieldError[] {
  const unknown: Fault[] = [];
  const others: Fault[] = [];
  for (const fault of faults) {
    (fault.kind === 'unknown' ? unknown : others).push(fault);
    if (unknown.length + others.length === MAX_EXAMINED) break;
  }
  return [...unknown, ...others].slice(0, MAX_ERRORS).map(explainOne);
}
