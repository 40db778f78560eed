import { describe, expect, it } from 'vitest';
import {
  Choices,
  Count,
  Dictionary,
  Flag,
  Formatted,
  Int,
  List,
  Name,
  Num,
  optional,
  Shape,
  Text,
} from '../../../schemas/build.js';
import { School, SpellRef } from '../../../schemas/spell.js';
import { invalid, within } from '../../../src/rules/problems.js';
import { didYouMean } from '../../../src/rules/validation/nearest.js';
import { faultFinder, validator } from '../../../src/rules/validation/validate.js';
import { problemOf } from '../../support/calculator.js';

const Request = Shape({
  level: Int(1, 20, 'A level.'),
  bid: Count(9, 'A bid.'),
  resting: Flag('A flag.'),
  lacking: Choices(['V', 'S'], 'Components.'),
  mana: optional(Num(0, 9, 'Mana.', 0.5)),
  school: optional(School),
  name: optional(Name('A name.')),
  note: optional(Text(10, 'A note.')),
  id: optional(Formatted('id', 'An id.')),
  spell: optional(SpellRef),
  faces: optional(List(Int(1, 6, 'A face.'), 50, 'Faces.')),
  ranks: optional(Dictionary(Name('A skill.'), Int(0, 9, 'Ranks.'), 2, 'By skill.')),
});
const read = validator(Request);
const faultsOf = (fields) => problemOf(() => read({ level: 1, ...fields })).extensions.errors;

it('defaults are filled in, afresh each time', () => {
  read({ level: 1 }).lacking.push('V');
  expect(read({ level: 1 })).toEqual({ level: 1, bid: 0, resting: false, lacking: [] });
});

it('a fault is a 400 invalid-request, whose detail is the first fault', () => {
  expect(problemOf(() => read({ level: 0, bid: 10 }))).toMatchObject({
    status: 400,
    code: 'invalid-request',
    message: '/level: Must be a whole number from 1 to 20; got 0. (and 1 more)',
  });
});

it.each([
  [{ level: 21 }, '/level', 'Must be a whole number from 1 to 20; got 21.'],
  [{ level: 1.5 }, '/level', 'got 1.5.'],
  [{ level: '3' }, '/level', 'got "3".'],
  [{ level: undefined }, '/level', '"level" is required: a whole number from 1 to 20.'],
  [{ bid: null }, '/bid', 'got null.'],
  [{ resting: 1 }, '/resting', 'Must be true or false; got 1.'],
  [{ mana: 0.25 }, '/mana', 'Must be a number from 0 to 9, in steps of 0.5; got 0.25.'],
  [{ lacking: 'V' }, '/lacking', 'Must be a list of 0 to 2 different items; got "V".'],
  [{ lacking: ['V', 'V'] }, '/lacking', 'different items'],
  [{ lacking: ['X'] }, '/lacking/0', 'Must be one of V, S; got "X".'],
  [{ school: 'evokation' }, '/school', 'Did you mean "evocation"?'],
  [{ name: ' ' }, '/name', 'not blank'],
  [{ name: 'a\nb' }, '/name', 'one line'],
  [{ name: '\ud83d' }, '/name', 'well-formed'],
  [{ name: 'x'.repeat(201) }, '/name', `at most 200 characters; got "${'x'.repeat(60)}…".`],
  [{ note: 'a\0' }, '/note', 'without U+0000'],
  [{ id: 'a/b' }, '/id', 'letters, digits, "-" and "_"'],
  [{ ranks: { a: 1, b: 1, c: 1 } }, '/ranks', 'Must be an object of at most 2 fields'],
  [{ ranks: { ' ': 1 } }, '/ranks/ ', 'This key must be one line'],
  [{ spell: 3 }, '/spell', 'or an object; got 3.'],
  [{ spell: { name: 'Hex', level: 16 } }, '/spell/level', 'from 0 to 15; got 16.'],
  [{ spell: { name: 'Hex', level: 1, damage: { each: '2x6', count: {} } } }, '/spell/damage/each', 'dice notation'],
])('case %#: nothing is coerced, and the fault says what is allowed', (fields, pointer, words) => {
  expect(faultsOf(fields)).toEqual([{ pointer, detail: expect.stringContaining(words) }]);
});

it('text beyond ASCII is accepted as it is', () => {
  const fields = { name: ' 火球 🔥', note: 'a\nb' };
  expect(read({ level: 20, ...fields })).toMatchObject(fields);
});

describe('an unknown field', () => {
  it('is never dropped: it is named with the nearest right one, before the field that it leaves missing', () => {
    const [unknown, missing] = faultsOf({ level: undefined, levle: 3 });
    expect(unknown.detail).toMatch(/^Unknown field "levle"\. Did you mean "level"\? Allowed here: level, bid, /);
    expect([unknown.pointer, missing.pointer]).toEqual(['/levle', '/level']);
  });

  it('is pointed to inside an inline spell, with its name escaped', () => {
    expect(faultsOf({ spell: { name: 'Hex', level: 1, 'a/b': 1 } })[0].pointer).toBe('/spell/a~1b');
  });
});

it('at most 20 faults are listed', () => {
  expect(faultsOf({ faces: Array(50).fill(7) })).toHaveLength(20);
});

it('values from a URL are read from their text', () => {
  const query = { level: '3' };
  expect([faultFinder(Request, 'url')(query), query.level]).toEqual([undefined, 3]);
});

it('a fault in a part points into the whole', () => {
  const { errors } = problemOf(() => within('/sheet', () => invalid('/hp', 'Too high.'))).extensions;
  expect(errors).toEqual([{ pointer: '/sheet/hp', detail: 'Too high.' }]);
});

it.each([
  ['levle', 'level'],
  ['lvl', 'level'],
  ['LEVEL', 'level'],
  ['casterLevel', 'level'],
  ['dcie', 'dice'],
  ['mana', 'manaSpent'],
  ['mana_spent', 'manaSpent'],
  ['int', 'intelligence'],
  ['hp', undefined],
  ['damage', undefined],
  ['', undefined],
])('for "%s" the name offered is %s', (typed, offered) => {
  const hint = didYouMean(typed, ['level', 'dice', 'manaSpent', 'intelligence']);
  expect(hint).toBe(offered ? ` Did you mean "${offered}"?` : '');
});

it.each(['', ' ', '1e999', 'three', '1.5'])('"%s" from a URL is no whole number', (bid) => {
  expect(faultFinder(Request, 'url')({ level: '3', bid })).toMatchObject([{ pointer: '/bid' }]);
});

it('a flag from a URL is true or false', () => {
  const queries = ['true', 'false', 'no'].map((resting) => ({ level: '3', resting }));
  const faults = queries.map((query) => faultFinder(Request, 'url')(query)?.length);
  expect([faults, queries.map(({ resting }) => resting)]).toEqual([
    [undefined, undefined, 1],
    [true, false, 'no'],
  ]);
});

it('a list that is too long is one fault, and gains no defaults', () => {
  const list = Array.from({ length: 100_000 }, () => ({}));
  expect(faultFinder(List(Request, 10, 'Requests.'))(list)).toMatchObject([{ pointer: '' }]);
  expect(list[0]).toEqual({});
});

it('a step is exact, and a time is one that `Date` can read', () => {
  expect(faultsOf({ mana: 1.5000000000000002 })).toHaveLength(1);
  expect(faultFinder(Formatted('date-time', 'A time.'))('2027-01-04T19:30:00Z[Europe/Paris]')).toHaveLength(1);
});
