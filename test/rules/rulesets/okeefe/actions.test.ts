import { describe, expect, it } from 'vitest';
import { refusalOf } from '../../../support/calculator.js';
import { act, knowing, magus, spell, terms, withMargin, works } from './support.js';

const lasting = (base, unit = 'rounds') => spell({ duration: { base, unit } });

describe('maintain and release', () => {
  const running = { active: [{ name: 'glow', secondsLeft: 60 }] };
  const maintain = (sheet, glow) => act('maintain', magus(sheet), { spell: glow });

  it('moves a spell from active to maintained, at its usual whole duration', () => {
    const glow = spell({ duration: { plus: 2, unit: 'turns' } });
    const doubled = withMargin(10, {}, { spell: glow, dice: { bonus: [3] } });
    const { sheet, pools } = maintain(doubled.sheet, glow);
    expect([sheet.active, sheet.maintained]).toEqual([[], [{ name: 'Glow', level: 3, rounds: 100 }]]);
    expect(pools.fatigue.recovery.total).toBe(0.94);
  });

  it('takes the oldest of two casts', () => {
    const { sheet } = works(running, { spell: lasting(10) });
    expect(maintain(sheet, lasting(10)).sheet.active).toEqual([{ name: 'Glow', secondsLeft: 600 }]);
  });

  it("may use up all of the caster's recovery", () => {
    expect(maintain(running, lasting(6)).pools.fatigue.recovery.total).toBe(0);
  });

  it.each([
    ['not-active', {}, lasting(10)],
    ['below-minimum-level', { ...running, level: 4 }, lasting(100)],
    ['cannot-maintain', running, lasting(5)],
    ['cannot-maintain', { ...running, maintained: [{ name: 'Light', level: 0, rounds: 9999 }] }, lasting(6)],
    ['spell-incomplete', running, spell()],
  ])('refuses %s (%#)', (code, sheet, glow) => {
    expect(refusalOf(() => maintain(sheet, glow))).toBe(code);
  });

  it.each(['GLOW', lasting(10)])('release ends the spell, even while the rule is off (%#)', (ref) => {
    const { sheet } = maintain(running, lasting(10));
    const released = act('release', sheet, { spell: ref, options: { maintenance: false } });
    expect(released).toMatchObject({ sheet: { active: [], maintained: [] }, outcome: 'success' });
  });

  it('release refuses a spell that is only active', () => {
    expect(refusalOf(() => act('release', magus(running), { spell: 'Glow' }))).toBe('not-maintained');
  });
});

describe('practice', () => {
  const practice = (sheet, weeks, glow = spell()) => act('practice', magus(sheet), { spell: glow, weeks });

  it.each([
    [5, 4, 5, 4],
    [5, 5, 4, 0],
    [5, 13, 3, 3],
    [5, 40, 0, 0],
    [4, 9, 5, 9],
    [4, 10, 4, 0],
  ])('at level %i, %i weeks leave a new spell at unfamiliarity %i, with %i spare', (level, weeks, left, spare) => {
    const { sheet, costs } = practice({ level, spells: [] }, weeks);
    expect(sheet.spells).toMatchObject([{ name: 'Glow', unfamiliarity: left, weeksPracticed: spare }]);
    expect(costs.weeks.total).toBe(weeks);
  });

  it('carries spare weeks over', () => {
    const { sheet } = practice(practice(knowing({ unfamiliarity: 2.5 }), 3).sheet, 3);
    expect(sheet.spells).toMatchObject([{ unfamiliarity: 1.5, weeksPracticed: 1 }]);
  });

  it('drops them when the caster turns to another spell', () => {
    const { sheet } = practice(practice({ spells: [] }, 4).sheet, 1, 'Web');
    expect(sheet.spells.map(({ weeksPracticed }) => weeksPracticed)).toEqual([0, 1]);
  });

  it('does not move time', () => {
    expect(practice({ fatigue: 3 }, 5).sheet.fatigue).toBe(3);
  });
});

describe('scribe', () => {
  it.each([
    [0, false, 2],
    [0, true, 1],
    [3, false, 6],
    [3, true, 3],
  ])('power %i, from another book %s, takes %i hours', (level, fromAnotherBook, hours) => {
    expect(act('scribe', magus(), { spell: spell({ level }), fromAnotherBook }).costs.hours.total).toBe(hours);
  });

  it.each([
    [knowing({ unfamiliarity: 2 }), 2],
    [{ spells: [] }, 5],
  ])('sets inBook, and leaves unfamiliarity as it was (%#)', (before, unfamiliarity) => {
    const { sheet } = act('scribe', magus(before), { spell: spell() });
    expect(terms(sheet, { fromBook: true })).toEqual({ intelligence: 15, unfamiliar: -unfamiliarity });
  });
});

describe('specialize', () => {
  const specialize = (sheet, input) => act('specialize', magus(sheet), input).sheet;
  const specialties = (...levels) => levels.map((level, index) => ({ name: `S${index}`, level, specialty: 1 }));
  const ofPower = (level) => ({ spell: spell({ level }) });

  it('adds a degree in a spell, and leaves a new one unfamiliar', () => {
    const sheet = specialize(specialize({ spells: [] }, ofPower(1)), ofPower(1));
    expect(sheet.spells).toMatchObject([{ name: 'Glow', specialty: 2, unfamiliarity: 5 }]);
  });

  it.each([
    [1, 0, 1],
    [2, 4, 2],
    [3, 1, 4],
    [8, 2, 12],
    [9, 2, 15],
  ])('level %i with %i slots has %i picks', (level, specialtySlots, picks) => {
    const spent = (specialty) => specialize({ level, specialtySlots, ...knowing({ level: 1, specialty }) }, ofPower(1));
    expect(spent(picks - 1).spells[0].specialty).toBe(picks);
    expect(refusalOf(() => spent(picks))).toBe('no-picks-left');
  });

  it("needs the spell's minimum level", () => {
    expect(refusalOf(() => specialize({ level: 4, spells: specialties(1, 2) }, ofPower(3)))).toBe(
      'below-minimum-level',
    );
  });

  it.each([
    [[], 0],
    [[], 1],
    [[1], 2],
    [[1, 1, 2], 2],
    [[2], 3],
  ])('with specialties of powers %j, allows a new one of power %i', (levels, power) => {
    expect(specialize({ spells: specialties(...levels) }, ofPower(power)).spells.at(-1).specialty).toBe(1);
  });

  it.each([
    [[], 2],
    [[1, 2], 2],
    [[1, 1], 3],
  ])('with specialties of powers %j, refuses a new one of power %i', (levels, power) => {
    const spells = [...specialties(...levels), { name: 'Plain', level: power - 1 }];
    expect(refusalOf(() => specialize({ spells }, ofPower(power)))).toBe('needs-lower-specialty');
  });

  it('allows a further degree whatever lies below', () => {
    expect(specialize(knowing({ specialty: 1 }), ofPower(3)).spells[0].specialty).toBe(2);
  });

  it.each([1, 5])('allows the first school pick at any level (%i)', (level) => {
    const sheet = specialize({ level }, { school: 'illusion' });
    expect([sheet.schools, sheet.lastSchoolPick]).toEqual([{ illusion: 1 }, level]);
  });

  it.each([
    [{ schools: { illusion: 1 }, lastSchoolPick: 5 }, 8],
    [{ schools: { illusion: 1 } }, 4],
    [{ schools: { illusion: 1, evocation: 1 } }, 7],
  ])('after %j, the next school pick is at level %i', (sheet, next) => {
    const at = (level) => specialize({ ...sheet, level }, { school: 'illusion' });
    expect(at(next).schools.illusion).toBe(2);
    expect(refusalOf(() => at(next - 1))).toBe('no-picks-left');
  });

  it.each([
    [2, { illusion: 1 }],
    [1, {}],
  ])('a pick in the opposite school cancels one of %i degrees, and is spent', (illusion, schools) => {
    const sheet = specialize({ level: 7, schools: { illusion } }, { school: 'divination' });
    expect(sheet.schools).toEqual(schools);
    expect(refusalOf(() => specialize(sheet, { school: 'divination' }))).toBe('no-picks-left');
  });

  it.each([{}, { spell: 'Web', school: 'illusion' }])('takes one of spell and school, not %j', (input) => {
    expect(refusalOf(() => specialize({}, input))).toBe('invalid-request');
  });
});
