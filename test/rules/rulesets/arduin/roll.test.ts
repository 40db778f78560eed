import { describe, expect, it } from 'vitest';
import { effectOf, problemOf, refusalOf, rollOf } from '../../../support/calculator.js';
import { caster, castRolling, dcTerms, penalty, previewCast, spellOfLevel, wizard } from './support.js';

/** A 1st-level spell is DC 7, so with a natural 7 the penalty is the shortfall. */
const castShortBy = (short, sheet, inputs) => castRolling(7, sheet, { modifiers: penalty(short), ...inputs });

describe('the check', () => {
  it.each([
    [-1, 'success'],
    [0, 'success'],
    [1, 'fizzle'],
    [4, 'fizzle'],
    [5, 'minor-mishap'],
    [9, 'minor-mishap'],
    [10, 'major-mishap'],
    [19, 'major-mishap'],
    [20, 'wild-mishap'],
    [29, 'wild-mishap'],
    [30, 'catastrophic-mishap'],
    [400, 'catastrophic-mishap'],
  ])('short by %i is %s, and the mana is paid', (short, outcome) => {
    const result = castShortBy(short, wizard(9));
    expect(result).toMatchObject({ outcome, success: short <= 0, check: { margin: 0 - short } });
    expect(result.sheet).toMatchObject({ manaSpent: 1, failures: short > 0 ? 1 : 0, barred: [] });
    expect(result.effects.map(({ id }) => id)).toEqual(short >= 5 ? [outcome] : []);
  });

  it.each([
    [3, 4, 'fizzle'],
    [6, 5, 'minor-mishap'],
    [5, 5, 'major-mishap'],
    [5, 14, 'wild-mishap'],
    [5, 15, 'catastrophic-mishap'],
    [20, 19, 'minor-mishap'],
  ])('with a mishapStep of %i, short by %i is %s', (mishapStep, short, outcome) => {
    expect(castShortBy(short, wizard(9), { options: { mishapStep } }).outcome).toBe(outcome);
  });

  it.each([
    [5, 'minor-mishap'],
    [10, 'major-mishap'],
    [20, 'wild-mishap'],
    [30, 'catastrophic-mishap'],
  ])('short by %i rolls a d20 on %s', (short, id) => {
    const result = castShortBy(short, wizard(9), { dice: { [id]: [17] } });
    expect(rollOf(result, id)).toEqual({ id, notation: '1d20', faces: [17], total: 17, supplied: true });
    expect(effectOf(result, id).value).toBe(17);
  });

  it('pays for a cantrip in halves', () => {
    expect(castRolling(20, wizard(9), { spell: spellOfLevel(0) }).sheet.manaSpent).toBe(0.5);
  });

  it.each([
    [30, 'fizzle'],
    [0, 'minor-mishap'],
  ])('a natural 1 with Will %i is %s, and bars the spell', (will, outcome) => {
    const result = castRolling(1, wizard(9, { will }), { spell: 'magic missile' });
    expect(result).toMatchObject({ outcome, success: false, sheet: { barred: ['Magic Missile'], failures: 1 } });
    expect(refusalOf(() => previewCast(result.sheet, { spell: 'Magic Missile' }))).toBe('not-available');
  });

  it.each([
    [20, false, 'will', 'minor-mishap'],
    [20, true, 'will', 'success'],
    [19, true, 'will', 'minor-mishap'],
    [20, true, 'spellcraft', 'minor-mishap'],
  ])('a hopeless %i, natural20Succeeds %s, using %s: %s', (natural, natural20Succeeds, using, outcome) => {
    const inputs = { using, modifiers: penalty(20), options: { natural20Succeeds } };
    expect(castRolling(natural, wizard(9), inputs).outcome).toBe(outcome);
  });

  it('has exact odds for each outcome', () => {
    const { success, outcomes } = previewCast(wizard(9), { spell: spellOfLevel(4) }).odds;
    expect(success.fraction).toBe('2/5');
    expect(Object.entries(outcomes).map(([outcome, { fraction }]) => `${outcome} ${fraction}`)).toEqual([
      'success 2/5',
      'fizzle 1/5',
      'minor-mishap 1/4',
      'major-mishap 3/20',
    ]);
  });
});

describe('failures', () => {
  it.each([
    [1, 0, false],
    [2, 0, true],
    [7, 0, true],
    [1, 1, true],
  ])('after %i, with %i of rating 3 lost, one more drains the pool: %s', (failures, arcane, drained) => {
    const result = castShortBy(1, wizard(3, { failures, ratingLoss: { arcane } }));
    expect(result.sheet.failures).toBe(failures + 1);
    expect(effectOf(result, 'mana-drained') !== undefined).toBe(drained);
    expect(result.pools.mana.current).toBe(drained ? 0 : 23);
  });

  it('do not drain a cast that works', () => {
    expect(castShortBy(0, wizard(3, { failures: 7 })).pools.mana.current).toBe(23);
  });
});

/** A wizard 9 has 85 mana, and a 3rd-level spell costs 4 at DC 11. */
const withMana = (mana, fields) => wizard(9, { manaSpent: 85 - mana, ...fields });
const spell = spellOfLevel(3);

describe('not enough mana', () => {
  it('is refused with the numbers; the last point may be spent', () => {
    expect(castRolling(20, withMana(4), { spell }).pools.mana.current).toBe(0);
    expect(problemOf(() => previewCast(withMana(3.5), { spell }))).toMatchObject({
      code: 'not-enough-mana',
      message: expect.stringContaining('needs 4 mana, has 3.5'),
    });
  });

  it('is refused for a stabilized overdraw', () => {
    expect(refusalOf(() => previewCast(withMana(4), { spell, stabilize: 1, overdraw: {} }))).toBe('not-enough-mana');
  });

  it('makes no overdraw of a cast that the caster can pay for', () => {
    const { costs, check, sheet } = castRolling(20, withMana(4), { spell, overdraw: { constitution: 3 } });
    expect([Object.keys(costs), check.target.total, sheet.constitutionDamage]).toEqual([['mana'], 11, 0]);
  });

  it.each([
    [0, 0, 0, 12],
    [0, 1, 1, 10],
    [0, 4, 4, 4],
    [0, 9, 4, 4],
    [1.5, 9, 3, 3],
    [3.5, 0, 0, 3],
  ])('with %d mana and %i constitution offered, pays %i and adds %i to the DC', (mana, constitution, paid, dc) => {
    const inputs = { spell, overdraw: { constitution } };
    const { costs, sheet, pools } = castRolling(20, withMana(mana, { will: 9 }), inputs);
    expect(dcTerms(withMana(mana), inputs)).toEqual({ base: 11, overdraw: dc });
    expect([costs.mana.total, costs.constitution?.total ?? 0]).toEqual([4, paid]);
    expect([sheet.manaSpent, pools.mana.current, sheet.constitutionDamage]).toEqual([85, 0, paid]);
  });

  it('refuses an offer of more constitution than is left', () => {
    const inputs = { spell, overdraw: { constitution: 5 } };
    expect(refusalOf(() => previewCast(withMana(3, { constitutionDamage: 6 }), inputs))).toBe('sacrifice-too-large');
  });

  it.each([
    [5, []],
    [6, [{ id: 'dead' }]],
  ])('paying 4 with %i of 10 already gone leaves the conditions %j, and the spell works', (damage, conditions) => {
    const inputs = { spell: 'Fireball', overdraw: { constitution: 4 }, dice: { damage: [1, 1, 1, 1, 1] } };
    const result = castRolling(20, withMana(0, { constitutionDamage: damage }), inputs);
    expect([result.spell.damage.total, result.sheet.conditions]).toEqual([5, conditions]);
  });
});

describe('an overdrawn cast that fails', () => {
  /** Half a point short of mana, unpaid: DC 14. */
  const failBy = (short, fields) =>
    castRolling(14, withMana(3.5, fields), { spell, overdraw: {}, modifiers: penalty(short) });

  it.each([
    [4, 'fizzle', 0],
    [9, 'minor-mishap', 0],
    [10, 'wild-mishap', 3],
    [29, 'wild-mishap', 3],
    [30, 'catastrophic-mishap', 3],
  ])('by %i is %s, and costs %i rating', (short, outcome, arcane) => {
    expect(failBy(short)).toMatchObject({ outcome, sheet: { ratingLoss: { arcane, divine: 0 }, burnedOut: false } });
  });

  const spent = (fields) => caster({ wizard: 5, cleric: 5 }, { manaSpent: 1000, ...fields });
  const disaster = (sheet, inputs) => castRolling(2, sheet, { spell, overdraw: {}, ...inputs });

  it("costs the spell's own level, in the casting class's tradition", () => {
    expect(disaster(spent(), { class: 'cleric', heighten: 2 }).sheet.ratingLoss).toEqual({ arcane: 0, divine: 3 });
  });

  it('costs no rating for a cantrip', () => {
    const { outcome, sheet } = disaster(spent(), { spell: spellOfLevel(0), modifiers: penalty(10) });
    expect([outcome, sheet.ratingLoss.arcane]).toEqual(['wild-mishap', 0]);
  });

  it.each([
    [1, false],
    [2, true],
    [4, true],
  ])('with %i of rating 5 lost, burns the caster out and ages the caster: %s', (arcane, burnedOut) => {
    const result = disaster(spent({ ratingLoss: { arcane } }));
    expect(result.sheet.burnedOut).toBe(burnedOut);
    expect(effectOf(result, 'aged') !== undefined).toBe(burnedOut);
    expect(result.summary.includes('cannot activate magic items')).toBe(burnedOut);
  });
});
