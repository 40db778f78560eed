// A counter that one caster makes, and that waits on another's sheet.
import { Name, optional, Shape, type Static } from '../../../schemas/build.js';
import { CounterValues } from '../../../schemas/play-state.js';
import type { Ruleset } from './ruleset.js';

export const Counter = Shape(
  { ruleset: Name('Whose rules made it.'), values: CounterValues },
  'A counter that worked.',
);
export type Counter = Static<typeof Counter>;

export const counterFields = { against: optional(Name('The opponent, for the summary.')) };

/** "Vex's Fireball", or just "Fireball". */
export const opponentsSpell = (spell: string, against: string | undefined): string =>
  against ? `${against}'s ${spell}` : spell;

/** A counter is in the terms of its own rules, so it bears only on a caster who plays by them. */
export const mayCounter = (counterer: Pick<Ruleset, 'id'>, target: Ruleset): boolean =>
  counterer.id === target.id && [...target.operations.values()].some(({ counters }) => counters);
