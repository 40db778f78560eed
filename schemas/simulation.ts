import { Bool, Int, named, Out, optional, Shape, type Static } from './build.js';

const Shares = (description: string) => Out.map(Out.num('From 0 to 1.'), description);

const PoolSpread = named(
  'PoolSpread',
  Shape(
    {
      mean: Out.num('The average.'),
      p5: Out.num('One run in twenty ends at or below this.'),
      p50: Out.num('The median.'),
      p95: Out.num('Nineteen runs in twenty end at or below this.'),
    },
    "A pool's `current` over all runs.",
  ),
);
export type PoolSpread = Static<typeof PoolSpread>;

const SimulatedStep = named(
  'SimulatedStep',
  Shape(
    {
      action: Out.text("The step's action."),
      outcomes: Shares('The share of the runs with each outcome.'),
      refusals: Shares('The share of the runs in which the step was refused, by code.'),
      pools: Out.map(PoolSpread, 'Each pool after the step.'),
    },
    'One step over all runs.',
  ),
);

const playedFields = {
  options: Out.object('The house rules that it was played under: those that differ from the defaults.'),
  steps: Out.list(SimulatedStep, 'The steps, in order.'),
  conditions: Shares('The share of the runs in which the caster had each condition after some step.'),
  effects: Shares('The share of the runs in which each effect came up.'),
  outOfAction: Out.num('The share of the runs that end with the caster unable to act, the dead included.'),
  dead: Out.num('The share of the runs that end with the caster dead: by that condition, or at −10 hit points.'),
};

const ComparedSimulation = named(
  'ComparedSimulation',
  Shape(playedFields, 'The same steps with the same seed, under the options of `compare`.'),
);
export type ComparedSimulation = Static<typeof ComparedSimulation>;

export const Simulation = named(
  'Simulation',
  Shape(
    {
      seed: Int(0, Number.MAX_SAFE_INTEGER, 'Send it again for the same reply.'),
      runs: Out.int('How many times the steps were played.'),
      ...playedFields,
      compared: optional(ComparedSimulation),
      builtInTables: optional(
        Bool("True for a player's stored caster: a campaign's own tables are for GMs, so the built-in ones were used."),
      ),
    },
    'What the steps do to a caster.',
  ),
);
export type Simulation = Static<typeof Simulation>;
