// Requests generated from a ruleset's own schemas and examples, so that a new ruleset or field is tried with no change here.

import fc from 'fast-check';
import { MAX_NAME_LENGTH } from '../../schemas/build.js';
import { parseDice, rangeOf } from '../../src/rules/engine/dice.js';
import { Problem } from '../../src/rules/problems.js';
import { seededDice } from '../../src/rules/simulation/simulate.js';

import { asJson } from './calculator.js';

const CONDITIONS = ['dazzled', 'silenced', 'burning', 'broken-hand', 'stunned', 'dead'];
const ODD_NAMES = ['__proto__', 'constructor', ' a/b~c ', '火球', '🔥'.repeat(MAX_NAME_LENGTH)];

/** For each string format: values from the table, and values at its limits. */
const SAMPLES = {
  dice: [
    ['1d6', '1d4+1', '2d8', '1d6+1d4'],
    ['0', '1000d1000', 'd%-4dF', '1d4-999999', '999999'],
  ],
  fraction: [
    ['1/3', '7/15'],
    ['0/1', '-1/2', `1/${'9'.repeat(1998)}`, `${'9'.repeat(1998)}/7`],
  ],
  id: [['row'], ['__proto__', 'x'.repeat(100)]],
  text: [['It rains [[1d4]] frogs.'], ['', 'Two\r\nlines.\u2028', ' 🔥'.repeat(300)]],
};

const duration = { amount: '1d4-1', unit: 'years', perSpellLevel: true };
const CONSEQUENCES = [
  { kind: 'condition', id: 'dazed', duration },
  { kind: 'condition', id: 'asleep', duration, if: 'the save fails' },
  { kind: 'damage', amount: '1d1000-9', perSpellLevel: true },
  { kind: 'damage', leaves: -1, if: 'the save is made' },
  { kind: 'modifier', label: 'Headache', value: -1000, component: 'V', duration },
  ...['level', 'max-hp', 'casting-ability', 'constitution'].map((of) => ({
    kind: 'loss',
    of,
    amount: '1d8',
    duration,
  })),
  { kind: 'loss', of: 'max-hp', amount: '999', gradual: true, duration },
  ...['mana', 'constitution'].map((id) => ({ kind: 'drain', id })),
  { kind: 'spell-barred', duration },
  { kind: 'spell-lost', spell: 'other', amount: '99999' },
  { kind: 'chance', id: 'constructor', percent: 50 },
  { kind: 'prolong', value: 1000 },
  { kind: 'dispel', percent: 50 },
  { kind: 'condition', id: 'older', label: 'Y'.repeat(200), amount: '9000' },
];

/** The plain values in some examples, by the name of the field that holds them. */
function valuesByField(value, field = '', found = new Map()) {
  if (typeof value !== 'object') return found.set(field, [...(found.get(field) ?? []), value]);
  for (const [key, inner] of Object.entries(value)) valuesByField(inner, Array.isArray(value) ? field : key, found);
  return found;
}

const weighted = (...pairs) =>
  fc.oneof(...pairs.filter(([weight]) => weight > 0).map(([weight, arbitrary]) => ({ weight, arbitrary })));

/** Generates values for a schema. Tame ones are those of a real table; wild ones are often at a bound. */
class Values {
  constructor(ruleset, wild) {
    const examples = [...ruleset.operations.values()].map(({ action }) => action.example);
    this.examples = valuesByField([ruleset.example.sheet, examples]).set('id', CONDITIONS);
    this.spellNames = ruleset.spellbook.search('', 8).map(({ name }) => name);
    this.wild = wild;
    this.tame = wild ? new Values(ruleset, false) : this;
  }

  mix(tame, extreme) {
    return this.wild ? weighted([2, tame], [1, extreme]) : tame;
  }

  of(schema, field) {
    // A full list of faces that all say "roll again" would leave no room to send the recorded ones back.
    if (field === 'dice' && this.wild) return this.tame.of(schema, field);
    if (schema.then)
      return weighted([this.wild ? 1 : 4, this.of(schema.then, field)], [1, this.of(schema.else, field)]);
    if (schema.enum) return this.mix(fc.constantFrom(...schema.enum), fc.constant(schema.enum.at(-1)));
    if (schema.type === 'null') return fc.constant(null);
    if (schema.type === 'boolean') return fc.boolean();
    if (schema.type === 'string') return this.string(schema, field);
    if (schema.type === 'array') return this.list(schema, field);
    return schema.type === 'object' ? this.object(schema, field) : this.number(schema, field);
  }

  string({ format }, field) {
    if (format !== 'line') return this.mix(...SAMPLES[format].map((samples) => fc.constantFrom(...samples)));
    const spellName = fc.constantFrom(...this.spellNames);
    const known = this.examples.get(field)?.map(String);
    const tame = known ? weighted([4, fc.constantFrom(...known)], [1, spellName]) : spellName;
    return this.mix(tame, fc.constantFrom(...ODD_NAMES));
  }

  number({ type, minimum, maximum, multipleOf, default: usual = 0 }, field) {
    const step = multipleOf ?? (type === 'integer' ? 1 : 0.25);
    const near = (start, min, max) =>
      fc.integer({ min, max }).map((steps) => Math.min(maximum, Math.max(minimum, start + steps * step)));
    const tame = weighted([3, near(this.examples.get(field)?.[0] ?? usual, -2, 6)], [1, near(0, 0, 120)]);
    const edges = fc.constantFrom(minimum, maximum, minimum + step, maximum - step);
    const anywhere = type === 'number' && !multipleOf ? fc.double({ min: minimum, max: maximum, noNaN: true }) : edges;
    return this.mix(tame, weighted([3, edges], [1, anywhere]));
  }

  list({ items, minItems = 0, maxItems, uniqueItems }, field) {
    const item = this.of(items, field);
    const lengths = { minLength: minItems, maxLength: Math.min(maxItems, minItems + 3) };
    if (uniqueItems) return this.mix(fc.uniqueArray(item, lengths), fc.constant(items.enum));
    const full = fc.tuple(item, fc.nat(1)).map(([value, room]) => Array(maxItems - room).fill(value));
    const short = fc.array(item, lengths);
    // Long lists are slow to compare, so they are rarer than other extremes.
    return this.mix(short, weighted([3, short], [1, full]));
  }

  object({ properties, required = [], propertyNames, additionalProperties }, field) {
    if (!properties) {
      const anyName = [...this.examples.values()].flat().filter((value) => typeof value === 'string');
      const key = fc.oneof(fc.constantFrom(...anyName), this.of(propertyNames, 'class'));
      return fc.dictionary(key, this.of(additionalProperties, field), { maxKeys: 2, noNullPrototype: true });
    }
    const values = Object.entries(properties).map(([name, schema]) => [name, this.of(schema, name)]);
    const withChance = (oneIn) => {
      const fields = values.map(([name, value]) => {
        return [name, required.includes(name) ? value : weighted([oneIn - 1, fc.constant(undefined)], [1, value])];
      });
      return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
    };
    return this.mix(fc.oneof(withChance(3), withChance(12)), withChance(1));
  }

  /** A few fields to lay over an example; one that is undefined takes the example's away. */
  edits(fields, most) {
    const edit = Object.entries(fields).map(([name, schema]) =>
      fc.tuple(fc.constant(name), fc.option(this.of(schema, name), { nil: undefined, freq: 12 })),
    );
    return fc.array(fc.oneof(...edit), { maxLength: this.wild ? most : Math.ceil(most / 3), size: 'max' });
  }
}

/** The reply, or the problem with a generated request. Any other error fails the test. */
export function answerTo(call) {
  try {
    return { reply: call() };
  } catch (error) {
    if (error instanceof Problem) return { problem: `${error.code}: ${error.message}` };
    throw error;
  }
}

/** Applies the edits that leave the document valid, so that rules across fields need no generator of their own. */
function edited(example, edits, read) {
  let document = example;
  for (const [field, value] of edits) {
    const changed = asJson({ ...document, [field]: value });
    if (answerTo(() => read(asJson(changed))).reply) document = changed;
  }
  return document;
}

/** A GM's own version of some of the ruleset's tables, with any dice and any text. */
function tablesFor(ruleset, values) {
  if (ruleset.tables.size === 0) return fc.constant(undefined);
  const parts = [
    values.string({ format: 'dice' }),
    values.string({ format: 'text' }),
    fc.shuffledSubarray(CONSEQUENCES),
  ];
  const table = fc.tuple(...parts).map(([dice, text, consequences]) => {
    const { min, max } = rangeOf(parseDice(dice));
    return { dice, rows: [{ from: min, to: max, text, consequences }] };
  });
  const tables = fc.dictionary(fc.constantFrom(...ruleset.tables.keys()), table, { noNullPrototype: true });
  return weighted([3, fc.constant(undefined)], [1, tables]);
}

function stepFor({ id, action, fields, readInput }, values) {
  return fc.record({
    action: fc.constant(id),
    input: values
      .edits({ ...action.input, dice: fields.dice }, 4)
      .map((edits) => edited(action.example.input, edits, readInput)),
    seed: fc.nat(),
  });
}

export const exampleSheetFor = (ruleset, { action }) => ({ ...ruleset.example.sheet, ...action.example.sheet });

function fillerFor({ type, enum: choices, minimum, properties, required = [], else: inline }, name = () => 'Other') {
  if (inline) return fillerFor(inline, name);
  if (type === 'object')
    return Object.fromEntries(required.map((field) => [field, fillerFor(properties[field], name)]));
  return choices?.[0] ?? minimum ?? name();
}

/** An example with every list as long as it can be while one more item fits, and with names from `name`. */
export function filledWith(name, fields, example, read) {
  const lists = Object.entries(fields).filter(([, { type, uniqueItems }]) => type === 'array' && !uniqueItems);
  const edits = lists.map(([field, { items, maxItems }]) => {
    const kept = example[field] ?? [];
    return [field, [...Array.from({ length: maxItems - kept.length - 1 }, () => fillerFor(items, name)), ...kept]];
  });
  return edited(example, edits, read);
}

/** The sheet once for each of its lists, with no room left in that list. */
export const fullSheetsFrom = (ruleset, sheet) =>
  Object.entries(ruleset.schemas.sheet.properties)
    .filter(([, { type, uniqueItems }]) => type === 'array' && !uniqueItems)
    .map(([field, { items, maxItems }]) => {
      const full = Array.from({ length: maxItems }, (_, index) => sheet[field]?.[index] ?? fillerFor(items));
      return edited(sheet, [[field, full]], ruleset.readSheet);
    });

/** A caster, house rules, and a few actions in a row, of which the first is `first`. */
export function storyFor(ruleset, first, laterSteps = 0) {
  const story = (values) => {
    const { sheet, options } = ruleset.schemas;
    const anyStep = fc.oneof(...[...ruleset.operations.values()].map((operation) => stepFor(operation, values)));
    return fc.record({
      sheet: values
        .edits(sheet.properties, 8)
        .map((edits) => edited(exampleSheetFor(ruleset, first), edits, ruleset.readSheet)),
      rulebook: fc.record({
        options: values.edits(options.properties, 12).map((edits) => edited({}, edits, ruleset.readOptions)),
        tables: tablesFor(ruleset, values),
      }),
      steps: fc
        .tuple(stepFor(first, values), fc.array(anyStep, { maxLength: laterSteps }))
        .map(([step, later]) => [step, ...later]),
    });
  };
  return fc.oneof(story(new Values(ruleset, false)), story(new Values(ruleset, true)));
}

/** The simulator's dice, loaded: half of the faces are a die's lowest or highest, so that rare outcomes are common. */
export function loadedDice(seed) {
  const roll = seededDice(seed);
  return ({ lowest, sides }) => {
    const spill = sides >> 1;
    return lowest + Math.min(sides - 1, Math.max(0, roll({ lowest: -spill, sides: sides + 2 * spill })));
  };
}
