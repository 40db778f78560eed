// Several spells in one round.

import type { SeenSpell } from '../../engine/spell.js';
import { refuse } from '../../problems.js';
import type { Options } from './options.js';
import { weightOf } from './power.js';
import type { RoundCast } from './sheet.js';

const SEGMENTS_IN = { segments: 1, actions: 1, rounds: 10, minutes: 10, hours: 600 };

const roundCast = ({ name, castingTime }: SeenSpell, power: number): RoundCast =>
  castingTime ? { name, power, segments: castingTime.value * SEGMENTS_IN[castingTime.unit] } : { name, power };

function segmentsOf({ name, segments }: RoundCast): number {
  if (segments !== undefined) return segments;
  const detail = `Every spell that shares a round needs its casting time, and ${name} has none.`;
  return refuse('spell-incomplete', detail, { field: 'castingTime' });
}

/** The round's casts with this one at their end. A lone spell always fits. */
export function roundWith(
  earlier: readonly RoundCast[],
  spell: SeenSpell,
  power: number,
  options: Options,
): RoundCast[] {
  const round = [...earlier, roundCast(spell, power)];
  if (earlier.length === 0) return round;
  const requireAtMost = (limit: number, unit: string, amountOf: (cast: RoundCast) => number) => {
    const total = round.reduce((sum, cast) => sum + amountOf(cast), 0);
    if (total > limit)
      refuse(
        'round-full',
        `A round holds ${limit} ${unit}; with ${spell.name} it would be ${total}. Cast it in the next round.`,
        { field: 'sameRound' },
      );
  };
  requireAtMost(options.roundPower, 'power', (cast) => weightOf(cast.power, options));
  requireAtMost(options.roundSegments, 'segments', segmentsOf);
  return round;
}
