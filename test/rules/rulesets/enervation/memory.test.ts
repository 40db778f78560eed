import { describe, expect, it } from 'vitest';
import { refusalOf, termsOf } from '../../../support/calculator.js';
import { act, ofLevel, pools } from './support.js';

describe('the memory pool', () => {
  it('is absent for an untracked caster', () => expect(pools({ level: 4 })).toEqual({}));

  it('counts spells against slots, with a term for each level', () => {
    const { memory } = pools({ level: 5, memorized: ['Web', 'Web'] });
    expect([memory.current, memory.max.total]).toEqual([2, 7]);
    expect(termsOf(memory.max)).toEqual({ level1: 4, level2: 2, level3: 1 });
  });

  it.each([
    [1, 1],
    [12, 20],
    [20, 39],
    [21, 42],
    [24, 50],
    [30, 50],
  ])('holds at level %i a total of %i', (level, total) => {
    expect(pools({ level, memorized: [] }).memory.max.total).toBe(total);
  });

  it('has no maximum for another class', () => {
    expect(pools({ level: 4, maxSpellLevel: 3, memorized: ['Web'] })).toEqual({ memory: { current: 1 } });
  });
});

describe('prepare, for a level 4 magic-user with slots 3 and 2', () => {
  const prepare = (levels, sheet = {}) => act('prepare', { level: 4, ...sheet }, { spells: levels.map(ofLevel) });

  it("replaces the caster's memory, with the names as the list spells them", () => {
    const { sheet } = act('prepare', { level: 4, memorized: ['Sleep'] }, { spells: ['web', 'WEB'] });
    expect(sheet).toMatchObject({ memorized: ['Web', 'Web'], rested: false });
  });

  it('fills every slot, and cantrips take none', () => {
    expect(prepare([0, 0, 0, 0, 1, 1, 1, 2, 2]).sheet.memorized).toHaveLength(9);
  });

  it.each([[[1, 1, 1, 1]], [[2, 2, 2]], [[3]]])('refuses the levels %j', (levels) => {
    expect(refusalOf(() => prepare(levels))).toBe('too-many-spells');
  });

  it('holds another class only to its highest spell level', () => {
    expect(prepare([3, 3, 3, 3, 3], { maxSpellLevel: 3 }).sheet.memorized).toHaveLength(5);
    expect(refusalOf(() => prepare([4], { maxSpellLevel: 3 }))).toBe('too-many-spells');
  });

  it('needs a night of sleep between one time and the next', () => {
    const passing = (time) => act('pass-time', prepare([1]).sheet, time).sheet;
    expect(refusalOf(() => prepare([2], passing({ hours: 7, resting: true })))).toBe('needs-rest');
    expect(prepare([2], passing({ hours: 8, resting: true })).sheet.memorized).toEqual(['Probe 2']);
  });
});
