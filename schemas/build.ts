// The vocabulary that every shape is written in. Each builder asks for a description, and for a bound if clients send it.
import Type, { type Static, type TObject, type TProperties, type TSchema, type TUnsafe } from 'typebox';
import type { Defaulted, Sent, SentAs } from './sent.js';

export type { Sent, Static, TObject, TProperties, TSchema };

/** The JSON Schema keywords that our shapes use, for code that walks them. */
export interface JsonSchema {
  type?: string | string[];
  title?: string;
  'x-component'?: string;
  description?: string;
  $comment?: string;
  default?: unknown;
  'x-default'?: string;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: boolean | JsonSchema;
  propertyNames?: JsonSchema;
  maxProperties?: number;
  items?: JsonSchema;
  maxItems?: number;
  enum?: unknown[];
  if?: JsonSchema;
  then?: JsonSchema;
  else?: JsonSchema;
  [keyword: string]: unknown;
}

export const keywordsOf = (schema: TSchema): JsonSchema => schema as JsonSchema;

export const hasDefault = (schema: JsonSchema): boolean => 'default' in schema || 'x-default' in schema;

/** A closed object. A field with a default may be left out by a client, but is always there once validated. */
export function Shape<Fields extends TProperties>(fields: Fields, description?: string): TObject<Fields> {
  const shape = Type.Object(fields, { additionalProperties: false, ...(description && { description }) });
  const { required = [], properties = {} } = keywordsOf(shape);
  return Object.assign(shape, { required: required.filter((name) => !hasDefault(properties[name] ?? {})) });
}

/** A copy with more keywords. A spread would lose TypeBox's hidden marks, and with them that a field is optional. */
const annotated = <T extends TSchema, Keywords extends JsonSchema>(schema: T, keywords: Keywords): T & Keywords =>
  Object.assign(Object.defineProperties({}, Object.getOwnPropertyDescriptors(schema)) as T, keywords);

/** Makes a shape an OpenAPI component. `$comment` keeps its own description when a field that holds it gives another. */
export const named = <T extends TSchema>(name: string, schema: T): T =>
  annotated(schema, { 'x-component': name, $comment: keywordsOf(schema).description });

export const described = <T extends TSchema>(schema: T, description: string): T => annotated(schema, { description });

/** A field's name for a person, where its key, put into words, would not do. */
export const titled = <T extends TSchema>(title: string, schema: T): T => annotated(schema, { title });

/** Marks a secret, which no reply repeats, not even an error. */
export const writeOnly = <T extends TSchema>(schema: T): T => annotated(schema, { writeOnly: true });

/** Marks a field that play changes, as against one that a player writes down. */
export const state = <T extends TSchema>(schema: T): T => annotated(schema, { 'x-state': true });

/** Marks an input that is the GM's call, or a choice of which only these are. */
export const gmsCall = <T extends TSchema>(schema: T, choices?: string[]): T =>
  annotated(schema, { 'x-gm-call': true, ...(choices && { 'x-gm-choices': choices }) });

/** Marks an input that no setting lets a player use. */
export const gmsOnly = <T extends TSchema>(schema: T): T => annotated(schema, { 'x-gm-only': true });

export const optional = Type.Optional;

/** A nested shape may default to `{}`: its own defaults are then filled in. */
export const orElse = <T extends TSchema>(schema: T, value: Sent<T> | Record<string, never>): Defaulted<T> =>
  annotated(schema, { default: value });

/** For a default that depends on another field; the ruleset's `completeSheet` fills it in. */
export const orElseField = <T extends TSchema>(schema: T, field: string) => annotated(schema, { 'x-default': field });

export const withExample = <T extends TSchema>(schema: T, example: unknown): T =>
  annotated(schema, { examples: [example] });

export const Int = (minimum: number, maximum: number, description: string) =>
  Type.Integer({ minimum, maximum, description });

export const Num = (minimum: number, maximum: number, description: string, multipleOf?: number) =>
  Type.Number({ minimum, maximum, description, ...(multipleOf && { multipleOf }) });

/** A whole number from 0 that defaults to 0. */
export const Count = (maximum: number, description: string) => orElse(Int(0, maximum, description), 0);

export const Bool = (description: string) => Type.Boolean({ description });

export const Flag = (description: string, byDefault = false) => orElse(Bool(description), byDefault);

export const MAX_NAME_LENGTH = 200;

/** One line of text that is not blank. */
export const Name = (description: string) => Type.String({ format: 'line', maxLength: MAX_NAME_LENGTH, description });

export const SpellName = (description: string) => Object.assign(Name(description), { 'x-spell-name': true });

export const Text = (maxLength: number, description: string) => Type.String({ format: 'text', maxLength, description });

export const Formatted = (format: 'dice' | 'id' | 'date-time' | 'sha256' | 'fraction', description: string) =>
  Type.String({ format, maxLength: format === 'fraction' ? 2000 : 100, description });

export const Choice = <const Value extends string>(values: readonly Value[], description: string): TUnsafe<Value> =>
  Type.Unsafe<Value>({ type: 'string', enum: values, description });

/** Lists that play adds to stop here, so that a returned sheet is always a valid one. */
export const MAX_LIST = 1000;

export const List = <T extends TSchema>(item: T, maxItems: number, description: string, minItems = 0) =>
  Type.Array(item, { maxItems, description, ...(minItems && { minItems }) });

/** A list that defaults to empty. */
export const Items = <T extends TSchema>(item: T, maxItems: number, description: string) =>
  annotated(List(item, maxItems, description), { default: [] });

/** A list of distinct choices that defaults to empty. */
export const Choices = <const Value extends string>(values: readonly Value[], description: string) =>
  annotated(Items(Choice(values, description), values.length, description), { uniqueItems: true });

export const Dictionary = <T extends TSchema>(key: TSchema, value: T, maxProperties: number, description: string) =>
  Type.Unsafe<Record<string, Static<T>>>({
    type: 'object',
    propertyNames: key,
    additionalProperties: value,
    maxProperties,
    description,
  }) as SentAs<Record<string, Static<T>>, Record<string, Sent<T>>>;

/** One of two shapes of different JSON types. Unlike `anyOf`, this fills in defaults and reports one branch's errors. */
export function Either<A extends TSchema, B extends TSchema>(first: A, second: B, description: string) {
  const types = [keywordsOf(first).type ?? [], keywordsOf(second).type ?? []];
  return Type.Unsafe<Static<A> | Static<B>>({
    type: types.flat(),
    if: { type: types[0] },
    // biome-ignore lint/suspicious/noThenProperty: the JSON Schema keyword
    then: first,
    else: second,
    description,
  }) as SentAs<Static<A> | Static<B>, Sent<A> | Sent<B>>;
}

export const Nullable = <T extends TSchema>(schema: T) =>
  Either(schema, Type.Null(), keywordsOf(schema).description ?? '');

/** Builders for replies, which need no bounds. */
export const Out = {
  int: (description: string) => Type.Integer({ description }),
  num: (description: string) => Type.Number({ description }),
  text: (description: string) => Type.String({ description }),
  list: <T extends TSchema>(item: T, description: string) => Type.Array(item, { description }),
  map: <T extends TSchema>(value: T, description: string) =>
    Type.Unsafe<Record<string, Static<T>>>({ type: 'object', additionalProperties: value, description }),
  object: (description: string) =>
    Type.Unsafe<Record<string, unknown>>({ type: 'object', additionalProperties: true, description }),
  any: (description: string) => Type.Unknown({ description }),
};

/** The same field under each of several names, all optional. */
export const eachOptional = <const Key extends string, T extends TSchema>(
  keys: readonly Key[],
  field: (key: Key) => T,
) => Object.fromEntries(keys.map((key) => [key, optional(field(key))])) as Record<Key, ReturnType<typeof optional<T>>>;

/**
 * A component's name or an operation's id: `arduin` and `pass-time` give `ArduinPassTime`. A ruleset's own hyphens become
 * `_`, or the `caster` of a ruleset `arduin-new` would be named like the `new-caster` of `arduin`.
 */
export const pascalCase = (ruleset: string, ...ids: string[]): string =>
  [ruleset.replaceAll('-', '_-'), ...ids]
    .join('-')
    .replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
