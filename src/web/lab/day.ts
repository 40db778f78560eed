// An adventuring day as steps for the simulator, and its answer as figures to plot.
import type { Schemas } from '../../client/index.js';
import { actionOf, type Ruleset } from '../api/rulesets.js';
import type { Schema } from '../forms/schema.js';
import { outcomeName } from '../play/numbers.js';
import { A_NIGHT } from '../play/playable.js';
import { inWords } from '../words.js';

export interface Day {
  casts: { spell: string; times: number }[];
  minutes?: number;
  sleeps?: boolean;
}

export type Side = Pick<Schemas['Simulation'], 'steps' | 'conditions' | 'effects' | 'outOfAction' | 'dead'>;
export type Shares = Record<string, number>;

export const DAY: Schema = {
  required: ['casts'],
  properties: {
    casts: {
      type: 'array',
      title: 'Casts',
      minItems: 1,
      maxItems: 4,
      items: {
        type: 'object',
        required: ['spell', 'times'],
        properties: { spell: { 'x-spell-name': true }, times: { type: 'integer', minimum: 1, maximum: 20 } },
      },
    },
    minutes: { type: 'integer', title: 'Minutes between casts', minimum: 0, maximum: 1440, default: 0 },
    sleeps: { type: 'boolean', title: 'Then a night of rest' },
  },
};

/** Each step that is plotted has a `label`. */
export function stepsOf({ casts, minutes, sleeps }: Day) {
  const spells = casts.flatMap(({ spell, times }) => Array<string>(times).fill(spell));
  const pause = minutes ? [{ action: 'pass-time', input: { minutes }, label: undefined }] : [];
  return [
    ...spells.flatMap((spell, index) => [
      ...(index ? pause : []),
      { action: 'cast', input: { spell }, label: `Cast ${index + 1}` },
    ]),
    ...(sleeps ? [{ action: 'pass-time', input: A_NIGHT, label: 'Rested' }] : []),
  ];
}

/** How the day's casts go, as shares of all of them, best first. */
export function outcomesOf({ steps }: Side, ruleset: Ruleset): Shares {
  const casts = steps.filter(({ action }) => action === 'cast');
  const { outcomes = [], labels } = actionOf(ruleset, 'cast') ?? {};
  const mean = (shares: number[]) => shares.reduce((sum, share) => sum + share, 0) / casts.length;
  return {
    ...Object.fromEntries(
      outcomes.map((id) => [outcomeName(labels, id), mean(casts.map((step) => step.outcomes[id] ?? 0))]),
    ),
    'Could not be cast': mean(casts.flatMap(({ refusals }) => Object.values(refusals))),
  };
}

/** What befalls the caster, as shares of the days. */
export function mishapsOf({ conditions, effects, outOfAction, dead }: Side, { tables }: Ruleset): Shares {
  const rolled = tables.map(({ id }) => [`Rolls on ${inWords(id).toLowerCase()}`, effects[id] ?? 0]);
  const suffered = Object.entries(conditions).map(([id, share]) => [inWords(id), share]);
  return { 'Ends out of action': outOfAction, 'Ends dead': dead, ...Object.fromEntries([...rolled, ...suffered]) };
}
