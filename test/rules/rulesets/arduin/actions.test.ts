import { describe, expect, it } from 'vitest';
import { refusalOf, termsOf } from '../../../support/calculator.js';
import { act, caster, castRolling, customClass, dcTerms, preview, spellOfLevel, wizard } from './support.js';

describe('counter', () => {
  const counter = (natural, sheet, inputs) =>
    act('counter', sheet, { spell: 'Fireball', dice: { check: [natural] }, ...inputs });

  it.each([
    [true, 13, 18, 'success'],
    [true, 12, 18, 'failure'],
    [false, 18, 23, 'success'],
    [false, 17, 23, 'failure'],
  ])('readied %s: %i + Spellcraft 5 against %i is a %s', (readied, natural, dc, outcome) => {
    const result = counter(natural, wizard(9, { spellcraft: 5, will: 20 }), { readied });
    expect([result.check.target.total, result.outcome]).toEqual([dc, outcome]);
  });

  it('treats no natural roll as special', () => {
    expect(counter(1, wizard(9, { spellcraft: 22 }))).toMatchObject({ success: true, sheet: { barred: [] } });
    expect(counter(20, wizard(9), { options: { natural20Succeeds: true } }).success).toBe(false);
  });

  it('takes no standing modifier', () => {
    const sheet = wizard(9, { modifiers: [{ label: 'Ring', value: 2 }] });
    expect(preview('counter', sheet, { spell: 'Fireball' }).check.bonus.total).toBe(0);
  });

  it('on a success pays the base cost and the bid, with no casting check', () => {
    const { costs, sheet, rolls } = counter(20, wizard(9), { readied: true, bid: 3 });
    expect([termsOf(costs.mana), sheet.manaSpent, rolls.length]).toEqual([{ base: 4, bid: 3 }, 7, 1]);
  });

  it("gives a counteredBy, at the class's rating, that the opponent's cast takes as it is", () => {
    const inputs = { spell: 'Dispel Magic', class: 'cleric', readied: true, bid: 3 };
    const { counteredBy } = counter(20, caster({ wizard: 5, cleric: 9 }), inputs);
    expect(counteredBy).toEqual({ rating: 9, bid: 3 });
    expect(dcTerms(wizard(7), { counteredBy }).counter).toBe(10);
  });

  it('on a failure pays nothing, and counts no failure', () => {
    const { costs, changes, counteredBy } = counter(2, wizard(9), { bid: 3 });
    expect([costs, changes, counteredBy]).toEqual([{}, [], undefined]);
  });

  it.each([
    ['has acted', wizard(9), { hasActed: true }],
    ['cannot reach the level', wizard(4), {}],
    ['has not prepared it', wizard(9, { spellLists: { wizard: [] } }), {}],
    ['is barred from it', wizard(9, { barred: ['Fireball'] }), {}],
    ['lacks the ability', wizard(9, { abilities: { intelligence: 12 } }), {}],
    ['has no class with it', caster({ cleric: 9 }), {}],
    ['has burned out', wizard(9, { burnedOut: true }), {}],
  ])('refuses a caster who %s', (_, sheet, inputs) => {
    expect(refusalOf(() => counter(20, sheet, inputs))).toBe('cannot-counter');
  });

  it('refuses a caster who could not pay, whatever the roll', () => {
    expect(counter(2, wizard(9, { manaSpent: 80 }), { bid: 1 }).outcome).toBe('failure');
    expect(refusalOf(() => counter(2, wizard(9, { manaSpent: 80 }), { bid: 2 }))).toBe('not-enough-mana');
  });
});

describe('prepare', () => {
  const prepare = (sheet, spells, name = 'wizard') => act('prepare', sheet, { class: name, spells });
  const spells = (count, level, school = 'illusion') =>
    Array.from({ length: count }, (_, index) => ({ name: `${school} ${index}`, level, school }));

  it("replaces that class's list, in the spelling of the spell list", () => {
    const sheet = caster({ wizard: 5, bard: 1 }, { spellLists: { wizard: ['Sleep'], bard: ['Daze'] } });
    expect(prepare(sheet, ['web', 'FIREBALL', 'Web'])).toMatchObject({
      outcome: 'success',
      sheet: { spellLists: { wizard: ['Web', 'Fireball'], bard: ['Daze'] }, rested: false },
    });
  });

  it('casting takes nothing off the list', () => {
    const { sheet } = prepare(wizard(5), ['Web']);
    expect(castRolling(20, sheet, { spell: 'Web' }).sheet.spellLists).toEqual({ wizard: ['Web'] });
  });

  it.each([
    [1, 11, 0, 3],
    [1, 30, 0, 3],
    [1, 11, 1, 1],
    [1, 12, 1, 2],
    [1, 19, 1, 2],
    [1, 20, 1, 3],
    [1, 30, 2, 0],
    [5, 15, 3, 1],
    [5, 16, 3, 2],
    [30, 19, 9, 4],
    [30, 28, 9, 5],
  ])('a wizard %i of intelligence %i lists, at level %i, %i spells', (classLevel, intelligence, level, size) => {
    const sheet = wizard(classLevel, { abilities: { intelligence } });
    expect(prepare(sheet, spells(size, level)).sheet.spellLists.wizard).toHaveLength(size);
    expect(refusalOf(() => prepare(sheet, spells(size + 1, level)))).toBe('too-many-spells');
  });

  describe('a specialist', () => {
    const evoker = { classes: [{ class: 'wizard', level: 1, specialty: 'evocation' }] };

    it('lists one more at each level, of the specialty', () => {
      const list = [...spells(3, 0), { name: 'Spark', level: 0, school: 'evocation' }, 'Sleep', 'Magic Missile'];
      expect(prepare(evoker, list).sheet.spellLists.wizard).toHaveLength(6);
    });

    it.each([
      ['one more of another school', spells(2, 1), 'too-many-spells'],
      ['two more of that school', spells(3, 1, 'evocation'), 'too-many-spells'],
      ['one at a level that the caster does not reach', spells(1, 2, 'evocation'), 'too-many-spells'],
      ['one more whose school is not given', ['Sleep', spellOfLevel(1)], 'spell-incomplete'],
    ])('is refused %s', (_, list, code) => {
      expect(refusalOf(() => prepare(evoker, list))).toBe(code);
    });
  });

  it("keeps a custom class's list under its name, with no limit", () => {
    expect(prepare({ classes: [customClass()] }, spells(40, 1), 'hexer').sheet.spellLists.Hexer).toHaveLength(40);
  });

  it.each(['sorcerer', 'bard', 'cleric', 'druid', 'paladin', 'ranger', 'monk'])('a %s does not prepare', (name) => {
    expect(refusalOf(() => prepare(caster({ [name]: 9 }), [], name))).toBe('not-available');
  });

  it('refuses a spell of another class', () => {
    expect(refusalOf(() => prepare(wizard(9), ['Bless']))).toBe('not-on-class-list');
  });

  it("one night's sleep serves each prepared class once", () => {
    const first = prepare({ classes: [{ class: 'wizard', level: 1 }, customClass()] }, []).sheet;
    expect(refusalOf(() => prepare(first, []))).toBe('needs-rest');
    const second = prepare(first, [], 'Hexer').sheet;
    expect(refusalOf(() => prepare(second, [], 'Hexer'))).toBe('needs-rest');
    const slept = act('pass-time', second, { hours: 8, resting: true }).sheet;
    expect(prepare(prepare(slept, []).sheet, [], 'Hexer').success).toBe(true);
  });

  it('needs a sheet that is rested', () => {
    expect(refusalOf(() => prepare(wizard(1, { rested: false }), []))).toBe('needs-rest');
  });
});

describe('pass-time', () => {
  const harm = { ratingLoss: { arcane: 1, divine: 0 }, burnedOut: true };
  const worn = wizard(9, {
    manaSpent: 20,
    failures: 2,
    barred: ['Web'],
    constitutionDamage: 7,
    rested: false,
    ...harm,
  });

  it.each([{ hours: 8, resting: true }, { days: 1 }])('%o is a night: it clears all but lasting harm', (time) => {
    expect(act('pass-time', worn, time).sheet).toMatchObject({
      manaSpent: 0,
      failures: 0,
      barred: [],
      rested: true,
      ...harm,
    });
  });

  it.each([{ minutes: 479, resting: true }, { hours: 23 }])('%o is no night, and is only carried over', (time) => {
    expect(act('pass-time', worn, time).changes.map(({ path }) => path)).toEqual(['/elapsed']);
  });

  it.each([
    [{ hours: 8, resting: true }, 6],
    [{ days: 3 }, 4],
    [{ days: 1, resting: true }, 5],
    [{ hours: 71, resting: true }, 3],
    [{ weeks: 520, resting: true }, 0],
  ])('%o heals 1 constitution a night and 1 a day of rest, from 7 to %i', (time, left) => {
    expect(act('pass-time', worn, time).sheet.constitutionDamage).toBe(left);
  });

  it('does not heal the dead', () => {
    expect(act('pass-time', { ...worn, conditions: [{ id: 'dead' }] }, { days: 9 }).sheet.constitutionDamage).toBe(7);
  });

  it('has rounds of 6 seconds', () => {
    const sheet = wizard(1, { conditions: [{ id: 'dazed', secondsLeft: 60 }] });
    expect(act('pass-time', sheet, { rounds: 9 }).sheet.conditions).toEqual([{ id: 'dazed', secondsLeft: 6 }]);
  });
});

it('adjust takes damage off hit points, and only reports it where the sheet has none', () => {
  expect(act('adjust', wizard(1, { hp: { max: 4 } }), { damage: 1 }).sheet.hp.current).toBe(3);
  expect(act('adjust', wizard(1), { damage: 1 })).toMatchObject({
    changes: [],
    summary: expect.stringContaining('1 damage'),
  });
});
