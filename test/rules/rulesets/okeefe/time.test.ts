import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { effectOf } from '../../../support/calculator.js';
import { act, DAY, HOUR, later, magus, target, withMargin, works } from './support.js';

const maintaining = (...durations) => durations.map((rounds) => ({ name: 'Light', level: 1, rounds }));

describe('fatigue', () => {
  it.each([
    [1, 9, 0.2],
    [1, 10, 0],
    [1, 11, 0],
    [7, 1, 0.6],
  ])('falls by the recovery each round, to 0 (from 2 at level %i, after %i rounds: %d)', (level, rounds, fatigue) => {
    const sheet = later({ level, fatigue: 2 }, { rounds });
    expect([sheet.fatigue, sheet.fatigueFraction]).toEqual([fatigue, undefined]);
  });

  it('keeps a fraction only while a decimal cannot hold it', () => {
    const one = later({ fatigue: 2, maintained: maintaining(3) }, { rounds: 1 });
    expect([one.fatigue, one.fatigueFraction]).toEqual([5 / 3, '5/3']);
    expect(works(one).sheet.fatigueFraction).toBe('23/3');
    const three = later(one, { rounds: 2 });
    expect([three.fatigue, three.fatigueFraction]).toEqual([1, undefined]);
  });

  it('enters the target exactly', () => {
    expect(target({ fatigue: 2 / 3, fatigueFraction: '2/3' }, { sacrifice: { hp: 1 } }).total).toBe(10);
  });

  it("follows a GM's edit, not the fraction that it leaves behind", () => {
    const edited = { fatigue: 4, fatigueFraction: '5/3' };
    expect(target(edited).total).toBe(6);
    const sheet = later(edited, { rounds: 1 });
    expect([sheet.fatigue, sheet.fatigueFraction]).toEqual([3, undefined]);
  });

  it('does not rise when the caster maintains more than it can bear', () => {
    expect(later({ fatigue: 2, maintained: maintaining(1) }, { rounds: 5 }).fatigue).toBe(2);
  });

  it('stays exact under the most maintained spells, of the most awkward durations', () => {
    const maintained = maintaining(...Array.from({ length: 50 }, (_, index) => 1e10 - index));
    const sheet = { fatigue: 9, maintained };
    expect(later(later(sheet, { rounds: 1 }), { rounds: 2 })).toEqual(later(sheet, { rounds: 3 }));
  });

  it('drops a fraction that would outgrow its field', () => {
    const denominator = 7n ** 1180n;
    const sheet = { fatigue: 2, fatigueFraction: `${2n * denominator + 1n}/${denominator}` };
    const result = later({ ...sheet, maintained: maintaining(1009) }, { rounds: 1 });
    expect(result.fatigueFraction).toBeUndefined();
    expect(result.fatigue).toBeCloseTo(1 + 2 / 1009, 12);
  });
});

describe('the daily limit', () => {
  it.each([
    [{ hours: 8, resting: true }, 0],
    [{ hours: 7, minutes: 59, resting: true }, 12],
    [{ hours: 23 }, 12],
    [{ hours: 24 }, 0],
  ])('after %j, 12 power used is %i', (time, powerUsed) => {
    expect(later({ powerUsed: 12 }, time).powerUsed).toBe(powerUsed);
  });
});

describe('spells', () => {
  it('run out unless they are maintained', () => {
    const sheet = { active: [{ name: 'Web', secondsLeft: 120 }], maintained: maintaining(10) };
    expect(later(sheet, { rounds: 1 }).active).toEqual([{ name: 'Web', secondsLeft: 60 }]);
    expect(later(sheet, { rounds: 2 }).active).toEqual([]);
    expect(later(sheet, { days: 3650 }).maintained).toEqual(sheet.maintained);
  });
});

describe('temporary hit points', () => {
  const gain = (sheet, bonus = [1]) =>
    withMargin(5 + 5 * bonus.length, sheet, { dice: { bonus, vigor: [4, 4, 4] } }).sheet;
  const temporaryAfter = (sheet, time) => later(sheet, time).hp.temporary;

  it('are gone after 24 hours, with those of the later rounds', () => {
    const sheet = gain({}, [1, 1]);
    expect(temporaryAfter(sheet, { hours: 23, minutes: 59, dice: { vigor: [1, 1, 1] } })).toBe(15);
    expect(later(sheet, { hours: 24 })).toMatchObject({ hp: { current: 40, temporary: 0 }, vigor: [], vigorRounds: 0 });
  });

  it.each([
    [0, 12],
    [5, 12],
    [15, 9],
  ])('each gain has its own day, and damage takes the oldest (%i damage leaves %i)', (damage, left) => {
    const { sheet } = act('adjust', gain(later(gain({}), { hours: 10 })), { damage });
    expect([14, 24].map((hours) => temporaryAfter(sheet, { hours }))).toEqual([left, 0]);
  });

  it('that the GM entered do not expire', () => {
    expect(temporaryAfter(gain({ hp: { max: 40, temporary: 5 } }), { days: 2 })).toBe(5);
  });

  it('of two growing gains, the longer holds', () => {
    expect([2, 5].map((vigorRounds) => gain({ vigorRounds }, [1, 1]).vigorRounds)).toEqual([3, 5]);
  });
});

describe('burning', () => {
  const alight = withMargin(-16, { hp: { max: 43 } }, { dice: { bad: [1, 1], backfire: [1, 1, 1] } }).sheet;
  const twos = { burning: Array(20).fill(2) };

  it.each([
    [1, 38, 1],
    [9, 22, 1],
    [11, 18, 1],
    [5000, 0, 0],
  ])('deals 1d6 a round for ten rounds (after %i: %i hit points, %i fires)', (rounds, current, fires) => {
    const result = act('pass-time', alight, { rounds, dice: twos });
    expect([result.sheet.hp.current, result.sheet.conditions.length]).toEqual([current, fires]);
    expect(effectOf(result, 'burning').value).toBe(40 - current);
  });

  it.each([
    [4, 0, 2],
    [3, -1, 2],
    [0, 0, 0],
  ])('ends once the caster is down (from %i hit points: %i, in %i rolls)', (current, left, rolls) => {
    const result = act('pass-time', { ...alight, hp: { max: 40, current } }, { rounds: 5, dice: twos });
    expect([result.sheet.hp.current, result.rolls.length, result.sheet.conditions]).toEqual([left, rolls, []]);
  });

  it('is put out by the follow-up, which each round offers again', () => {
    const lit = withMargin(-16, {}, { dice: { bad: [1, 1], backfire: [1, 1, 1] } });
    const burning = act('pass-time', lit.sheet, { rounds: 1, dice: twos });
    expect(burning.followUps).toEqual(lit.followUps);
    const [{ action, input }] = lit.followUps;
    expect(later(act(action, burning.sheet, input).sheet, { rounds: 3 }).hp.current).toBe(35);
  });

  it('is put out by lying down to rest', () => {
    const sheet = later(alight, { rounds: 1, resting: true });
    expect([sheet.hp.current, sheet.conditions]).toEqual([40, []]);
  });

  it('that the GM gave a time ends with it', () => {
    const sheet = later({ conditions: [{ id: 'Burning', secondsLeft: 180 }] }, { hours: 1, dice: twos });
    expect([sheet.hp.current, sheet.conditions]).toEqual([34, []]);
  });

  it('rolls at most 1,000 dice in ten years, whatever the hit points', () => {
    const giant = { ...alight, hp: { max: 100_000, temporary: 100_000 } };
    const { sheet, rolls } = act('pass-time', giant, { days: 3650 });
    expect([sheet.hp.current, sheet.conditions, rolls.length]).toEqual([0, [], 1000]);
  });

  it("comes after that round's vigor", () => {
    const sheet = { ...alight, hp: { max: 40, current: 1 }, vigorRounds: 1 };
    expect(later(sheet, { rounds: 1, dice: { vigor: [3], ...twos } }).hp).toMatchObject({ current: 1, temporary: 1 });
  });
});

describe('one passage or many', () => {
  const int = (min, max) => fc.integer({ min, max });
  const few = (item) => fc.array(item, { maxLength: 3 });
  const secondsLeft = fc.oneof(int(1, 900), int(HOUR, DAY));
  const sheets = fc.record({
    level: int(1, 30),
    fatigue: fc.oneof(int(0, 60), fc.double({ min: 0, max: 500, noNaN: true })),
    nextRecovery: fc.constantFrom(0, 1, 2, 4),
    maintained: few(fc.record({ name: fc.constant('Light'), level: int(0, 3), rounds: int(7, 997) })),
    active: few(fc.record({ name: fc.constant('Web'), secondsLeft })),
    attributeLosses: few(fc.record({ attribute: fc.constant('constitution'), secondsLeft })),
    hp: fc.record({ max: fc.constant(40), current: int(-2, 40), temporary: int(0, 30) }),
    vigor: few(fc.record({ points: int(1, 20), secondsLeft })),
    vigorRounds: int(0, 16),
    conditions: few(fc.record({ id: fc.constant('burning'), secondsLeft }, { requiredKeys: ['id'] })),
  });
  const passages = fc.array(fc.oneof({ weight: 8, arbitrary: int(1, 4) }, int(5, 1500)), {
    minLength: 2,
    maxLength: 10,
  });

  it('leave the same sheet, given the same dice', () => {
    const pass = (start, lengths) => {
      let count = 0;
      const dice = () => 1 + ((count++ * 5) % 6);
      return lengths.reduce((sheet, rounds) => act('pass-time', sheet, { rounds }, dice).sheet, magus(start));
    };
    const property = fc.property(sheets, passages, (sheet, lengths) => {
      expect(pass(sheet, lengths)).toEqual(pass(sheet, [lengths.reduce((sum, rounds) => sum + rounds)]));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
