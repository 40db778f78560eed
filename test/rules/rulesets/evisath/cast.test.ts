import { describe, expect, it } from 'vitest';
import { evisath } from '../../../../src/rules/rulesets/evisath/index.js';
import { effectOf, problemOf, refusalOf, rollOf, termsOf } from '../../../support/calculator.js';
import { act, castWith, fullOf, ofLevel, pools, preview, wizard } from './support.js';

const previewOf = (sheet, input = {}) => preview('cast', wizard(sheet), { spell: ofLevel(1), ...input });

describe('the sheet', () => {
  it('has the pools constitution and hp', () => {
    expect(pools(wizard({ constitutionLoss: 4, hp: { max: 14, current: 9 } }))).toMatchObject({
      constitution: { current: 8, max: { total: 12 } },
      hp: { current: 9, max: { total: 14 } },
    });
  });

  it('starts at full hit points', () => expect(pools(wizard()).hp.current).toBe(14));

  it.each([{ level: 0 }, { level: 31 }, { intelligence: 28 }, { constitution: 2 }, { constitution: 26 }])(
    'rejects %o',
    (sheet) => expect(refusalOf(() => pools(wizard(sheet)))).toBe('invalid-request'),
  );

  it.each(['LG', 'N', 'CN'])('does not let a %s wizard be exceptionally evil', (alignment) => {
    const problem = problemOf(() => previewOf({ alignment, exceptionallyEvil: true }));
    expect(problem.extensions.errors[0].pointer).toBe('/sheet/exceptionallyEvil');
  });
});

describe('what the caster may cast', () => {
  it.each([
    [9, -3, 1],
    [10, -3, 1],
    [11, 0, 2],
    [12, 0, 3],
    [13, 1, 4],
    [14, 1, 5],
    [15, 1, 6],
    [16, 2, 7],
    [17, 2, 8],
    [18, 3, 9],
    [19, 4, 9],
    [20, 4, 9],
    [21, 5, 10],
    [23, 5, 10],
    [24, 6, 10],
    [27, 6, 10],
  ])('intelligence %i gives %i, and spells up to level %i', (intelligence, bonus, highest) => {
    const at = (level) => previewOf({ level: 30, intelligence }, { spell: ofLevel(level) });
    expect(termsOf(at(highest).check.bonus).intelligence ?? 0).toBe(bonus);
    expect(refusalOf(() => at(highest + 1))).toBe('level-too-high');
  });

  it.each([ofLevel(0), 'Read Magic'])('intelligence 8 casts nothing, not even %o', (spell) => {
    expect(refusalOf(() => previewOf({ intelligence: 8 }, { spell }))).toBe('level-too-high');
  });

  it.each([
    [1, 0, 1],
    [2, 1, 1],
    [3, 1, 2],
    [9, 4, 5],
    [10, 5, 5],
    [12, 5, 6],
  ])('level %i gives +%i, and spells up to level %i', (level, bonus, highest) => {
    expect(termsOf(previewOf({ level }, { spell: ofLevel(highest) }).check.bonus).level ?? 0).toBe(bonus);
    expect(refusalOf(() => previewOf({ level }, { spell: ofLevel(highest + 1) }))).toBe('level-too-high');
  });

  it('casts only learned spells when they are tracked', () => {
    expect(castWith(9, { spells: [' FIREBALL'] }).success).toBe(true);
    expect(refusalOf(() => castWith(9, { spells: ['Web'] }))).toBe('not-available');
  });

  it('refuses a lost spell, and counts the days of those ahead of it', () => {
    const lost = [
      { name: 'Web', daysLeft: 2 },
      { name: 'fireball', daysLeft: 3 },
      { name: 'Sleep', daysLeft: 1 },
    ];
    const problem = problemOf(() => castWith(9, { lost }));
    expect(problem.code).toBe('spell-lost');
    expect(problem.message).toContain('5 days');
  });

  it.each([
    ['S', []],
    ['F', []],
    ['V', ['V']],
    ['M', ['M']],
  ])('needs %s for a spell that lists %j', (lacks, components) => {
    const input = { spell: { ...ofLevel(1), components }, lacking: [lacks] };
    expect(refusalOf(() => previewOf({}, input))).toBe('missing-component');
  });

  it('needs V and M only when the spell has them', () => {
    expect(castWith(9, {}, { spell: { ...ofLevel(1), components: ['S'] }, lacking: ['V', 'M'] }).success).toBe(true);
  });

  it.each([{ hp: { max: 14, current: 0 } }, { conditions: [{ id: 'feebleminded' }] }])(
    'cannot cast with %j',
    (sheet) => {
      expect(refusalOf(() => castWith(9, sheet))).toBe('incapacitated');
    },
  );

  it('refuses before rolling when no more spells can be lost', () => {
    expect(refusalOf(() => castWith(20, { lost: fullOf((name) => ({ name, daysLeft: 1 })) }))).toBe('sheet-full');
  });
});

describe('the roll', () => {
  it("is against 10 + the spell's level, with every bonus term", () => {
    const modifiers = [
      { label: 'Ring', value: 1, school: 'evocation' },
      { label: 'Hex', value: -5, spell: 'Web' },
    ];
    const input = { spell: 'Fireball', materials: 'inferior', modifiers: [{ label: 'Ley line', value: 2 }] };
    const { check } = previewOf({ modifiers }, input);
    expect(check.target.total).toBe(13);
    expect(termsOf(check.bonus)).toEqual({ intelligence: 2, level: 2, materials: -2, modifier: 3 });
  });

  it.each([
    ['normal', 1, 'fumble'],
    ['normal', 2, 'failure'],
    ['normal', 8, 'failure'],
    ['normal', 9, 'success'],
    ['normal', 19, 'success'],
    ['normal', 20, 'critical'],
    ['inferior', 10, 'failure'],
    ['inferior', 11, 'success'],
    ['exceptional', 1, 'fumble'],
    ['exceptional', 18, 'success'],
    ['exceptional', 19, 'critical'],
    ['ruinous', 10, 'fumble'],
    ['ruinous', 20, 'fumble'],
  ])('with %s materials, a %i is a %s', (materials, natural, outcome) => {
    expect(castWith(natural, {}, { materials }).outcome).toBe(outcome);
  });

  it('lets no modifier save a 1 or spoil a 20', () => {
    expect(castWith(1, {}, { modifiers: [{ label: 'Boon', value: 50 }] }).outcome).toBe('fumble');
    expect(castWith(20, {}, { modifiers: [{ label: 'Bane', value: -50 }] }).outcome).toBe('critical');
  });

  it('follows the house rules for materials', () => {
    const options = { inferiorPenalty: 5, exceptionalCritical: 15 };
    expect(termsOf(castWith(9, {}, { materials: 'inferior', options }).check.bonus).materials).toBe(-5);
    expect(castWith(14, {}, { materials: 'exceptional', options }).outcome).toBe('success');
    expect(castWith(15, {}, { materials: 'exceptional', options }).outcome).toBe('critical');
  });

  it('has exact odds', () => {
    expect(previewOf({}, { spell: 'Fireball', materials: 'exceptional' }).odds).toMatchObject({
      success: { fraction: '3/5' },
      outcomes: {
        critical: { fraction: '1/10' },
        success: { fraction: '1/2' },
        failure: { fraction: '7/20' },
        fumble: { fraction: '1/20' },
      },
    });
  });

  it("makes only exceptional materials the GM's call", () => {
    const { gmCall } = evisath.operations.get('cast').action;
    const materials = ['normal', 'inferior', 'exceptional', 'ruinous'];
    expect(materials.filter((each) => gmCall({ materials: each }))).toEqual(['exceptional']);
  });
});

describe('what follows', () => {
  it("a success rolls damage at the caster's level and costs nothing", () => {
    const result = castWith(9, {}, { dice: { damage: [1, 2, 3, 4, 5] } });
    expect(result.spell).toMatchObject({
      casterLevel: 5,
      range: { value: 60 },
      damage: { notation: '5d6', total: 15 },
    });
    expect([result.costs, result.changes, result.followUps]).toEqual([{}, [], []]);
  });

  it('a critical works, and offers every row of critical-cast without rolling on it', () => {
    const rows = [
      { from: 1, to: 1, text: 'Far' },
      { from: 2, to: 2, text: 'Long' },
    ];
    const result = castWith(20, {}, { tables: { 'critical-cast': { dice: '1d2', rows } } });
    expect(effectOf(result, 'critical-cast').choices).toEqual(['Far', 'Long']);
    expect(result.rolls.map(({ id }) => id)).toEqual(['check', 'damage']);
  });

  it('a failure loses the spell for a day a level, behind those already lost', () => {
    const result = castWith(8, { lost: [{ name: 'Web', daysLeft: 1 }] });
    expect(result.sheet.lost).toEqual([
      { name: 'Web', daysLeft: 1 },
      { name: 'Fireball', daysLeft: 3 },
    ]);
    expect(result.rolls.map(({ id }) => id)).toEqual(['check']);
  });

  it('a fumble loses it too, and rolls on arcane-mishap', () => {
    const result = castWith(1, {}, { dice: { 'arcane-mishap': [12] } });
    expect(result.sheet.lost).toEqual([{ name: 'Fireball', daysLeft: 3 }]);
    expect(effectOf(result, 'arcane-mishap').value).toBe(12);
  });

  it('a cantrip counts as level 1', () => {
    const result = castWith(6, {}, { spell: ofLevel(0) });
    expect(result.check.target.total).toBe(11);
    expect(result.sheet.lost).toEqual([{ name: 'Probe', daysLeft: 1 }]);
  });
});

describe('Read Magic', () => {
  const read = (natural, sheet = {}, input = {}) =>
    castWith(natural, sheet, { spell: 'read magic', source: 'Tome', ...input });

  it('is known to every wizard, and works on every roll but a fumble', () => {
    expect(read(2, { spells: [] }).outcome).toBe('success');
    expect(previewOf({}, { spell: 'Read Magic' }).odds.success.fraction).toBe('19/20');
  });

  it.each([2, 20])('deciphers its source on a %i', (natural) => {
    expect(read(natural).sheet.deciphered).toEqual(['Tome']);
  });

  it('lists a writing once', () => expect(read(2, { deciphered: ['TOME'] }).sheet.deciphered).toEqual(['TOME']));

  it('is the only spell that deciphers', () => {
    expect(castWith(9, {}, { source: 'Tome' }).sheet.deciphered).toEqual([]);
  });

  it.each([
    [1, 1, 3],
    [4, 1, 6],
    [1, 0, 3],
    [1, 2, 4],
  ])(
    'fumbled with a %i at level %i, feebleminds the caster for %i days, with a mishap, and is not lost',
    (face, level, days) => {
      const result = read(
        1,
        {},
        { spell: { name: 'Read Magic', level }, dice: { feeblemind: [face], 'arcane-mishap': [20] } },
      );
      expect(result.sheet).toMatchObject({
        lost: [],
        deciphered: [],
        conditions: [{ id: 'feebleminded', secondsLeft: days * 86_400 }],
      });
      expect(rollOf(result, 'arcane-mishap').notation).toBe('1d20');
    },
  );

  it('is fumbled by ruinous materials', () => expect(read(15, {}, { materials: 'ruinous' }).outcome).toBe('fumble'));

  it('refuses a new writing when the list is full, but not a known one', () => {
    const sheet = wizard({ deciphered: fullOf(String) });
    expect(refusalOf(() => act('cast', sheet, { spell: 'Read Magic', source: 'Tome' }))).toBe('sheet-full');
    expect(read(2, sheet, { source: 'Name 7' }).success).toBe(true);
  });
});
