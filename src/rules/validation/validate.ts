import type { Options, ValidateFunction } from 'ajv';
import type { Static, TSchema } from '../../../schemas/build.js';
import type { FieldError } from '../../../schemas/problem.js';
import { invalidRequest } from '../problems.js';
import { explaining, quick } from './ajv.js';
import { explain } from './explain.js';

// The quick validator says yes or no; the others run only to explain a no.
const compilers = (options: Options) => ({
  accepting: quick(options),
  firstFault: explaining(options),
  everyFault: explaining({ ...options, allErrors: true }),
});
const forJson = compilers({});
const forUrls = compilers({ coerceTypes: true });

const MAX_EXAMINED = 20_000;

/** Listing every fault of a huge value would take seconds, so it gets only its first. */
function isSmall(value: unknown): boolean {
  const parts = [value];
  for (const part of parts) {
    if (typeof part !== 'object' || part === null) continue;
    const children = Array.isArray(part) ? part : Object.values(part);
    if (parts.length + children.length > MAX_EXAMINED) return false;
    parts.push(...children);
  }
  return true;
}

type FaultFinder = (value: unknown) => FieldError[] | undefined;

/** Compiles at first use, which keeps the start quick. */
function finderWith({ accepting, firstFault, everyFault }: typeof forJson, schema: TSchema): FaultFinder {
  let accepts: ValidateFunction | undefined;
  return (value) => {
    accepts ??= accepting(schema);
    if (accepts(value)) return undefined;
    const examine = (isSmall(value) ? everyFault : firstFault)(schema);
    examine(value);
    return explain(examine.errors ?? []);
  };
}

/** Finds the faults of a value, and fills in its defaults. */
export function faultFinder(schema: TSchema, source: 'json' | 'url' = 'json'): FaultFinder {
  const asJson = finderWith(forJson, schema);
  if (source === 'json') return asJson;
  // Ajv turns the text "1e999" into Infinity and then skips its bounds, so what it made is checked again.
  const asText = finderWith(forUrls, schema);
  return (value) => asText(value) ?? asJson(value);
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
