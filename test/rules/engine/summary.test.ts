import Fraction from 'fraction.js';
import { describe, expect, it } from 'vitest';
import { single } from '../../../src/rules/engine/breakdown.js';
import { rolledCheck, rollOver, rollUnder, shiftCheck } from '../../../src/rules/engine/check.js';
import { summarise, summarisePreview } from '../../../src/rules/engine/summary.js';
import { act, castWith } from './toy.js';

const of = (value) => single('base', 'Base', value);
const summary = (aftermath, check) =>
  summarise('Done', check, { costs: {}, effects: [], ...aftermath }, { hp: 'hit points' });
const withEffects = (...texts) => summary({ effects: texts.map((text) => ({ id: 'row', text })) });

it.each([
  [rollOver(of(13), of(6)), 14, 7, '14 + 6 = 20 against DC 13'],
  [rollOver(of(13), of(-2)), 14, -1, '14 − 2 = 12 against DC 13'],
  [rollOver(of(13), of(0)), 13, 0, '13 against DC 13'],
  [rollUnder(of(60)), 45, 15, '45 against 60 or under'],
  [rollUnder(of(60)), 61, -1, '61 against 60 or under'],
  [shiftCheck(of(0)), -2, -2, 'shift −2'],
  [shiftCheck(of(1)), 2, 3, 'shift +3 (2 + 1 = 3)'],
])('check %#: a natural %i has its margin, positive when good, and its words', (check, natural, margin, words) => {
  const rolled = rolledCheck(check, natural);
  expect([rolled.margin, summary({}, rolled)]).toEqual([margin, `Done: ${words}.`]);
});

describe('a summary', () => {
  it.each([
    [{ hp: of(1) }, 'Done. 1 hit point spent.'],
    [{ hp: of(2), mana: of(0.5) }, 'Done. 2 hit points, 0.5 mana spent.'],
    [{ mana: of(new Fraction(7, 3)) }, 'Done. 7/3 mana spent.'],
    [{ mana: of(0) }, 'Done.'],
  ])('tells what was paid: case %#', (costs, text) => {
    expect(summary({ costs })).toBe(text);
  });

  it('calls healing healing', () => {
    expect(castWith({ spell: 'Cure Light Wounds', dice: { check: [20], damage: [4] } }).summary).toContain(
      '7 healing.',
    );
  });

  it('tells what pass-time and adjust did', () => {
    expect(act('pass-time', {}, { days: 1, hours: 8, resting: true }).summary).toBe(
      'Time passes: 1 day, 8 hours of rest.',
    );
    expect(act('adjust', {}, { damage: 3, addConditions: [{ id: 'prone' }] }).summary).toBe('Now prone, 3 damage.');
  });

  it('puts the effects on one line', () => {
    expect(withEffects('A\r\n\r\nB\tC.', 'D\u2028E.')).toBe('Done. A B C. D E.');
  });

  it('is cut only past 500 characters', () => {
    expect(withEffects('x'.repeat(494))).toBe(`Done. ${'x'.repeat(494)}`);
    expect(withEffects('x'.repeat(495))).toBe(`Done. ${'x'.repeat(493)}…`);
  });

  it.each([`${'x'.repeat(492)}🔥🔥`, `x${' '.repeat(498)}🔥`])('is never cut inside a character: case %#', (text) => {
    expect(withEffects(text).isWellFormed()).toBe(true);
  });
});

describe("a preview's summary", () => {
  const chance = (fraction) => ({ success: { fraction, probability: new Fraction(fraction).valueOf() } });
  const previewed = (facts) =>
    summarisePreview({ action: 'cast', spell: { name: 'Fireball' }, costs: {}, odds: chance('7/10'), ...facts });

  it.each([
    [{ check: rollOver(of(13), of(6)), costs: { mana: of(8) } }, 'Fireball: 70% to work, DC 13, 8 mana.'],
    [{ check: rollUnder(of(70)), costs: { mana: of(0) } }, 'Fireball: 70% to work, 70 or under.'],
    [{ check: shiftCheck(of(-1)) }, 'Fireball: 70% to work, −1 to the shift.'],
    [{ check: shiftCheck(of(0)) }, 'Fireball: 70% to work.'],
    [{ action: 'counter' }, 'Counter Fireball: 70% to work.'],
    [{ action: 'draw-power', spell: undefined }, 'Draw power: 70% to work.'],
  ])('%#: names the spell, the chance, the check and the costs', (facts, words) => {
    expect(previewed(facts)).toBe(words);
  });

  it.each([
    ['0/1', '0%'],
    ['1/400', 'under 1%'],
    ['1/100', '1%'],
    ['199/200', 'over 99%'],
    ['1/1', '100%'],
  ])('calls a chance of %s "%s"', (fraction, words) => {
    expect(previewed({ odds: chance(fraction) })).toBe(`Fireball: ${words} to work.`);
  });
});
