import { Choice, Int, named, optional, Shape, type Static, titled } from '../../../../schemas/build.js';
import { term } from '../../engine/breakdown.js';
import { capitalised } from '../../engine/words.js';
import { invalid } from '../../problems.js';

const FIXED_DC = {
  'vigorous-motion': 10,
  'violent-motion': 15,
  'extreme-motion': 20,
  entangled: 15,
  grappled: 20,
  rain: 5,
  hail: 10,
  defensive: 15,
};

export const Distraction = named(
  'ArduinDistraction',
  Shape(
    {
      kind: Choice(
        ['damage', 'continuous-damage', 'spell', ...(Object.keys(FIXED_DC) as (keyof typeof FIXED_DC)[])],
        'What would call for a Concentration check.',
      ),
      damage: optional(Int(0, 100_000, 'For `damage` and `continuous-damage`: the hit points lost.')),
      saveDc: optional(titled('Save DC', Int(0, 1000, "For `spell`: that spell's save DC."))),
    },
    'Something that distracts the caster.',
  ),
);
type Distraction = Static<typeof Distraction>;

function concentrationDc(distraction: Distraction, index: number): number {
  const { kind } = distraction;
  const given = (field: 'damage' | 'saveDc') =>
    distraction[field] ??
    invalid(`/distractions/${index}/${field}`, `A distraction of kind "${kind}" needs "${field}".`);
  if (kind === 'damage') return 10 + given('damage');
  if (kind === 'continuous-damage') return 10 + Math.floor(given('damage') / 2);
  return kind === 'spell' ? given('saveDc') : FIXED_DC[kind];
}

export const distractionTerms = (distractions: Distraction[], level: number, ranks: number, allowance: number) =>
  distractions.map((distraction, index) => {
    const dc = concentrationDc(distraction, index) + level;
    const label = `${capitalised(distraction.kind.replace('-', ' '))}: Concentration DC ${dc} − ${allowance} − ${ranks} ranks`;
    return term('distraction', label, Math.max(0, dc - allowance - ranks));
  });
