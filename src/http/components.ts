// Turns our shapes into OpenAPI schemas: each named shape becomes a component, referred to wherever it is used.
import { isDeepStrictEqual } from 'node:util';
import { hasDefault, type JsonSchema, keywordsOf, type TSchema } from '../../schemas/build.js';

/** A field with a default may be left out of a request and is always in a reply, so such a shape has two components. */
type Direction = 'request' | 'reply';

/** What a field says of a named shape that it holds. Another field may say otherwise. */
const OF_FIELD = ['title', 'description', 'x-state', 'x-gm-call', 'x-gm-choices', 'x-gm-only', 'x-spell-name'];

const childrenOf = (schema: JsonSchema): JsonSchema[] =>
  [
    ...Object.values(schema.properties ?? {}),
    schema.items,
    schema.then,
    schema.else,
    schema.additionalProperties,
  ].filter((child) => typeof child === 'object');

const holdsDefaults = (schema: JsonSchema): boolean =>
  childrenOf(schema).some((child) => hasDefault(child) || holdsDefaults(child));

/** A generated client reads an integer without a format into 32 bits. */
const isLarge = ({ type, maximum }: JsonSchema): boolean => type === 'integer' && Number(maximum) >= 2 ** 31;

export class Components {
  readonly schemas: Record<string, JsonSchema> = {};

  refer(shape: TSchema, direction: Direction, nested = false): JsonSchema {
    const { 'x-component': stem, $comment, default: byDefault, ...schema } = keywordsOf(shape);
    const usage = direction === 'request' && byDefault !== undefined ? { default: byDefault } : {};
    if (!stem) return { ...this.convert(schema, direction), ...usage };

    const name = direction === 'request' && nested && holdsDefaults(schema) ? `${stem}Input` : stem;
    const keywords = Object.entries(schema);
    const ofField = Object.fromEntries(keywords.filter(([keyword]) => OF_FIELD.includes(keyword)));
    const ofShape = Object.fromEntries(keywords.filter(([keyword]) => !OF_FIELD.includes(keyword)));
    const component = this.convert({ ...ofShape, description: $comment }, direction);
    this.schemas[name] ??= component;
    if (!isDeepStrictEqual(this.schemas[name], component)) throw new Error(`Two shapes are named ${name}.`);
    return { $ref: `#/components/schemas/${name}`, ...(nested && ofField), ...usage };
  }

  /** Objects are shown as open: a client that checks replies must keep working when they gain a field. */
  private convert(schema: JsonSchema, direction: Direction): JsonSchema {
    const child = (shape: JsonSchema) => this.refer(shape, direction, true);
    const {
      properties,
      required = [],
      items,
      additionalProperties,
      if: _,
      then,
      else: otherwise,
      'x-default': __,
      ...rest
    } = schema;
    if (then && otherwise) {
      const { type, ...shared } = rest;
      const first = child(then);
      return otherwise.type === 'null' && !first.$ref
        ? { ...first, type, ...shared, ...(first.enum && { enum: [...first.enum, null] }) }
        : { ...shared, anyOf: [first, child(otherwise)] };
    }
    const fields = Object.entries(properties ?? {});
    const always = fields.filter(
      ([name, field]) => required.includes(name) || (direction === 'reply' && hasDefault(field)),
    );
    return {
      ...rest,
      ...(isLarge(rest) && { format: 'int64' }),
      ...(always.length > 0 && { required: always.map(([name]) => name) }),
      ...(properties && { properties: Object.fromEntries(fields.map(([name, field]) => [name, child(field)])) }),
      ...(items && { items: child(items) }),
      ...(additionalProperties && {
        additionalProperties: additionalProperties === true || child(additionalProperties),
      }),
    };
  }
}
