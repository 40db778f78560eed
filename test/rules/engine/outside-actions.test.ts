import { describe, expect, it } from 'vitest';
import { rulebookOf } from '../../../src/rules/calculator/calculate.js';
import { mayCounter } from '../../../src/rules/engine/counters.js';
import { followUpsOf } from '../../../src/rules/engine/follow-ups.js';
import { rollTableAlone } from '../../../src/rules/engine/outside-actions.js';
import { chanceOf, impactOf, planOf, play } from '../../../src/rules/engine/play.js';
import { evisath } from '../../../src/rules/rulesets/evisath/index.js';
import { okeefe } from '../../../src/rules/rulesets/okeefe/index.js';
import { asJson, problemOf } from '../../support/calculator.js';

const read = (ruleset, sheet = {}) => ruleset.readSheet(asJson({ ...ruleset.example.sheet, ...sheet }));
const attempt = (ruleset, action, sheet, input) => {
  const operation = ruleset.operation(action);
  return {
    ruleset,
    operation,
    sheet: read(ruleset, sheet),
    input: operation.readInput(asJson(input)),
    rulebook: rulebookOf(ruleset, {}),
  };
};
/** A check shows 2. Other dice count up, so that "roll again" ends. */
function take(...given) {
  let thrown = 0;
  return play(attempt(...given), ({ sides }, id) => (id === 'check' ? 2 : 1 + (thrown++ % sides)));
}
const from = { spell: 'Fireball', from: 'Vex' };

describe('a hit', () => {
  const hit = (sheet, input) => take(evisath, 'take-hit', sheet, { ...from, ...input });

  it('lands, and ends neither a rest nor the chance to force', () => {
    const kept = { elapsed: { rest: 99 }, ...evisath.operation('force').action.example.sheet };
    const { report } = hit(kept, { damage: 5 });
    expect([report.summary, report.changes]).toEqual([
      "Vex's Fireball: 5 damage.",
      [{ path: '/hp/current', from: 14, to: 9 }],
    ]);
    expect(take(evisath, 'adjust', kept, {}).sheet).not.toHaveProperty('elapsed');
  });

  it.each([
    ['stunned', 8],
    ['unhealing', 4],
    ['dead', 1],
  ])('heals a caster who is %s from 1 to %i', (id, current) => {
    expect(hit({ hp: { max: 14, current: 1 }, conditions: [{ id }] }, { healing: 7 }).sheet.hp.current).toBe(current);
  });
});

describe('a counter', () => {
  const made = take(
    okeefe,
    'counter',
    {},
    { spell: 'Fireball', against: 'Ilvane', modifiers: [{ label: 'Luck', value: 3 }] },
  );
  const { sheet } = take(okeefe, 'take-counter', {}, { ...from, counter: made.counter });
  const cast = (before, spell) => take(okeefe, 'cast', before, { spell });

  it('names its opponent', () => expect(made.report.summary).toMatch(/^Ilvane's Fireball is cancelled/));

  it('cancels the next cast of that spell, which is still paid for', () => {
    const { report, sheet: after } = cast(cast(sheet, 'Magic Missile').sheet, 'fireball');
    expect(report).toMatchObject({ outcome: 'countered', success: false, rolls: [], costs: { power: { total: 3 } } });
    expect(after).not.toHaveProperty('counters');
    expect(chanceOf(planOf(attempt(okeefe, 'cast', sheet, { spell: 'Fireball' })))).toBe(0);
  });

  it.each([
    [59, 'countered'],
    [60, 'medium-success'],
  ])('after %i seconds leaves the cast a %s', (seconds, outcome) => {
    expect(cast(take(okeefe, 'pass-time', sheet, { seconds }).sheet, 'Fireball').report.outcome).toBe(outcome);
  });

  it('has no hold on another ruleset', () => {
    expect([mayCounter(okeefe, okeefe), mayCounter(okeefe, evisath), mayCounter(evisath, evisath)]).toEqual([
      true,
      false,
      false,
    ]);
    expect(take(evisath, 'take-counter', {}, { ...from, counter: made.counter }).report.changes).toEqual([]);
  });
});

describe('a roll on a table', () => {
  const input = { table: 'arcane-mishap', spellLevel: 3, dice: { 'arcane-mishap': [11], consequence: [4] } };

  it('lands on a sheet', () => expect(take(evisath, 'roll-table', {}, input).sheet.hp.current).toBe(7));

  it('is only reported for nobody', () => {
    const { rulebook, input: valid } = attempt(evisath, 'roll-table', {}, input);
    expect(rollTableAlone(evisath, rulebook, valid, () => 1).report).toMatchObject({
      effects: [{ applied: false, results: ['4 damage', '3 damage'] }],
      changes: [],
    });
  });

  it('needs a table that is there', () => {
    expect(problemOf(() => take(evisath, 'roll-table', {}, { table: 'curs' })).message).toContain('"curse"');
  });
});

it.each([
  [evisath, {}, { kind: 'damage', most: 30, onSave: 'all' }],
  [evisath, { save: true }, { kind: 'damage', most: 30, onSave: 'half' }],
  [evisath, { savingThrow: { effect: 'negates' } }, { kind: 'damage', most: 30, onSave: 'none' }],
  [okeefe, { savingThrow: { effect: 'special' } }, { kind: 'damage', most: 60, onSave: 'gm' }],
  [evisath, { damage: undefined }, undefined],
])('a plan tells what a spell could do to a target (%#)', (ruleset, more, impact) => {
  const spell = { name: 'Probe', level: 1, damage: { each: '1d6', count: { base: 5 } }, ...more };
  expect(impactOf(planOf(attempt(ruleset, 'cast', {}, { spell })))).toEqual(impact);
});

it('a sheet tells its follow-ups, also those that cannot be afforded', () => {
  const { report, sheet } = take(evisath, 'cast', { alignment: 'LE', hp: { max: 5 } }, { spell: 'Fireball' });
  const standing = followUpsOf(evisath, sheet, rulebookOf(evisath, {}));
  expect(standing.map(({ unavailable }) => unavailable)).toEqual([
    undefined,
    'The caster needs 7 hit points, and can spare 4.',
  ]);
  expect(report.followUps).toEqual([standing[0]]);
});
