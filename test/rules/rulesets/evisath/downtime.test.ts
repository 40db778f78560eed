import { describe, expect, it } from 'vitest';
import { evisath } from '../../../../src/rules/rulesets/evisath/index.js';
import { refusalOf } from '../../../support/calculator.js';
import { act, fullOf, ofLevel, preview, wizard } from './support.js';

describe('learn', () => {
  const student = (sheet) => wizard({ spells: [], deciphered: ['Tome', 'Scroll'], ...sheet });
  const learn = (roll, sheet = {}, input = {}) =>
    act('learn', student(sheet), { spell: 'Fireball', source: 'tome', dice: { check: [roll] }, ...input });

  it.each([
    [9, 35],
    [10, 40],
    [16, 70],
    [17, 75],
    [18, 85],
    [19, 95],
    [20, 96],
    [23, 99],
    [24, 100],
    [27, 100],
  ])('intelligence %i has a chance of %i in 100', (intelligence, chance) => {
    const { check, odds } = preview('learn', student({ intelligence }), { spell: ofLevel(1), source: 'Tome' });
    expect(check).toMatchObject({ kind: 'roll-under', target: { total: chance } });
    expect(odds.success.probability).toBe(chance / 100);
  });

  it('at or under the chance adds the spell to a tracked list, once', () => {
    expect(learn(70)).toMatchObject({ outcome: 'success', sheet: { spells: ['Fireball'], failedSources: [] } });
    expect(learn(70, { spells: ['fireball'] }).changes).toEqual([]);
  });

  it('does not start a list for an untracked wizard', () =>
    expect(learn(1, { spells: undefined }).changes).toEqual([]));

  it('above the chance bars that source for that spell, and no other pair', () => {
    const { outcome, sheet } = learn(71);
    expect([outcome, sheet.spells]).toEqual(['failure', []]);
    expect(refusalOf(() => learn(1, sheet, { source: 'TOME' }))).toBe('source-exhausted');
    expect(learn(1, sheet, { source: 'Scroll' }).success).toBe(true);
    expect(learn(1, sheet, { spell: 'Web' }).success).toBe(true);
  });

  it.each([
    [0, 7],
    [1, 7],
    [3, 21],
  ])('a level %i spell takes %i days', (level, days) => {
    expect(learn(100, {}, { spell: ofLevel(level) }).costs.days.total).toBe(days);
  });

  it('when interrupted rolls nothing and changes nothing', () => {
    expect(learn(1, {}, { interrupted: true })).toMatchObject({
      outcome: 'interrupted',
      success: false,
      rolls: [],
      changes: [],
    });
  });

  it.each([
    ['not-deciphered', {}, { source: 'Stele' }],
    ['level-too-high', {}, { spell: ofLevel(4) }],
    ['level-too-high', { intelligence: 11 }, {}],
    ['sheet-full', { spells: fullOf(String) }, {}],
    ['sheet-full', { failedSources: fullOf((spell) => ({ spell, source: 'Tome' })) }, {}],
  ])('refuses %s', (code, sheet, input) => expect(refusalOf(() => learn(1, sheet, input))).toBe(code));

  it('is downtime', () => expect(evisath.operations.get('learn').action.gmCall({})).toBe('a downtime action'));
});

describe('pass-time', () => {
  const lost = [
    { name: 'Fireball', daysLeft: 3 },
    { name: 'Web', daysLeft: 2 },
    { name: 'Sleep', daysLeft: 1 },
  ];
  const passing = (input, sheet = {}) => act('pass-time', wizard({ lost, constitutionLoss: 4, ...sheet }), input).sheet;
  const queue = (sheet) => sheet.lost.map(({ name, daysLeft }) => `${name} ${daysLeft}`);

  it.each([
    [1, 3, ['Fireball 2', 'Web 2', 'Sleep 1']],
    [3, 1, ['Web 2', 'Sleep 1']],
    [4, 0, ['Web 1', 'Sleep 1']],
    [6, 0, []],
    [3650, 0, []],
  ])('%i days of full rest leave %i constitution lost, and %j', (days, loss, left) => {
    const sheet = passing({ days, resting: true });
    expect([sheet.constitutionLoss, queue(sheet)]).toEqual([loss, left]);
  });

  it.each([{ days: 9 }, { hours: 23, resting: true }])('%j returns nothing', (input) => {
    expect(passing(input)).toMatchObject({ lost, constitutionLoss: 4 });
  });

  it('moves recoverFirst to the front, in the order given', () => {
    expect(queue(passing({ days: 2, resting: true, recoverFirst: ['sleep', 'Knock', 'WEB', 'Sleep'] }))).toEqual([
      'Web 1',
      'Fireball 3',
    ]);
    expect(queue(passing({ rounds: 1, recoverFirst: ['Sleep'] }))).toEqual(['Sleep 1', 'Fireball 3', 'Web 2']);
  });

  it.each([
    [{ hours: 47, resting: true }, 2, 5],
    [{ days: 9 }, 2, 2],
    [{ weeks: 4, resting: true }, 2, 14],
    [{ weeks: 4, resting: true }, 0, 0],
    [{ weeks: 4, resting: true, options: { naturalHealing: false } }, 2, 2],
  ])('heals 3 hit points a day of full rest: %j takes %i to %i', (time, current, healed) => {
    expect(passing(time, { hp: { max: 14, current } }).hp.current).toBe(healed);
  });

  it('returns no constitution to the dead', () => {
    expect(passing({ days: 9, resting: true }, { conditions: [{ id: 'dead' }] }).constitutionLoss).toBe(4);
  });

  it('has rounds of a minute', () => {
    expect(passing({ rounds: 2 }, { conditions: [{ id: 'deaf', secondsLeft: 121 }] }).conditions[0].secondsLeft).toBe(
      1,
    );
  });
});
