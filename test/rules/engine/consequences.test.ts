import { describe, expect, it } from 'vitest';
import { calculatorOf } from '../../../src/rules/calculator/calculator.js';
import { followUpsOf } from '../../../src/rules/engine/follow-ups.js';
import { tableOf } from '../../../src/rules/engine/tables.js';
import { effectOf, problemOf, refusalOf } from '../../support/calculator.js';
import { act, attempt, castWith, noRolls, preview, toy } from './toy.js';

const lasting = (amount, unit) => ({ amount, unit });
const table = (row) => ({ dice: '1d4', rows: [{ from: 1, to: 4, text: 'Ouch.', ...row }] });
const suffer = (row, consequence = [], sheet = {}, inputs = {}) =>
  castWith(
    { tables: { backfire: table(row) }, dice: { check: [2], backfire: [1], consequence }, ...inputs },
    sheet,
    noRolls,
  );
const only = (consequence, ...rest) => suffer({ consequences: [consequence] }, ...rest);
const later = (sheet, time) => act('pass-time', sheet, time).sheet;

describe("a row's consequences", () => {
  it('land in order, and the summary has their numbers', () => {
    const consequences = [
      { kind: 'condition', id: 'stunned', duration: lasting('1d4', 'rounds') },
      { kind: 'damage', amount: '1d6', perSpellLevel: true },
      { kind: 'modifier', label: 'Headache', value: -2, duration: lasting('1', 'hours') },
    ];
    const result = suffer({ consequences }, [3, 1, 2, 3]);
    expect(result.sheet).toMatchObject({
      conditions: [{ id: 'stunned', secondsLeft: 180 }],
      hp: { current: 14 },
      modifiers: [{ label: 'Headache', value: -2, secondsLeft: 3600 }],
    });
    expect(effectOf(result, 'backfire')).toMatchObject({ text: 'Ouch.', applied: true });
    expect(result.summary).toContain('Ouch. Stunned for 3 rounds; 6 damage; Headache −2 for 1 hour.');
  });

  it('keep their numbers in the summary of a long row', () => {
    const { summary } = suffer({ text: 'Long. '.repeat(200), consequences: [{ kind: 'damage', amount: '7' }] });
    expect(summary).toMatch(/… 7 damage\.$/);
  });

  it.each([
    [0, undefined, '1d6'],
    [3, undefined, '3d6'],
    [1, 2, '2d6'],
  ])('roll for a spell of level %i, with a least level of %s, %s', (level, minLevel, notation) => {
    const damage = { kind: 'damage', amount: '1d6', perSpellLevel: true, minLevel };
    expect(only(damage, [1, 1, 1], {}, { spell: { name: 'Probe', level } }).rolls.at(-1).notation).toBe(notation);
  });

  it('may leave a number of hit points', () => {
    expect(only({ kind: 'damage', leaves: -1 }, [], { hp: { max: 20, temporary: 5 } }).sheet.hp.current).toBe(-1);
  });

  it('last as long as the row that led to them says', () => {
    const tables = {
      backfire: table({ roll: 'curse', duration: lasting('1d6', 'days') }),
      curse: table({ consequences: [{ kind: 'condition', id: 'blind' }] }),
    };
    const { sheet } = castWith({ tables, dice: { check: [2], backfire: [1], curse: [1], consequence: [2] } });
    expect(sheet.conditions).toEqual([{ id: 'blind', secondsLeft: 2 * 86_400 }]);
  });

  it('come back as one follow-up when they hang on a save', () => {
    const consequences = [
      { kind: 'damage', amount: '1d6', if: 'the save fails' },
      { kind: 'condition', id: 'asleep', duration: lasting('2', 'minutes'), if: 'the save fails' },
    ];
    const { changes, followUps, sheet } = suffer({ consequences }, [5]);
    expect(changes.map(({ path }) => path)).toEqual(['/pendingSaves']);
    expect(followUps).toMatchObject([{ action: 'adjust', label: 'If the save fails: 5 damage, asleep for 2 minutes' }]);
    expect(act('adjust', sheet, followUps[0].input).sheet).toMatchObject({
      hp: { current: 15 },
      conditions: [{ secondsLeft: 120 }],
    });
  });

  it.each([
    { kind: 'loss', of: 'wisdom', amount: '1d4' },
    { kind: 'drain', id: 'constructor', amount: '1d4' },
    { kind: 'spell-lost', amount: '1d4' },
  ])('are rolled and reported where the sheet cannot hold them: %j', (consequence) => {
    const result = only(consequence, [2]);
    expect([result.changes, result.rolls.at(-1).total, effectOf(result, 'backfire').applied]).toEqual([[], 2, false]);
    expect(result.summary).toContain('(not on the sheet)');
  });

  it('do not stack one modifier, and one for a single cast is used up', () => {
    const luck = { kind: 'modifier', label: 'Luck', value: -2 };
    expect(only(luck, [], only(luck).sheet).sheet.modifiers).toHaveLength(1);
    const next = castWith({ dice: { check: [19] } }, only({ ...luck, once: true }).sheet);
    expect([next.check.total, next.sheet.modifiers]).toEqual([17, []]);
  });

  it('use up only the modifier that applied, and not its namesakes', () => {
    const focus = (more) => ({ label: 'Focus', value: 2, once: true, ...more });
    const others = [focus({ spell: 'Web' }), focus({ component: 'F' }), focus({ school: 'illusion' })];
    expect(castWith({}, { modifiers: [focus({ spell: 'Fireball' }), ...others] }).sheet.modifiers).toEqual(others);
  });

  it('add up the amounts of a condition that is for good', () => {
    const older = { kind: 'condition', id: 'older', label: 'Years aged', amount: '1d6-1' };
    const { sheet, summary } = only(older, [3], only(older, [6]).sheet);
    expect(sheet.conditions).toEqual([{ id: 'older', label: 'Years aged: 7', severity: 7 }]);
    expect(summary).toContain('Years aged +2.');
    expect(only(older, [1]).changes).toEqual([]);
    expect(only({ ...older, duration: lasting('1', 'days') }, [6], sheet).sheet.conditions).toEqual(sheet.conditions);
  });

  it('end running spells, each by its own roll, and name none in the summary', () => {
    const active = ['Shield', 'Haste'].map((name) => ({ name, secondsLeft: 60 }));
    const result = only({ kind: 'dispel', percent: 50 }, [51, 50], { active });
    expect(result.sheet.active).toEqual([active[0]]);
    expect(effectOf(result, 'spell-ended')).toMatchObject({ text: 'Haste ends.', private: true });
    expect(result.summary).toMatch(/Ouch\. 1 running spell ended\.$/);
    expect(only({ kind: 'dispel' }, [], { active }).sheet.active).toEqual([]);
  });

  it('bar a spell for a time', () => {
    const { sheet } = only({ kind: 'spell-barred', duration: lasting('2', 'days') });
    expect(problemOf(() => castWith({}, sheet)).message).toBe('A mishap has barred Fireball for another 2 days.');
    expect(castWith({ spell: 'Web' }, sheet).action).toBe('cast');
    expect(later(sheet, { days: 2 })).not.toHaveProperty('forgotten');
  });

  it('run a risk that grows with each use', () => {
    const beast = { kind: 'chance', id: 'beast', percent: 5 };
    const { sheet } = only(beast, [6]);
    expect([sheet.uses, sheet.conditions]).toEqual([{ beast: 1 }, []]);
    expect(only(beast, [10], sheet).sheet.conditions).toEqual([{ id: 'beast' }]);
  });
});

describe('a save that a row calls for', () => {
  const { sheet, followUps } = suffer({
    consequences: [
      { kind: 'condition', id: 'blind', if: 'the Will save fails' },
      { kind: 'damage', amount: '4', if: 'the Reflex save fails' },
    ],
  });
  const openOn = (now) => followUpsOf(toy, now, attempt('adjust', now, {}).rulebook);

  it('waits on the sheet until its own follow-up is posted', () => {
    expect(openOn(sheet)).toEqual(followUps);
    expect(openOn(act('adjust', sheet, { damage: 3 }).sheet)).toEqual(followUps);
    const burnt = act('adjust', sheet, followUps[1].input).sheet;
    expect(openOn(burnt)).toEqual([followUps[0]]);
    expect(act('adjust', burnt, followUps[0].input).sheet).not.toHaveProperty('pendingSaves');
  });

  it('lapses with the round, or at the next cast', () => {
    const after = [
      later(sheet, { seconds: 59 }),
      later(sheet, { rounds: 1 }),
      castWith({ dice: { check: [19] } }, sheet).sheet,
    ];
    expect(after.map((now) => openOn(now).length)).toEqual([2, 0, 0]);
  });
});

describe('a loss', () => {
  const level = { kind: 'loss', of: 'level', amount: '5' };

  it('stops at the lowest score, and only what was taken returns', () => {
    const { sheet } = only({ ...level, duration: lasting('1', 'days') });
    expect([sheet, later(sheet, { hours: 23 }), later(sheet, { days: 1 })].map((each) => each.level)).toEqual([
      1, 1, 3,
    ]);
  });

  it('is for good without a duration', () => expect(later(only(level).sheet, { weeks: 500 }).level).toBe(1));

  it('for good is not escaped while a passing one holds the score at its lowest', () => {
    const { sheet } = only({ ...level, duration: lasting('1', 'days') });
    const levelAfter = (amount) => later(only({ ...level, amount }, [], sheet).sheet, { days: 1 }).level;
    expect(['1', '2', '3'].map(levelAfter)).toEqual([2, 1, 1]);
  });

  it('may return point by point', () => {
    const { sheet } = only({ ...level, gradual: true, duration: lasting('1', 'weeks') }, [], { level: 9 });
    expect([1, 2, 9].map((weeks) => later(sheet, { weeks }).level)).toEqual([5, 6, 9]);
  });

  it('of maximum hit points takes the present ones along', () => {
    expect(only({ ...level, of: 'max-hp' }).sheet.hp).toMatchObject({ max: 15, current: 15 });
  });
});

describe('an ill-fated caster', () => {
  const sheet = { conditions: [{ id: 'ill-fated' }] };

  it('reads a 20 as a 1', () => {
    expect(castWith({ dice: { check: [20] } }, sheet)).toMatchObject({ success: false, check: { natural: 1 } });
  });

  it('has the odds to match', () =>
    expect(preview('cast', sheet, { spell: 'Web' }).odds.success.fraction).toBe('9/20'));
});

describe("dice in a row's text", () => {
  it('are rolled in double brackets only', () => {
    expect(effectOf(suffer({ text: '[[1d6]] frogs, 1d6 toads, [[ 2d4+1 ]] newts.' }, [4, 1, 2]), 'backfire').text).toBe(
      '4 frogs, 1d6 toads, 4 newts.',
    );
  });

  it.each(['[[Some page]]', '[[]]', '[[1001d6]]', '[[1d9999]]', '[[/r 1d6]]'])('stay as written in %s', (text) => {
    expect(effectOf(suffer({ text }), 'backfire').text).toBe(text);
  });
});

it.each([
  [{ kind: 'condition' }, '/id', 'needs "id"'],
  [{ kind: 'condition', id: 'older', amount: '1', if: 'unlucky' }, '/if', 'both "amount" and "if"'],
  [{ kind: 'damage' }, '/amount', 'either "amount" or "leaves"'],
  [{ kind: 'damage', amount: '1', duration: lasting('1', 'days') }, '/duration', 'cannot have "duration"'],
  [{ kind: 'damage', amount: '1d4-9' }, '/amount', 'never comes to 1'],
  [{ kind: 'damage', amount: '100d6', perSpellLevel: true }, '/amount', 'at spell level 15'],
  [{ kind: 'condition', id: 'a', duration: lasting('1d2000', 'days') }, '/duration/amount', 'at most 1000 sides'],
  [{ kind: 'loss', of: 'level', amount: '1', if: 'unlucky' }, '/if', 'cannot have "if"'],
  [{ kind: 'loss', of: 'level', amount: '1', gradual: true }, '/gradual', 'no "duration"'],
])('%j is refused with its table', (consequence, pointer, cause) => {
  const { code, extensions } = problemOf(() => only(consequence));
  expect(code).toBe('invalid-table');
  expect(extensions.errors).toEqual([
    { pointer: `/tables/backfire/rows/0/consequences/0${pointer}`, row: 1, detail: expect.stringContaining(cause) },
  ]);
});

describe('supplied faces of a consequence', () => {
  const tables = { backfire: table({ consequences: [{ kind: 'damage', amount: '2d6' }] }) };
  const withDice =
    (dice, more = {}) =>
    () =>
      castWith({ tables, dice, ...more }, {}, noRolls);

  it.each([
    [{ consequence: [1] }, 'check'],
    [{ check: [2], consequence: [1] }, 'backfire'],
    [{ check: [2], consequence: { total: 7 } }, 'backfire'],
  ])('%j need the faces that lead to the row', (dice, id) => {
    expect(problemOf(withDice(dice))).toMatchObject({ code: 'dice-needed', extensions: { roll: { id } } });
  });

  it.each([[[1, 7]], [[7]], [{ total: 13 }]])('%j are checked before the server rolls', (consequence) => {
    expect(refusalOf(withDice({ check: [2], backfire: [1], consequence }))).toBe('bad-face');
  });

  it('are asked for, completed by the server, and ignored when the cast works', () => {
    const dice = { check: [2], backfire: [1], consequence: [6] };
    expect(problemOf(withDice(dice, { rollMissing: false })).extensions.roll).toEqual({
      id: 'consequence',
      notation: '1d6',
    });
    expect(castWith({ tables, dice }, {}, () => 2).sheet.hp.current).toBe(12);
    expect(castWith({ tables, dice: { check: [19], consequence: [6] } }).success).toBe(true);
  });

  it.each(['consequence', 'duration'])("do not keep a GM's table named %s from playing", (id) => {
    const own = { backfire: table({ roll: id }), [id]: table({ text: 'Mine.' }) };
    expect(effectOf(castWith({ tables: own, dice: { check: [2], backfire: [1], [id]: [4] } }), id).text).toBe('Mine.');
  });
});

it('a simulation counts the runs that end with the caster out of action, and dead', () => {
  const rows = ['dead', 'stunned', 'blind', 'deaf'].map((id) => ({
    text: id,
    consequences: [{ kind: 'condition', id }],
  }));
  const steps = [{ action: 'cast', input: { spell: 'Web', dice: { check: [2] } } }];
  const body = { sheet: {}, tables: { backfire: tableOf(rows) }, steps, runs: 200, seed: 1 };
  const { outOfAction, dead, conditions } = calculatorOf(toy).simulate(body);
  expect(dead).toBe(conditions.dead);
  expect(outOfAction).toBeCloseTo(conditions.dead + conditions.stunned);
  expect(dead).toBeGreaterThan(0.15);
});
