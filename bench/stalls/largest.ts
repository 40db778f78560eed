// The largest values that a schema allows, written in one script.
import { type JsonSchema, keywordsOf, type TProperties } from '../../schemas/build.js';
import { Problem } from '../../src/rules/problems.js';

/** U+FDFA is the character that Unicode's folding makes longest: it becomes 18. */
export const SCRIPTS = { ASCII: 'Ash of ', Cyrillic: 'Огонь и ', CJK: '火球術の', 'U+FDFA': '\ufdfa' };

export type Fields = Record<string, unknown>;

export const KIB = 1024;
export const MIB = 1024 * KIB;

export const bytesOf = (value: unknown): number =>
  Buffer.byteLength(typeof value === 'string' ? value : JSON.stringify(value));

export const times = <Item>(count: number, item: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => item(index));

/** Writes texts that differ only at the end, which makes them slowest to tell apart. */
export class Writer {
  private written = 0;

  /** `length` is the most characters in a text, and `share` how full a list is. */
  constructor(
    readonly letters: string,
    private readonly length = Number.POSITIVE_INFINITY,
    private readonly share = 1,
  ) {}

  text(most = 200): string {
    const ending = String(this.written++);
    return ending.padStart(Math.min(most, this.length), this.letters).replace(/^ /, '-');
  }

  /** Of an object, only the fields that it must have: that leaves room for the longest lists. */
  value(schema: JsonSchema): unknown {
    const { type, format, items, maxItems = 0, properties, propertyNames, maxProperties = 0 } = schema;
    if (schema.else) return this.value(schema.else.type === 'object' ? schema.else : (schema.then ?? {}));
    if (schema.enum) return schema.enum[0];
    if (items)
      return schema.uniqueItems ? items.enum : times(Math.ceil(maxItems * this.share), () => this.value(items));
    if (properties)
      return Object.fromEntries((schema.required ?? []).map((name) => [name, this.value(properties[name] ?? {})]));
    if (propertyNames) {
      const entry = () => [this.value(propertyNames), this.value(schema.additionalProperties as JsonSchema)];
      return Object.fromEntries(times(maxProperties, entry));
    }
    if (type === 'string') return format === 'dice' ? '1000d1000' : this.text(Number(schema.maxLength));
    return type === 'boolean' || Math.min(Math.max(Number(schema.minimum), 1), Number(schema.maximum));
  }

  /** What `write` makes with its lists full and its texts as long as `bytes` allows. Lists shrink only if they must. */
  within<Value>(bytes: number, write: (writer: Writer) => Value): Value {
    const writtenWith = (length: number, share: number) => {
      const writer = new Writer(this.letters, length, share);
      writer.written = this.written;
      return write(writer);
    };
    const SHORT = 8;
    let share = 1;
    let least = bytesOf(writtenWith(SHORT, share));
    while (least > bytes) {
      share *= (0.95 * bytes) / least;
      least = bytesOf(writtenWith(SHORT, share));
    }
    const perCharacter = (bytesOf(writtenWith(2 * SHORT, share)) - least) / SHORT;
    let length = SHORT + Math.floor((bytes - least) / perCharacter);
    let value = writtenWith(length, share);
    for (; bytesOf(value) > bytes; value = writtenWith(length, share)) length = Math.floor(0.98 * length);
    this.written += 100_000;
    return value;
  }
}

const canGrow = (schema: JsonSchema): boolean =>
  Boolean(schema.items ?? schema.propertyNames) || schema.format === 'text';

/** A list keeps the example's items, at its end, and has room left for one more. */
function grown(schema: JsonSchema, example: unknown, writer: Writer): unknown {
  const value = writer.value(schema);
  if (!Array.isArray(value) || schema.uniqueItems) return value;
  const kept = Array.isArray(example) ? example : [];
  return [...value.slice(kept.length + 1), ...kept];
}

function isAccepted(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
}

export type Grower = (writer: Writer) => Fields;

/** Grows every list and text of an example, but for those that make `play` refuse it. Without `play`, all of them. */
export function growerOf(fields: TProperties, example: Fields, play: (value: Fields) => unknown = () => {}): Grower {
  const growing: string[] = [];
  const grow = (names: string[], writer: Writer) => ({
    ...example,
    ...Object.fromEntries(names.map((name) => [name, grown(keywordsOf(fields[name] ?? {}), example[name], writer)])),
  });
  for (const [name, schema] of Object.entries(fields)) {
    if (!canGrow(keywordsOf(schema))) continue;
    if (isAccepted(() => play(structuredClone(grow([...growing, name], new Writer('a', 8)))))) growing.push(name);
  }
  return (writer) => grow(growing, writer);
}
