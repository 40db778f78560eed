import { Engine } from 'json-rules-engine';
import { type Applied, castWith, type Facts, serveCast } from './arduin-cast.js';

type Condition = [fact: keyof Facts, operator: string, value: unknown];

const above = (fact: keyof Facts): Condition => [fact, 'greaterThan', 0];
const spontaneous = (is: boolean): Condition => ['spontaneous', 'equal', is];

const RULES: [Applied['of'], string, Condition[], (facts: Facts) => number][] = [
  ['refusal', 'ability-too-low', [['ability', 'lessThan', { fact: 'abilityNeeded' }]], () => 1],
  ['mana', 'base', [['level', 'equal', 0]], () => 0.5],
  ['mana', 'base', [above('level')], ({ level }) => Math.floor((4 * level) / 3)],
  ['mana', 'over-level', [above('over'), spontaneous(false)], ({ over }) => 2 * over],
  ['mana', 'over-level', [above('over'), spontaneous(true)], ({ over }) => over],
  ['mana', 'pushed', [above('pushed')], ({ pushed }) => 2 * pushed],
  ['mana', 'stabilize', [above('stabilize')], ({ stabilize }) => stabilize],
  ['target', 'base', [], ({ level }) => 5 + 2 * level],
  ['target', 'over-level', [above('over')], ({ over }) => 2 * over],
  ['target', 'pushed', [above('pushed'), spontaneous(false)], ({ pushed }) => 3 * pushed],
  ['target', 'pushed', [above('pushed'), spontaneous(true)], ({ pushed }) => 2 * pushed],
  ['target', 'stabilize', [above('stabilize')], ({ stabilize }) => -stabilize],
  [
    'target',
    'spell-failure',
    [above('spellFailure'), ['somatic', 'equal', true]],
    ({ spellFailure }) => spellFailure / 5,
  ],
  ['bonus', 'will', [], ({ will }) => will],
  ['bonus', 'modifier', [['standing', 'notEqual', 0]], ({ standing }) => standing],
];

const engine = new Engine(
  RULES.map(([, , conditions], index) => ({
    conditions: { all: conditions.map(([fact, operator, value]) => ({ fact, operator, value })) },
    event: { type: String(index) },
  })),
);

const cast = castWith(async (facts) => {
  const { events } = await engine.run({ ...facts, abilityNeeded: 10 + facts.level });
  return events.flatMap(({ type }) => {
    const rule = RULES[Number(type)];
    return rule ? { of: rule[0], id: rule[1], value: rule[3](facts) } : [];
  });
});

await serveCast(cast);
