import { describe, expect, it } from 'vitest';
import { gmCallIn } from '../../../src/rules/engine/operation.js';
import { problemOf, refusalOf } from '../../support/calculator.js';
import { act, castWith, noRolls, toy } from './toy.js';

const ward = (duration = { base: 2, unit: 'hours' }) => ({ name: 'Ward', level: 1, duration });
const on = (...names) => names.map((name) => ({ name }));
const works = (inputs, sheet = {}) =>
  castWith({ spell: ward(), ...inputs, dice: { check: [19], ...inputs.dice } }, sheet);
const many = (length, item) => Array.from({ length }, (_, index) => item(index + 1));

describe('a spell with a duration', () => {
  it('runs on its targets, who are named', () => {
    const { sheet, summary } = works({ targets: on('Mira', 'Corvin') });
    expect(sheet.active).toEqual([{ name: 'Ward', secondsLeft: 7200, targets: ['Mira', 'Corvin'] }]);
    expect(summary).toContain('Targets: Mira, Corvin.');
    expect(act('pass-time', sheet, { hours: 2 })).toMatchObject({
      effects: [{ id: 'spell-ended', text: 'Ward on Mira, Corvin ends.', private: true }],
      summary: 'Time passes: 2 hours. Ended: 1 spell.',
    });
  });

  it('does not run when it fails', () => expect(works({ dice: { check: [2] } }).sheet.active).toEqual([]));

  it('replaces itself on the same targets only', () => {
    const sheet = { active: [{ name: 'ward', secondsLeft: 5, targets: ['b', 'a'] }] };
    expect([on('A', 'B'), on('A'), undefined].map((targets) => works({ targets }, sheet).sheet.active.length)).toEqual([
      1, 2, 2,
    ]);
  });

  it('rolls its dice', () => {
    const spell = ward({ plus: 1, unit: 'rounds', dice: '1d6', diceMultiplier: { base: 10 } });
    const result = works({ spell, dice: { duration: [2] } });
    expect([result.spell.duration, result.sheet.active[0].secondsLeft]).toEqual([
      { value: 23, unit: 'rounds' },
      23 * 60,
    ]);
    expect(refusalOf(() => castWith({ spell, dice: { duration: [7] } }, {}, noRolls))).toBe('bad-face');
  });

  it('takes the place of the one that ends soonest in a full list', () => {
    const { active } = works(
      {},
      { active: many(100, (n) => ({ name: `S${n}`, secondsLeft: n === 40 ? 1 : 1e6 })) },
    ).sheet;
    expect([active.length, active.at(-1).name, active.some(({ name }) => name === 'S40')]).toEqual([
      100,
      'Ward',
      false,
    ]);
  });

  it('is dismissed by name, or by its targets too', () => {
    const sheet = { active: ['A', 'B'].map((name) => ({ name: 'Ward', secondsLeft: 9, targets: [name] })) };
    expect(act('dismiss', sheet, { spell: 'WARD' }).sheet.active).toEqual([sheet.active[1]]);
    expect(act('dismiss', sheet, { spell: 'Ward', targets: ['b'] }).sheet.active).toEqual([sheet.active[0]]);
    expect(refusalOf(() => act('dismiss', sheet, { spell: 'Web' }))).toBe('not-active');
  });
});

describe('a condition that the rules know', () => {
  it.each(['unconscious', 'asleep', 'petrified', 'dazed', 'nauseated'])('%s refuses, and says for how long', (id) => {
    const conditions = [
      { id: 'stunned', secondsLeft: 60 },
      { id, secondsLeft: 5400 },
    ];
    expect(problemOf(() => castWith({}, { conditions })).message).toContain(
      `"${id}", which has 1 hour, 30 minutes left`,
    );
  });

  it.each([
    ['silenced', 'V'],
    ['bound', 'S'],
    ['paralyzed', 'VSM'],
  ])('%s counts as lacking %s', (id, lacking) => {
    const refused = [...'VSMF'].filter((component) => {
      const cast = () => castWith({ spell: { ...ward(), components: [component] } }, { conditions: [{ id }] });
      return lacking.includes(component) ? refusalOf(cast) === 'missing-component' : !cast();
    });
    expect(refused.join('')).toBe(lacking);
  });
});

describe('adjust', () => {
  const blessing = { label: 'Blessing', value: 1, duration: { value: 2, unit: 'rounds' } };

  it('adds a modifier for a time, and removes one by its label', () => {
    const { sheet } = act('adjust', {}, { addModifiers: [blessing] });
    expect(sheet.modifiers).toEqual([{ label: 'Blessing', value: 1, secondsLeft: 120 }]);
    expect(act('pass-time', sheet, { rounds: 2 }).effects.map(({ id }) => id)).toEqual(['modifier-ended']);
    expect(act('adjust', sheet, { removeModifiers: ['blessing'] }).sheet.modifiers).toEqual([]);
  });

  it('takes a duration or seconds, not both', () => {
    expect(problemOf(() => act('adjust', {}, { addModifiers: [{ ...blessing, secondsLeft: 1 }] })).status).toBe(400);
  });

  it('is no way for a player to gain', () => {
    const adjust = toy.operation('adjust');
    const callOn = (value) => gmCallIn(adjust, adjust.readInput({ addModifiers: [{ ...blessing, value }] }));
    expect([callOn(1), callOn(-1)]).toEqual(['a positive modifier', false]);
    expect(adjust.action.gmOnly(adjust.readInput({ removeModifiers: ['Curse'] }))).toBe('removing a modifier');
  });

  it('cannot flood a curse off a full sheet', () => {
    const consequences = [
      { kind: 'condition', id: 'blind' },
      { kind: 'modifier', label: 'Headache', value: -1 },
    ];
    const tables = { backfire: { dice: '1d4', rows: [{ from: 1, to: 4, text: 'Ouch.', consequences }] } };
    const { sheet } = castWith(
      { tables, dice: { check: [2] } },
      {
        conditions: [...many(199, (n) => ({ id: `junk ${n}` })), { id: 'ill-fated', secondsLeft: 9 }],
        modifiers: [
          ...many(199, () => ({ label: 'Junk', value: -9, spell: 'Nothing' })),
          { label: 'Curse', value: -1 },
        ],
      },
    );
    expect(sheet.conditions.slice(-2).map(({ id }) => id)).toEqual(['ill-fated', 'blind']);
    expect(sheet.modifiers.slice(-2).map(({ label }) => label)).toEqual(['Curse', 'Headache']);
  });
});

describe('a total', () => {
  it('stands for a roll, and is recorded without faces', () => {
    const { spell, rolls } = castWith({ dice: { check: { total: 15 }, damage: { total: 17 } } }, {}, noRolls);
    expect(spell.damage.total).toBe(17);
    expect(rolls[1]).toEqual({ id: 'damage', notation: '3d6', faces: [], total: 17, supplied: true });
  });

  it.each([{ damage: { total: 19 } }, { damage: { total: 2 } }, { check: { total: 21 } }, { backfire: { total: 5 } }])(
    'that its dice cannot show is refused before the server rolls: %j',
    (dice) => expect(refusalOf(() => castWith({ dice }, {}, noRolls))).toBe('bad-face'),
  );
});
