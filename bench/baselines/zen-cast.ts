import { ZenEngine } from '@gorules/zen-engine';
import { castWith } from './arduin-cast.js';

const RULES = [
  ['refusal', 'ability-too-low', 'ability < 10 + level', '1'],
  ['mana', 'base', 'level == 0', '0.5'],
  ['mana', 'base', 'level > 0', 'floor(4 * level / 3)'],
  ['mana', 'over-level', 'over > 0 and not spontaneous', '2 * over'],
  ['mana', 'over-level', 'over > 0 and spontaneous', 'over'],
  ['mana', 'pushed', 'pushed > 0', '2 * pushed'],
  ['mana', 'stabilize', 'stabilize > 0', 'stabilize'],
  ['target', 'base', '', '5 + 2 * level'],
  ['target', 'over-level', 'over > 0', '2 * over'],
  ['target', 'pushed', 'pushed > 0 and not spontaneous', '3 * pushed'],
  ['target', 'pushed', 'pushed > 0 and spontaneous', '2 * pushed'],
  ['target', 'stabilize', 'stabilize > 0', '0 - stabilize'],
  ['target', 'spell-failure', 'spellFailure > 0 and somatic', 'spellFailure / 5'],
  ['bonus', 'will', '', 'will'],
  ['bonus', 'modifier', 'standing != 0', 'standing'],
];

const table = {
  hitPolicy: 'collect',
  inputs: [{ id: 'when', name: 'When' }],
  outputs: ['of', 'id', 'value'].map((field) => ({ id: field, name: field, field })),
  rules: RULES.map(([of, id, when, value], index) => ({
    _id: String(index),
    when,
    of: `"${of}"`,
    id: `"${id}"`,
    value,
  })),
};

const decision = new ZenEngine().createDecision({
  nodes: [
    { id: 'facts', name: 'Facts', type: 'inputNode' },
    { id: 'rules', name: 'Rules', type: 'decisionTableNode', content: table },
    { id: 'terms', name: 'Terms', type: 'outputNode' },
  ],
  edges: [
    { id: 'in', sourceId: 'facts', targetId: 'rules' },
    { id: 'out', sourceId: 'rules', targetId: 'terms' },
  ],
});

export const zenCast = castWith(async (facts) => (await decision.evaluate(facts)).result);
