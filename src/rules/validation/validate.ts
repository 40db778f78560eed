import { type JsonSchema, keywordsOf, type Static, type TSchema } from '../../../schemas/build.js';
import type { FieldError } from '../../../schemas/problem.js';
import { invalidRequest } from '../problems.js';
import { acceptorOf } from './accepts.js';
import { isRecord } from './children.js';
import { fillerOf } from './defaults.js';
import { explain } from './explain.js';
import { faultsOfMisfit } from './faults.js';

type FaultFinder = (value: unknown) => FieldError[] | undefined;

/** From a `url`, numbers and flags are first read from their text. */
type Source = 'json' | 'url';

/** Text that is not what its field asks for stays text, and is refused as that. */
function fromText(text: string, { type }: JsonSchema): unknown {
  if (type === 'boolean') return text === 'true' || (text === 'false' ? false : text);
  const isNumeric = (type === 'integer' || type === 'number') && text.trim() !== '' && Number.isFinite(Number(text));
  return isNumeric ? Number(text) : text;
}

function readTexts(fields: [string, JsonSchema][], value: unknown): void {
  if (!isRecord(value)) return;
  for (const [key, field] of fields) {
    const text = value[key];
    if (typeof text === 'string') value[key] = fromText(text, field);
  }
}

function finderOf(schema: JsonSchema, source: Source): FaultFinder {
  const textFields = source === 'url' ? Object.entries(schema.properties ?? {}) : [];
  const fill = fillerOf(schema);
  const accepts = acceptorOf(schema);
  return (value) => {
    readTexts(textFields, value);
    fill?.(value);
    return accepts(value) ? undefined : explain(faultsOfMisfit(schema, value));
  };
}

/** Finds the faults of a value, and fills in its defaults. It compiles at first use, which keeps the start quick. */
export function faultFinder(schema: TSchema, source: Source = 'json'): FaultFinder {
  let find: FaultFinder | undefined;
  return (value) => {
    find ??= finderOf(keywordsOf(schema), source);
    return find(value);
  };
}

/** Returns the value with its defaults filled in, in place, or throws `invalid-request`. */
export function validator<T extends TSchema>(schema: T): (value: unknown) => Static<T> {
  const faultsOf = faultFinder(schema);
  return (value) => {
    const faults = faultsOf(value);
    if (faults) throw invalidRequest(faults);
    return value as Static<T>;
  };
}
