import { describe, expect, it } from 'vitest';
import { effectOf, refusalOf, termsOf } from '../../../support/calculator.js';
import { DAY, fails, later, pools, spell, terms, withMargin, works } from './support.js';

const offering = (sacrifice, level = 3, school = 'necromancy') => ({ sacrifice, spell: spell({ level, school }) });

describe('sacrifices', () => {
  it.each([
    [{ hp: 6 }, 3, 'sacrifice-hp', 4],
    [{ hp: 6 }, 0, 'sacrifice-hp', 12],
    [{ attributes: 3 }, 2, 'sacrifice-attributes', 7.5],
    [{ gemsGp: 499, prepared: true }, 3, 'sacrifice-gems', undefined],
    [{ gemsGp: 500, prepared: true }, 3, 'sacrifice-gems', 1],
    [{ gemsGp: 1499, prepared: true }, 3, 'sacrifice-gems', 2],
    [{ herbs: 3, prepared: true }, 3, 'sacrifice-herbs', 3],
    [{ itemPlus: 2, prepared: true }, 3, 'sacrifice-item', 4],
    [{ itemPlus: -1, prepared: true }, 3, 'sacrifice-item', -2],
    [{ creature: { kind: 'animal', hitDice: 3 } }, 2, 'sacrifice-creature', 3],
    [{ creature: { kind: 'animal', hitDice: 0.25 } }, 0, 'sacrifice-creature', 0.5],
    [{ creature: { kind: 'human', hitDice: 3 } }, 2, 'sacrifice-creature', 4.5],
  ])('%j at power %i gives %s %s', (sacrifice, power, id, value) => {
    expect(terms({}, offering(sacrifice, power))[id]).toBe(value);
  });

  it.each([{ gemsGp: 500 }, { herbs: 1 }, { itemPlus: -1 }])('%j needs a ritual, unless prepared', (sacrifice) => {
    expect(refusalOf(() => terms({}, { sacrifice }))).toBe('needs-ritual');
    expect(terms({}, { sacrifice, ritual: true })).toEqual(terms({}, { sacrifice: { ...sacrifice, prepared: true } }));
  });

  it('a creature serves only necromancy and divination', () => {
    const creature = { kind: 'animal', hitDice: 3 };
    expect(terms({}, offering({ creature }, 3, 'divination'))['sacrifice-creature']).toBe(2);
    expect(refusalOf(() => terms({}, offering({ creature }, 3, 'illusion')))).toBe('wrong-school');
    const schoolless = { sacrifice: { creature }, spell: spell({ school: undefined }) };
    expect(refusalOf(() => terms({}, schoolless))).toBe('spell-incomplete');
  });

  it('a human is an evil act, also when the spell fails', () => {
    const evil = (kind) => effectOf(fails({}, offering({ creature: { kind, hitDice: 1 } })), 'evil-act');
    expect([Boolean(evil('human')), Boolean(evil('animal'))]).toEqual([true, false]);
  });

  it('hit points come off the real ones after the roll, whether it works or not', () => {
    const { check, costs, sheet } = fails({ hp: { max: 40, temporary: 5 } }, { sacrifice: { hp: 33 } });
    expect(termsOf(check.target).injury).toBeUndefined();
    expect([costs.hp.total, sheet.hp.current, sheet.hp.temporary]).toEqual([33, 7, 5]);
  });

  it('hit points come off before the bad table', () => {
    const input = { sacrifice: { hp: 39 }, dice: { bad: [1], backfire: [6, 6, 6] } };
    expect(withMargin(-11, {}, input).sheet.hp.current).toBe(-10);
  });

  it.each([
    [{ hp: { max: 40, current: 10, temporary: 9 } }, {}, 'hp', 9],
    [{}, { damageTaken: 30 }, 'hp', 9],
    [{}, {}, 'attributes', 14],
    [{ attributeLosses: [{ attribute: 'constitution', secondsLeft: 1 }] }, {}, 'attributes', 13],
    [{ attributeLosses: [{ attribute: 'strength', secondsLeft: 1 }] }, {}, 'attributes', 14],
  ])('one point must be left: %j with %j may give %s %i', (sheet, input, kind, most) => {
    const giving = (amount) => works(sheet, { ...input, sacrifice: { [kind]: amount } });
    expect(giving(most).costs[kind].total).toBe(most);
    expect(refusalOf(() => giving(most + 1))).toBe('sacrifice-too-large');
  });

  describe('attribute points', () => {
    const dice = { attribute: [1, 2, 3], 'recovery-weeks': [1, 1, 2, 3, 6, 6], 'recovery-days': [1, 1, 2, 2, 4, 4] };
    const { sheet } = works({}, { sacrifice: { attributes: 3 }, dice });

    it('each falls by a d3, for 2d6−2 weeks and 2d4−1 days', () => {
      expect(sheet.attributeLosses).toEqual([
        { attribute: 'strength', secondsLeft: DAY },
        { attribute: 'constitution', secondsLeft: 24 * DAY },
        { attribute: 'comeliness', secondsLeft: 77 * DAY },
      ]);
    });

    it('lost constitution lowers the daily limit until it returns', () => {
      const almost = later(sheet, { days: 23, hours: 23, minutes: 59 });
      const limits = [sheet, almost, later(almost, { rounds: 1 })].map((each) => pools(each).power.max.total);
      expect(limits).toEqual([24, 24, 25]);
      expect(terms({ ...almost, powerUsed: 22 }).overdraw).toBe(-1);
    });
  });
});
