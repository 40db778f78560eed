// Every house rule changes some result.
import { describe, expect, it } from 'vitest';
import { play } from '../../../src/rules/engine/play.js';
import { rulesets } from '../../../src/rules/rulesets/index.js';
import { answerTo, exampleSheetFor, loadedDice } from '../../support/arbitrary.js';
import { calculatorFor } from '../../support/calculator.js';

const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const times = (count, scenario) => Array(count).fill(scenario);
const at = (value) => [{ label: 'Fate', value }];
const spell = (level, more) => ({
  name: 'Probe',
  level,
  school: 'necromancy',
  castingTime: { value: 1, unit: 'segments' },
  ...more,
});
const rich = spell(2, {
  save: true,
  affectsCreatures: true,
  duration: { base: 50, unit: 'rounds' },
  damage: { each: '1d6', count: { plus: 1 } },
});
const levels = (...pairs) => ({
  classes: pairs.map(([name, level]) => ({ class: name, level })),
  abilities: { intelligence: 30, charisma: 30 },
});
const strained = { spell: rich, metamagic: ['quicken'], extraMana: 4, stabilize: 1 };
const failedCast = { pendingForce: { spell: spell(1), casterLevel: 1, points: 2 } };

/** Each is an action, what to lay over its example sheet, and its input if not the example's. Its place is its seed. */
const SCENARIOS = {
  arduin: [
    ['cast', levels(['wizard', 3], ['bard', 4], ['monk', 4], ['rogue', 4]), strained],
    ['cast', levels(['sorcerer', 6]), strained],
    [
      'cast',
      { spellFailure: 20 },
      { spell: spell(0), distractions: [{ kind: 'grappled' }], counteredBy: { rating: 9, bid: 1 } },
    ],
    ['cast', {}, { spell: spell(1), dice: { check: [20] }, modifiers: at(-50) }],
    ...upTo(20).map((face) => ['cast', {}, { spell: spell(5), dice: { check: [face] }, modifiers: at(-9) }]),
    ['cast', { failures: 8, manaSpent: 999 }, { spell: spell(5), overdraw: { constitution: 1 }, dice: { check: [2] } }],
    ['counter', {}, { spell: 'Web' }],
    ['pass-time', { manaSpent: 50, constitutionDamage: 9 }, { days: 1, resting: true }],
  ],
  enervation: upTo(6, -4).flatMap((shift) =>
    times(2, ['cast', {}, { spell: 'Web', magicResistance: 20, modifiers: at(shift) }]),
  ),
  spellcraft: [
    ['cast', { studied: ['Fireball'] }, { spell: 'Fireball', take10: true, modifiers: at(9) }],
    ['cast', {}, { spell: 'Cone of Cold', from: 'scroll' }],
    ['cast', { memorized: ['Fireball'] }, { spell: 'Fireball', modifiers: at(-50) }],
    ['pass-time', { vitalitySpent: 20 }, { hours: 1 }],
  ],
  evisath: [
    ...upTo(27, 9).map((intelligence) => ['cast', { level: 30, intelligence }, { spell: spell(1) }]),
    ...['inferior', 'exceptional'].flatMap((materials) =>
      [1, 2, 19, 20].map((face) => ['cast', {}, { spell: 'Web', materials, dice: { check: [face] } }]),
    ),
    ['cast', {}, { spell: 'Read Magic', dice: { check: [1] } }],
    ['force', { ...failedCast, alignment: 'CE' }, { method: 'blood' }],
    ['force', { ...failedCast, alignment: 'CE', exceptionallyEvil: true }, { method: 'victim', victimAlignment: 'LG' }],
    ['pass-time', { constitutionLoss: 5 }, { days: 1, resting: true }],
  ],
  okeefe: [
    ...['dwarf', 'gnome', 'halfling', 'human', 'half-elf'].map((race) => ['cast', { race }]),
    ...['magus', 'bard'].flatMap((name) =>
      upTo(11, 0).map((power) => ['cast', { class: name }, { spell: spell(power) }]),
    ),
    ...[1, 10, 15].map((current) => ['cast', { hp: { max: 24, current }, armorClass: 5, fatigue: 1, powerUsed: 99 }]),
    ...[-50, 50].flatMap((fate) =>
      times(25, ['cast', { schools: { necromancy: 1 } }, { spell: rich, modifiers: at(fate) }]),
    ),
    ...upTo(6).map((row) => ['cast', {}, { spell: rich, modifiers: at(50), dice: { bonus: [row, row] } }]),
    ['cast', {}, { spell: spell(9), modifiers: at(90) }],
    [
      'cast',
      { schools: { enchantment: 1 }, music: 15, elvenChain: true },
      { spell: rich, music: true, damageTaken: 1 },
    ],
    ['cast', { spells: [{ name: 'Probe', level: 2, specialty: 1 }] }, { spell: rich, lacking: ['V'] }],
    ['cast', { thisRound: [{ name: 'Light', power: 1, segments: 1 }] }, { spell: rich, sameRound: true }],
    ...upTo(30, 0).map((fate) => ['cast', {}, { spell: rich, modifiers: at(-fate), dice: { check: [20] } }]),
    ...['animal', 'human'].map((kind) => [
      'cast',
      {},
      {
        spell: rich,
        sacrifice: { hp: 1, attributes: 1, gemsGp: 1000, itemPlus: 1, prepared: true, creature: { kind, hitDice: 1 } },
      },
    ]),
    ...[
      [true, 'aligned'],
      [true, 'opposed'],
      [false, 'aligned'],
    ].map(([hasOpposite, spirit]) => ['cast', { spirit: { hitDice: 2, hasOpposite } }, { spell: rich, spirit }]),
    ['practice', {}, { spell: spell(9), weeks: 10 }],
    ['scribe', {}, { spell: rich }],
    ['specialize', { specialtySlots: 1, spells: [{ name: 'Light', level: 1, specialty: 12 }] }],
    ['specialize', { lastSchoolPick: 8 }, { school: 'illusion' }],
    ['pass-time', { conditions: [{ id: 'burning' }] }, { rounds: 1 }],
  ],
};

const otherValues = ({ default: usual, minimum, maximum }) =>
  typeof usual === 'boolean' ? [!usual] : [minimum, maximum].filter((value) => value !== usual);

describe.each(rulesets.map((ruleset) => [ruleset.id, ruleset]))('%s', (id, ruleset) => {
  const { attempt } = calculatorFor(ruleset);
  const examples = [...ruleset.operations.keys()].map((action) => [action]);
  const wounded = ['pass-time', { hp: { max: 9, current: 1 } }, { days: 1, resting: true }];
  const scenarios = [...examples, ...SCENARIOS[id], wounded].map(([action, sheet, input], seed) => {
    const operation = ruleset.operation(action);
    const usual = attempt(
      action,
      { ...exampleSheetFor(ruleset, operation), ...sheet },
      input ?? operation.action.example.input,
    );
    const under = (options) =>
      answerTo(() => {
        const { report, sheet: after } = play({ ...usual, rulebook: { ...usual.rulebook, options } }, loadedDice(seed));
        return { report, after, pools: ruleset.pools(after, options) };
      });
    const read = new Set();
    const result = JSON.stringify(
      under(new Proxy({ ...ruleset.defaultOptions }, { get: (options, name) => read.add(name) && options[name] })),
    );
    return { under, read, result };
  });

  it.each(Object.entries(ruleset.schemas.options.properties))(
    '%s changes a result, and leaves sheets valid at its bounds',
    (name, option) => {
      let changed = false;
      for (const { under, result } of scenarios.filter(({ read }) => read.has(name))) {
        for (const value of otherValues(option)) {
          const answer = under({ ...ruleset.defaultOptions, [name]: value });
          if (answer.reply) ruleset.readSheet(structuredClone(answer.reply.after));
          changed ||= JSON.stringify(answer) !== result;
        }
        if (changed) break;
      }
      expect(changed).toBe(true);
    },
  );
});
