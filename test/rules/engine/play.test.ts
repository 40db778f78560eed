import { describe, expect, it } from 'vitest';
import { gmCallIn } from '../../../src/rules/engine/operation.js';
import { play } from '../../../src/rules/engine/play.js';
import { problemOf, refusalOf } from '../../support/calculator.js';
import { act, attempt, castWith, noRolls, preview, toy } from './toy.js';

const twos = () => 2;
const bolt = (each, count = { base: 1 }) => ({ name: 'Bolt', level: 1, damage: { each, count } });

describe('a result', () => {
  it('tells the check, the spell, the costs and every roll', () => {
    const modifiers = [{ label: 'Luck', value: 2 }];
    expect(castWith({ modifiers, dice: { check: [14] } }, {}, twos)).toEqual({
      ruleset: 'toy',
      action: 'cast',
      outcome: 'success',
      success: true,
      summary: 'Fireball works: 14 + 2 = 16 against DC 11. 6 damage. 3 candles spent.',
      spell: {
        name: 'Fireball',
        level: 3,
        casterLevel: 3,
        school: 'evocation',
        castingTime: { value: 1, unit: 'actions' },
        range: { value: 520, unit: 'feet' },
        damage: { count: 3, notation: '3d6', onSave: 'half', total: 6 },
      },
      check: {
        kind: 'roll-over',
        natural: 14,
        total: 16,
        margin: 5,
        target: { total: 11, terms: [{ id: 'base', label: 'Any spell', value: 11 }] },
        bonus: { total: 2, terms: [{ id: 'modifier', label: 'Luck', value: 2 }] },
      },
      costs: { candles: { total: 3, terms: [{ id: 'base', label: 'One a level', value: 3 }] } },
      rolls: [
        { id: 'check', notation: '1d20', faces: [14], total: 14, supplied: true },
        { id: 'damage', notation: '3d6', faces: [2, 2, 2], total: 6, supplied: false },
      ],
      effects: [],
      changes: [],
      followUps: [],
      sheet: { level: 3, hp: { max: 20, current: 20, temporary: 0 }, conditions: [], modifiers: [], active: [] },
      pools: {},
    });
  });

  it('has a damage total only when the spell works', () => {
    expect(castWith({ dice: { check: [10] } }).spell.damage).toEqual({ count: 3, notation: '3d6', onSave: 'half' });
  });

  it('never deals less than 0', () => {
    expect(castWith({ spell: bolt('1d4-3'), dice: { check: [20], damage: [1] } }).spell.damage.total).toBe(0);
  });

  it('of an action with no check is a success', () => {
    const { outcome, success, check, rolls } = act('adjust', {}, { damage: 1 }, noRolls);
    expect([outcome, success, check, rolls]).toEqual(['success', true, undefined, []]);
  });

  it('comes with the spell and only the table row that were read', () => {
    const { used } = play(attempt('cast', {}, { spell: 'fireball' }), twos);
    expect(used.spells.map(({ name }) => name)).toEqual(['Fireball']);
    expect(used.tables).toEqual({ backfire: { dice: '1d4', rows: [{ from: 2, to: 2, text: 'Sparks.' }] } });
  });
});

describe('a preview', () => {
  it('has the spell, check, costs and odds, whatever dice are sent', () => {
    const seen = preview('cast', {}, { spell: 'Fireball', dice: { check: [20] }, rollMissing: false });
    expect(seen).toMatchObject({
      spell: { casterLevel: 3 },
      check: { target: { total: 11 } },
      costs: { candles: { total: 3 } },
      odds: { success: { fraction: '1/2', probability: 0.5 } },
    });
    expect(seen.spell.damage.total).toBeUndefined();
  });

  it('exists only for an action that rolls a check', () => {
    expect([...toy.operations.values()].filter(({ hasPreview }) => hasPreview).map(({ id }) => id)).toEqual(['cast']);
  });
});

describe('supplied dice', () => {
  it('are used first, and the server rolls the rest', () => {
    const { rolls } = castWith({ dice: { check: [20], damage: [6] } }, {}, twos);
    expect(rolls[1]).toMatchObject({ faces: [6, 2, 2], supplied: true });
  });

  it('are ignored where the action never needs them', () => {
    const dice = { check: [20, 1], damage: [1, 2, 3, 4], backfire: [4] };
    expect(castWith({ dice }, {}, noRolls).rolls.map(({ faces }) => faces)).toEqual([[20], [1, 2, 3]]);
  });

  it.each([
    ['cast', { spell: 'Fireball' }, 'Did you mean "check"?'],
    ['adjust', {}, 'None is allowed here.'],
  ])('under an id that %s lacks are a 400', (action, inputs, hint) => {
    const { status, extensions } = problemOf(() => act(action, {}, { ...inputs, dice: { chek: [1] } }, noRolls));
    expect([status, extensions.errors]).toEqual([
      400,
      [{ pointer: '/dice/chek', detail: expect.stringContaining(hint) }],
    ]);
  });
});

describe('before the server rolls a die', () => {
  it.each([
    ['0 on a d20', { dice: { check: [0] } }],
    ['21 on a d20', { dice: { check: [21] } }],
    ['a spare face', { dice: { check: [20, 21] } }],
    ['a face of the damage, which comes after the check', { dice: { damage: [1, 7] } }],
    ['a face of a table', { dice: { backfire: [5] } }],
    ['a face of the smaller of mixed dice', { spell: bolt('1d8+1d4', { base: 2 }), dice: { damage: [8, 4, 8, 5] } }],
    ['2 on a Fate die', { spell: bolt('1dF'), dice: { damage: [2] } }],
  ])('it refuses bad-face for %s, and so does the preview', (_, inputs) => {
    expect(refusalOf(() => castWith(inputs, {}, noRolls))).toBe('bad-face');
    expect(refusalOf(() => preview('cast', {}, { spell: 'Fireball', ...inputs }))).toBe('bad-face');
  });

  it('it names the roll, the face and the die', () => {
    expect(problemOf(() => castWith({ dice: { damage: [7] } })).message).toBe(
      'The damage roll has a 7, but a d6 shows 1 to 6.',
    );
  });

  it('it refuses too-many-dice for damage past 1,000 dice or sides', () => {
    const spell = bolt('1d6', { plus: 1 });
    expect(castWith({ spell, dice: { check: [20] } }, { level: 1000 }, twos).spell.damage.total).toBe(2000);
    expect(refusalOf(() => castWith({ spell }, { level: 1001 }, noRolls))).toBe('too-many-dice');
    expect(refusalOf(() => castWith({ spell: bolt('1d1001') }, {}, noRolls))).toBe('too-many-dice');
  });
});

describe('with rollMissing false', () => {
  it.each([
    [undefined, 'check', '1d20'],
    [{ check: [20] }, 'damage', '3d6'],
    [{ check: [20], damage: [1, 1] }, 'damage', '1d6'],
    [{ check: [1] }, 'backfire', '1d4'],
  ])('%j is refused with dice-needed for %s: %s', (dice, id, notation) => {
    expect(problemOf(() => castWith({ dice, rollMissing: false }, {}, noRolls))).toMatchObject({
      status: 422,
      code: 'dice-needed',
      extensions: { roll: { id, notation } },
    });
  });

  it('the action plays once it has every face', () => {
    expect(castWith({ dice: { check: [1], backfire: [3] }, rollMissing: false }, {}, noRolls).outcome).toBe('failure');
  });
});

describe("what is not a player's to send", () => {
  const limitsOf = (id, inputs) => {
    const { operation, input } = attempt(id, {}, inputs);
    return [operation.action.gmOnly?.(input), gmCallIn(operation, input)].filter(Boolean);
  };

  it.each([
    ['cast', { spell: 'Web', modifiers: [{ label: 'Fog', value: -1 }] }, []],
    ['cast', { spell: 'Web', modifiers: [{ label: 'Luck', value: 1 }] }, ['a positive modifier']],
    ['cast', { spell: bolt('1d6') }, ['a spell that is on no list']],
    ['adjust', { damage: 3, addConditions: [{ id: 'prone' }] }, []],
    ['adjust', { healing: 1 }, ['healing']],
    ['adjust', { removeConditions: ['prone'] }, ['removing a condition']],
    ['pass-time', { rounds: 1 }, ['passing time']],
  ])('%s %j: %j', (id, inputs, limits) => {
    expect(limitsOf(id, inputs)).toEqual(limits);
  });
});
