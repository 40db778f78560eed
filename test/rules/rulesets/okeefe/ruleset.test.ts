import { describe, expect, it } from 'vitest';
import { gmCallIn } from '../../../../src/rules/engine/operation.js';
import { okeefe } from '../../../../src/rules/rulesets/okeefe/index.js';
import { refusalOf } from '../../../support/calculator.js';
import { act, DAY, knowing, magus, spell, withMargin } from './support.js';

const many = (length, item) => Array.from({ length }, (_, index) => item(`Other ${index}`));

describe('the ruleset', () => {
  it("states the author's terms", () => {
    expect(okeefe.terms).toMatch(/permission.*covers its code, not the authors' systems/);
  });

  it('has examples that work alone, and in order whatever the check', () => {
    for (let natural = 1; natural <= 20; natural++) {
      let { sheet } = okeefe.example;
      for (const [id, { action, hasPreview }] of okeefe.operations) {
        const input = { ...action.example.input, ...(hasPreview && { dice: { check: [natural] } }) };
        expect(act(id, okeefe.example.sheet, input).action).toBe(id);
        sheet = act(id, { ...sheet, ...action.example.sheet }, input).sheet;
      }
    }
  });

  it.each([
    ['cast', { area: 1 }, true],
    ['cast', { area: -1 }, false],
    ['counter', { area: 1 }, true],
    ['cast', { sacrifice: { herbs: 1 } }, true],
    ['cast', { sacrifice: { gemsGp: 500 } }, true],
    ['cast', { sacrifice: { itemPlus: 1 } }, true],
    ['cast', { sacrifice: { itemPlus: -1 } }, false],
    ['cast', { sacrifice: { creature: { kind: 'animal', hitDice: 1 } } }, true],
    ['cast', { sacrifice: { hp: 1, attributes: 1 }, spirit: 'aligned' }, false],
    ['practice', { weeks: 1 }, true],
    ['scribe', {}, true],
    ['specialize', {}, false],
    ['maintain', {}, false],
  ])("%s with %j is the GM's call: %s", (id, input, isGmCall) => {
    const operation = okeefe.operations.get(id);
    expect(Boolean(gmCallIn(operation, operation.readInput({ spell: 'Web', ...input })))).toBe(isGmCall);
  });

  it.each([{ hp: { max: 40, current: 0 } }, { conditions: [{ id: 'coma' }] }])('%j cannot cast', (sheet) => {
    expect(refusalOf(() => act('cast', magus(sheet), { spell: 'Web' }))).toBe('incapacitated');
  });
});

describe('a sheet at its bounds', () => {
  const glow = spell({ level: 1, duration: { base: 1, unit: 'days' } });
  const spells = many(1000, (name) => ({ name, level: 1 }));

  it.each([
    ['cast', { spells }, {}],
    ['scribe', { spells }, {}],
    ['practice', { spells }, { weeks: 1 }],
    ['specialize', { spells }, {}],
    [
      'cast',
      { attributeLosses: many(999, () => ({ attribute: 'strength', secondsLeft: 1 })) },
      { sacrifice: { attributes: 2 } },
    ],
    [
      'maintain',
      {
        active: [{ name: 'Glow', secondsLeft: 1 }],
        maintained: many(50, (name) => ({ name, level: 0, rounds: 1000 })),
      },
      {},
    ],
  ])('refuses a %s that a list has no room for (%#)', (action, sheet, input) => {
    expect(refusalOf(() => act(action, magus(sheet), { spell: glow, ...input }))).toBe('sheet-full');
  });

  it.each([
    ['active', many(1000, (name) => ({ name, secondsLeft: 1 })), 0, {}],
    ['vigor', many(1000, () => ({ points: 1, secondsLeft: 1 })), 10, { bonus: [1] }],
    ['conditions', many(200, (id) => ({ id })), -11, { bad: [7] }],
  ])('casts with a full %s, and keeps what is new', (field, list, margin, dice) => {
    const after = withMargin(margin, { [field]: list }, { spell: glow, dice }).sheet[field];
    expect(after).toHaveLength(list.length);
    expect(after.at(-1)).not.toEqual(list.at(-1));
  });

  it('casts a listed spell from a full list', () => {
    const full = [...spells.slice(1), ...knowing({ unfamiliarity: 1 }).spells];
    expect(withMargin(0, { spells: full }).sheet.spells.at(-1).unfamiliarity).toBe(0);
  });

  it('stops its counters there', () => {
    const { sheet } = act('counter', magus({ fatigue: 1e6, powerUsed: 1e6 }), { spell: spell({ level: 15 }) });
    expect([sheet.fatigue, sheet.powerUsed]).toEqual([1e6, 1e6]);
    const brimming = { hp: { max: 1, temporary: 1e5 }, vigor: [{ points: 1e5, secondsLeft: DAY }], vigorRounds: 100 };
    expect(act('pass-time', magus(brimming), { hours: 2 }).sheet.hp.temporary).toBe(1e5);
  });

  it('holds the longest spell, lengthened or maintained', () => {
    const endless = spell({ duration: { base: 1e5, plus: 1e5, unit: 'days' } });
    const { sheet } = withMargin(15, { level: 30 }, { spell: endless, dice: { bonus: [3, 3] } });
    expect(sheet.active[0].secondsLeft).toBe(4 * 3.1e6 * DAY);
    expect(act('maintain', sheet, { spell: endless }).sheet.maintained[0].rounds).toBe(3.1e6 * 1440);
  });
});
