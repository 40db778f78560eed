import { describe, expect, it } from 'vitest';
import { refusalOf, termsOf } from '../../../support/calculator.js';
import { knowing, magus, pools, preview, spell, target, terms, works } from './support.js';

const ofPower = (level) => ({ spell: spell({ level }) });

describe('the target', () => {
  it('starts from intelligence, and leaves out terms of 0', () => {
    expect(terms()).toEqual({ intelligence: 15, 'no-book': -5 });
  });

  it.each([
    ['dwarf', -4],
    ['gnome', -2],
    ['halfling', -2],
    ['human', undefined],
    ['half-elf', 1],
    ['elf', 2],
  ])('race: %s gives %s', (race, value) => {
    expect(terms({ race }).race).toBe(value);
  });

  it("race: raceModifier replaces the race's own, also when it is 0", () => {
    expect(terms({ race: 'dwarf', raceModifier: 3 }).race).toBe(3);
    expect(terms({ race: 'dwarf', raceModifier: 0 }).race).toBeUndefined();
  });

  it.each([
    ['magus', [0, 1, 3, 5, 7, 9, 12, 14, 16, 18, 20, 22, 24]],
    ['bard', [0, 2, 4, 7, 10, 13, 16, 19, 22]],
  ])('level: the minimum levels of a %s, and past the table', (kind, minimums) => {
    const spare = minimums.map((_, power) => terms({ class: kind, level: 30 }, ofPower(power)).level);
    expect(spare).toEqual(minimums.map((minimum) => 30 - minimum));
  });

  it.each([
    [6, 3, 1],
    [5, 3, undefined],
    [4, 3, -3],
    [6, 6, -18],
  ])('level: a shortfall counts three times (level %i, power %i: %s)', (level, power, value) => {
    expect(terms({ level }, ofPower(power)).level).toBe(value);
  });

  it('no-book: not from the book, and never for a cantrip', () => {
    expect(terms(knowing({ inBook: true }))['no-book']).toBe(-5);
    expect(terms(knowing({ inBook: true }), { fromBook: true })['no-book']).toBeUndefined();
    expect(terms({}, ofPower(0))['no-book']).toBeUndefined();
  });

  it.each([knowing(), { spells: [] }])('no-book: fromBook needs inBook (%j)', (sheet) => {
    expect(refusalOf(() => terms(sheet, { fromBook: true }))).toBe('not-in-book');
  });

  it('unfamiliar: as listed under any spelling, or 5', () => {
    expect(terms(knowing({ name: ' GLOW', unfamiliarity: 2.5 })).unfamiliar).toBe(-2.5);
    expect(terms({ spells: [] }).unfamiliar).toBe(-5);
  });

  it.each([
    [3, ['V', 'S'], ['V'], -5],
    [3, ['V', 'S'], ['S'], -5],
    [3, ['V', 'S'], ['V', 'S'], -10],
    [3, ['V'], ['V', 'S'], -5],
    [3, ['V', 'M', 'F'], ['S', 'M', 'F'], undefined],
    [0, ['V', 'S'], ['V', 'S'], -5],
  ])('components: power %i with %j, lacking %j, gives %s', (level, components, lacking, value) => {
    expect(terms({}, { spell: spell({ level, components }), lacking }).components).toBe(value);
  });

  it.each([
    [['silenced'], [], -5],
    [['silenced'], ['V'], -5],
    [['broken-hand'], ['S'], -5],
    [['broken-hand'], ['V'], -10],
    [['silenced', 'broken-hand'], [], -10],
  ])('components: %j, lacking %j, gives %i', (ids, lacking, value) => {
    expect(terms({ conditions: ids.map((id) => ({ id })) }, { lacking }).components).toBe(value);
  });

  it('components: a spell cannot lack the object that it works on', () => {
    const lacking = (component) => terms({}, { spell: spell({ needsObject: true }), lacking: [component] });
    expect(refusalOf(() => lacking('M'))).toBe('missing-component');
    expect(lacking('F').components).toBeUndefined();
  });

  it.each([
    [5, -10],
    [10, -10],
    [11, -9],
    [20, undefined],
    [22, 2],
  ])('music: skill %i gives %s, in place of components', (music, value) => {
    const found = terms({ music }, { music: true, lacking: ['V', 'S'] });
    expect([found.music, found.components]).toEqual([value, undefined]);
  });

  it.each([{}, ...['silenced', 'paralyzed'].map((id) => ({ music: 14, conditions: [{ id }] }))])(
    'music: %j cannot play',
    (sheet) => {
      expect(refusalOf(() => terms(sheet, { music: true }))).toBe('cannot-play');
    },
  );

  it('spell-specialty: +3 a degree', () => {
    expect(terms(knowing({ specialty: 2 }))['spell-specialty']).toBe(6);
  });

  it.each([
    ['abjuration', 'evocation'],
    ['transmutation', 'conjuration'],
    ['illusion', 'divination'],
    ['necromancy', 'enchantment'],
  ])('school: +2 a degree, and −2 between %s and %s', (one, other) => {
    const value = (own, school) => terms({ schools: { [own]: 2 } }, { spell: spell({ school }) }).school;
    expect([value(one, one), value(one, other), value(other, one)]).toEqual([4, -4, -4]);
    expect(value(one, 'universal')).toBeUndefined();
  });

  it("school: only a specialist needs the spell's school", () => {
    const input = { spell: spell({ school: undefined }) };
    expect(target({}, input).total).toBe(10);
    expect(refusalOf(() => target({ schools: { illusion: 1 } }, input))).toBe('spell-incomplete');
  });

  it('interrupted: −5, and the damage is taken first, from temporary points first', () => {
    const { check, sheet } = works({ hp: { max: 40, temporary: 4 } }, { damageTaken: 15 });
    expect(termsOf(check.target)).toMatchObject({ interrupted: -5, injury: -1 });
    expect(sheet.hp).toEqual({ max: 40, current: 29, temporary: 0 });
  });

  it.each([
    [30, undefined],
    [29, -1],
    [20, -1],
    [19, -3],
    [10, -3],
    [9, -5],
  ])('injury: %i of 40 hit points gives %s, whatever the temporary ones', (current, value) => {
    expect(terms({ hp: { max: 40, current, temporary: 50 } }).injury).toBe(value);
  });

  it('fatigue: what the caster had before this cast', () => {
    expect(termsOf(works({ fatigue: 2.4 }).check.target).fatigue).toBe(-2.4);
  });

  it.each([
    [22, 3, undefined],
    [23, 3, -1],
    [30, 3, -8],
    [24.5, 0, undefined],
    [25, 0, -0.5],
  ])('overdraw: %d of 25 used, and power %i, gives %s', (powerUsed, power, value) => {
    expect(terms({ powerUsed }, ofPower(power)).overdraw).toBe(value);
  });

  it('maintenance: five times what the spells take from recovery', () => {
    const maintained = [
      { name: 'A', level: 2, rounds: 10 },
      { name: 'B', level: 0, rounds: 5 },
    ];
    expect(terms({ maintained }).maintenance).toBe(-3);
  });

  it.each([
    [{ armorClass: 9 }, {}, -1],
    [{ armorClass: 0 }, {}, -10],
    [{ armorClass: 5, elvenChain: true }, {}, -2],
    [{ armorClass: 5, elvenChain: true }, { elvenChainPenalty: 1 }, -1],
    [{ armorClass: 5 }, { armor: false }, undefined],
    [{ armorClass: 5, elvenChain: true }, { armor: false }, undefined],
  ])('armor: %j under %j gives %s', (sheet, options, value) => {
    expect(terms(sheet, { options }).armor).toBe(value);
  });

  it('area: from −10 to 10', () => {
    expect([-10, 10].map((area) => terms({}, { area }).area)).toEqual([-10, 10]);
    expect(refusalOf(() => terms({}, { area: 11 }))).toBe('invalid-request');
  });

  it.each([
    ['aligned', true, 3, 4],
    ['aligned', false, 3, 2],
    ['opposed', true, 3, -2],
    ['opposed', false, 3, undefined],
    ['aligned', true, 0, 12],
    [undefined, true, 3, undefined],
  ])('spirit: %s, with an opposite %s, 6 hit dice at power %i gives %s', (spirit, hasOpposite, power, value) => {
    expect(terms({ spirit: { hitDice: 6, hasOpposite } }, { spirit, ...ofPower(power) }).spirit).toBe(value);
  });

  it('spirit: the caster must have one', () => {
    expect(refusalOf(() => terms({}, { spirit: 'aligned' }))).toBe('no-spirit');
  });

  it.each(['cast', 'counter'])('modifier: standing ones that match join those of this %s', (action) => {
    const modifiers = [
      { label: 'Ring', value: 2, school: 'evocation' },
      { label: 'Curse', value: -7, spell: 'Web' },
    ];
    expect(terms({ modifiers }, { modifiers: [{ label: 'Luck', value: 1 }] }, action).modifier).toBe(3);
  });

  it('rounding: once, at the end', () => {
    const thirds = target({ spirit: { hitDice: 1 } }, { spirit: 'aligned', sacrifice: { hp: 2 } });
    expect([thirds.total, termsOf(thirds).rounding]).toEqual([12, undefined]);
    const { total, terms: all } = target({ fatigue: 0.2 }, { sacrifice: { hp: 1 } });
    expect(total).toBe(10);
    expect(all.at(-1)).toMatchObject({ id: 'rounding', fraction: '-7/15' });
  });

  it.each([
    [1e-7, 9],
    [10.5, -1],
  ])('rounding: down, so fatigue %d leaves %i', (fatigue, total) => {
    expect(target({ fatigue }).total).toBe(total);
  });
});

describe('the pools', () => {
  it('power: the daily limit is rounded after multiplying, and what is left may be below 0', () => {
    const { power } = pools(magus({ intelligence: 16, constitution: 13, powerUsed: 26.5 }));
    expect([power.max.total, power.current]).toEqual([24, -2.5]);
  });

  it("fatigue: recovery is a fifth of the level, less each maintained spell's burden", () => {
    const maintained = [
      { name: 'A', level: 2, rounds: 6 },
      { name: 'B', level: 0, rounds: 10 },
    ];
    const { fatigue } = pools(magus({ level: 7, fatigue: 3, maintained }));
    expect(fatigue).toMatchObject({ current: 3, recovery: { fraction: '19/30' } });
    expect(fatigue.recovery.terms.map(({ fraction }) => fraction)).toEqual(['7/5', '-2/3', '-1/10']);
  });
});

describe('the options', () => {
  it('without injury, the term is gone, but a hit still interrupts', () => {
    const found = terms({}, { damageTaken: 35, options: { injury: false } });
    expect([found.injury, found.interrupted]).toEqual([undefined, -5]);
  });

  it.each([
    ['personalSacrifice', 'cast', { sacrifice: { hp: 1 } }],
    ['personalSacrifice', 'cast', { sacrifice: { attributes: 1 } }],
    ['objectSacrifice', 'cast', { sacrifice: { gemsGp: 500, prepared: true } }],
    ['objectSacrifice', 'cast', { sacrifice: { herbs: 1, prepared: true } }],
    ['objectSacrifice', 'cast', { sacrifice: { itemPlus: -1, prepared: true } }],
    ['creatureSacrifice', 'cast', { sacrifice: { creature: { kind: 'animal', hitDice: 1 } } }],
    ['boundSpirits', 'cast', { spirit: 'aligned' }],
    ['multipleSpells', 'cast', { sameRound: true }],
    ['music', 'cast', { music: true }],
    ['counterspells', 'counter', {}],
    ['maintenance', 'maintain', {}],
  ])('%s off refuses a %s with %j, and no plain cast', (rule, action, input) => {
    const sheet = magus({ music: 12, spirit: { hitDice: 2 }, active: [{ name: 'Glow', secondsLeft: 60 }] });
    const glow = spell({ school: 'necromancy', duration: { base: 10, unit: 'rounds' } });
    const asking = (on) => preview(action, sheet, { spell: glow, ...input, options: { [rule]: on } });
    expect(asking(true).action).toBe(action);
    expect(refusalOf(() => asking(false))).toBe('rule-disabled');
    expect(target({}, { sacrifice: {}, options: { [rule]: false } }).total).toBe(10);
  });
});
