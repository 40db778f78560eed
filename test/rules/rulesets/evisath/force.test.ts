import { describe, expect, it } from 'vitest';
import { evisath } from '../../../../src/rules/rulesets/evisath/index.js';
import { effectOf, refusalOf } from '../../../support/calculator.js';
import { act, castWith, wizard } from './support.js';

/** The sheet after a Fireball that fell 3 short. */
const failed = (sheet = {}) => castWith(6, sheet).sheet;
const LIFE = { method: 'life-force' };
const BLOOD = { method: 'blood' };
const VICTIM = { method: 'victim', victimAlignment: 'LG' };
const VILLAIN = { alignment: 'LE', exceptionallyEvil: true };
const offered = (result) => result.followUps.map(({ input }) => input.method);

describe('forcing', () => {
  it('makes the spell work, and takes it out of lost', () => {
    const sheet = failed({ lost: [{ name: 'Web', daysLeft: 2 }] });
    const result = act('force', sheet, { ...LIFE, dice: { damage: [6, 6, 6, 6, 1] } });
    expect(result).toMatchObject({
      outcome: 'forced',
      success: true,
      spell: { name: 'Fireball', damage: { total: 25 } },
    });
    expect(result.sheet.lost).toEqual([{ name: 'Web', daysLeft: 2 }]);
  });

  it('needs no spell list: the sheet carries the spell as it was cast', () => {
    const spell = { name: 'Frost', level: 1, damage: { each: '1d4', count: { plus: 1 } } };
    const { sheet } = castWith(2, {}, { spell: 'Frost', customSpells: [spell] });
    expect(act('force', sheet, LIFE).spell.damage.notation).toBe('5d4');
  });

  it.each([
    [8, {}, 1],
    [2, {}, 7],
    [1, {}, 8],
    [20, { materials: 'ruinous' }, 1],
    [9, { materials: 'ruinous' }, 1],
  ])('after a %i with %j, the points needed are %i', (natural, input, points) => {
    expect(act('force', castWith(natural, {}, input).sheet, LIFE).costs.constitution.total).toBe(points);
  });

  it('needs a failed cast', () => expect(refusalOf(() => act('force', wizard(), LIFE))).toBe('nothing-to-force'));

  it.each([
    ['force', LIFE],
    ['adjust', {}],
    ['pass-time', { rounds: 1 }],
    ['cast', { spell: 'Web', dice: { check: [15] } }],
    ['learn', { spell: 'Web', source: 'Tome', interrupted: true }],
  ])('is too late after %s', (action, input) => {
    const { sheet } = act(action, failed({ deciphered: ['Tome'] }), input);
    expect(refusalOf(() => act('force', sheet, LIFE))).toBe('nothing-to-force');
  });

  it('forces only the last of two failures', () => {
    const { sheet } = castWith(7, failed(), { spell: 'Web' });
    const result = act('force', sheet, LIFE);
    expect(result.spell.name).toBe('Web');
    expect(result.sheet.lost).toEqual([{ name: 'Fireball', daysLeft: 3 }]);
  });

  it('needs intelligence 16, or what the house rules say', () => {
    const sheet = failed({ intelligence: 15 });
    expect(refusalOf(() => act('force', sheet, LIFE))).toBe('cannot-force');
    expect(act('force', sheet, { ...LIFE, options: { forcingIntelligence: 15 } }).outcome).toBe('forced');
  });

  it('forces a fumbled Read Magic despite the feeblemind, which stands, and deciphers its source', () => {
    const { sheet } = castWith(1, {}, { spell: 'Read Magic', source: 'Tome', dice: { 'arcane-mishap': [20] } });
    expect(act('force', sheet, LIFE).sheet).toMatchObject({
      deciphered: ['Tome'],
      conditions: [{ id: 'feebleminded' }],
    });
    const stunned = { ...sheet, conditions: [...sheet.conditions, { id: 'stunned' }] };
    expect(refusalOf(() => act('force', stunned, LIFE))).toBe('incapacitated');
  });

  it('forces no other spell while feebleminded', () => {
    const sheet = { ...failed(), conditions: [{ id: 'feebleminded' }] };
    expect(refusalOf(() => act('force', sheet, LIFE))).toBe('incapacitated');
  });

  it("makes only a victim the GM's call", () => {
    expect([LIFE, BLOOD, VICTIM].filter(evisath.operations.get('force').action.gmCall)).toEqual([VICTIM]);
  });
});

describe('who may use each method', () => {
  it.each([
    ['LG', false, ['life-force']],
    ['NG', false, ['life-force']],
    ['CG', false, ['life-force', 'blood']],
    ['LN', false, ['life-force']],
    ['N', false, ['life-force']],
    ['CN', false, ['blood']],
    ['LE', false, ['life-force', 'blood']],
    ['NE', false, ['blood']],
    ['CE', false, ['blood']],
    ['LE', true, ['life-force', 'blood', 'victim']],
    ['CE', true, ['blood', 'victim']],
  ])('%s (exceptionally evil: %s) is offered %j, and refused the rest', (alignment, exceptionallyEvil, methods) => {
    const result = castWith(6, { alignment, exceptionallyEvil });
    expect(offered(result)).toEqual(methods);
    for (const { action, input } of result.followUps) expect(act(action, result.sheet, input).outcome).toBe('forced');
    for (const input of [LIFE, BLOOD, VICTIM].filter(({ method }) => !methods.includes(method))) {
      expect(refusalOf(() => act('force', result.sheet, input))).toBe('wrong-alignment');
    }
  });

  it('each offer names its price', () => {
    expect(castWith(6, VILLAIN).followUps.map(({ label }) => label)).toEqual([
      'Force Fireball for 3 constitution',
      'Force Fireball for 3 hit points',
      'Force Fireball for 6 hit points of an LG, NG or LN victim',
    ]);
  });

  it.each([
    [{ constitution: 6, hp: { max: 4 } }, ['life-force', 'blood', 'victim']],
    [{ constitution: 5, hp: { max: 4 } }, ['blood', 'victim']],
    [{ constitution: 6, hp: { max: 3 } }, ['life-force', 'victim']],
    [{ intelligence: 15 }, []],
  ])('with %j the caster is offered only %j', (sheet, methods) => {
    expect(offered(castWith(6, { ...VILLAIN, ...sheet }))).toEqual(methods);
  });
});

describe('life force', () => {
  it('may take constitution down to 3, and no further', () => {
    expect(act('force', failed({ constitutionLoss: 6 }), LIFE).pools.constitution.current).toBe(3);
    expect(refusalOf(() => act('force', failed({ constitutionLoss: 7 }), LIFE))).toBe('sacrifice-too-large');
  });

  it.each([
    [3, 35],
    [9, 65],
    [13, 85],
    [14, 88],
    [15, 90],
    [16, 95],
    [17, 97],
    [18, 99],
    [24, 99],
  ])('left with constitution %i, the caster takes a penalty on a system shock roll above %i', (left, chance) => {
    const { sheet } = castWith(8, { constitution: left + 1 });
    const penalty = (roll) =>
      effectOf(
        act('force', sheet, { ...LIFE, dice: { 'system-shock': [roll], 'life-force-penalty': [15] } }),
        'life-force-penalty',
      );
    expect(penalty(chance)).toBeUndefined();
    expect(penalty(chance + 1).value).toBe(15);
  });
});

describe('blood', () => {
  const bleeder = (current) => failed({ alignment: 'CN', hp: { max: 14, current } });

  it('costs hit points, and always rolls on blood-penalty', () => {
    const result = act('force', bleeder(14), { ...BLOOD, dice: { 'blood-penalty': [19] } });
    expect(result).toMatchObject({ costs: { hp: { total: 3 } }, sheet: { hp: { current: 11 }, constitutionLoss: 0 } });
    expect(effectOf(result, 'blood-penalty').value).toBe(19);
  });

  it('must leave 1 hit point', () => {
    expect(act('force', bleeder(4), BLOOD).sheet.hp.current).toBe(1);
    expect(refusalOf(() => act('force', bleeder(3), BLOOD))).toBe('sacrifice-too-large');
  });

  it('can force a fumble', () => {
    expect(act('force', castWith(1, { alignment: 'CN' }).sheet, BLOOD).costs.hp.total).toBe(8);
  });
});

describe('a victim', () => {
  it.each(['LG', 'NG', 'LN'])('who is %s pays twice the points, and the caster nothing', (victimAlignment) => {
    const result = act('force', failed(VILLAIN), { ...VICTIM, victimAlignment });
    expect(result.costs).toMatchObject({ victimHp: { total: 6 } });
    expect(result.sheet).toMatchObject({ hp: { current: 14 }, constitutionLoss: 0 });
  });

  it.each(['CG', 'N', 'CN', 'LE', 'NE', 'CE', undefined])('who is %s does not serve', (victimAlignment) => {
    expect(refusalOf(() => act('force', failed(VILLAIN), { ...VICTIM, victimAlignment }))).toBe('wrong-alignment');
  });

  it.each([
    [20, 17],
    [5, 2],
    [4, 1],
    [1, 1],
  ])('turns a %i on blood-penalty into row %i', (face, row) => {
    const result = act('force', failed(VILLAIN), { ...VICTIM, dice: { 'blood-penalty': [face] } });
    expect(effectOf(result, 'blood-penalty').text).toBe(evisath.tables.get('blood-penalty').rows[row - 1].text);
  });
});
