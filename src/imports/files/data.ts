// JSON and YAML as plain values.
import { load } from 'js-yaml';
import secureJson from 'secure-json-parse';
import { invalid, tooLarge } from '../../rules/problems.js';
import { excerpt } from '../faults.js';
import { MAX_FILE_BYTES } from '../media-types.js';

const MAX_DEPTH = 64;

/** Walks the value as the readers will, so an alias counts each time that it is used. */
function requireBounded(root: unknown): void {
  let size = 0;
  const walk = (value: unknown, depth: number): void => {
    size += typeof value === 'string' ? value.length + 1 : 1;
    if (size > MAX_FILE_BYTES)
      throw tooLarge(`With its aliases written out, the file is over ${MAX_FILE_BYTES} bytes.`);
    if (typeof value !== 'object' || value === null) return;
    if (depth > MAX_DEPTH) invalid('', `The file is nested more than ${MAX_DEPTH} deep.`);
    if (Array.isArray(value)) for (const child of value) walk(child, depth + 1);
    else for (const entry of Object.entries(value)) for (const part of entry) walk(part, depth + 1);
  };
  walk(root, 0);
}

export function readData(text: string, format: 'JSON' | 'YAML'): unknown {
  let value: unknown;
  try {
    value = format === 'JSON' ? secureJson.parse(text) : load(text);
  } catch (error) {
    const [cause = ''] = (error as Error).message.split('\n');
    invalid('', `The file is not usable ${format}: ${excerpt(cause, 200)}`);
  }
  requireBounded(value);
  return value;
}
