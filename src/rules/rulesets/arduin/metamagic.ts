import type { Component } from '../../../../schemas/spell.js';
import type { Aftermath } from '../../engine/aftermath.js';
import { rangeOf } from '../../engine/dice.js';
import { prolonged, type ScaledSpell, type SeenSpell } from '../../engine/spell.js';
import { counted } from '../../engine/words.js';
import { refuse } from '../../problems.js';

const LEVELS = { enlarge: 1, extend: 1, silent: 1, still: 1, empower: 2, maximize: 3, widen: 3, quicken: 4 };
export type Metamagic = keyof typeof LEVELS;

export const METAMAGIC = Object.keys(LEVELS) as Metamagic[];
export const FEATS = [...METAMAGIC, 'heighten'] as const;

/** The levels that metamagic adds, and how many of them are pushed: from feats that the caster lacks. */
export function levelsAdded(metamagic: readonly Metamagic[], heighten: number, feats: readonly string[]) {
  let added = heighten;
  let pushed = feats.includes('heighten') ? 0 : heighten;
  for (const feat of metamagic) {
    added += LEVELS[feat];
    if (!feats.includes(feat)) pushed += LEVELS[feat];
  }
  return { added, pushed };
}

export const componentsNeeded = (spell: SeenSpell, metamagic: readonly Metamagic[]): Component[] =>
  spell.components.filter(
    (component) =>
      !(component === 'V' && metamagic.includes('silent')) && !(component === 'S' && metamagic.includes('still')),
  );

/** How many of each unit of casting time a round holds. */
const IN_A_ROUND = { segments: 10, actions: 1, rounds: 1, minutes: 0, hours: 0 };

export function requireAllowed(
  { name, castingTime }: SeenSpell,
  metamagic: readonly Metamagic[],
  isBard: boolean,
): void {
  if (isBard && metamagic.includes('silent'))
    refuse('metamagic-not-allowed', "A bard's spell cannot be silent.", { field: 'metamagic' });
  if (castingTime && metamagic.includes('quicken') && castingTime.value > IN_A_ROUND[castingTime.unit]) {
    const time = counted(castingTime.value, castingTime.unit.slice(0, -1));
    refuse(
      'metamagic-not-allowed',
      `${name} takes ${time} to cast; only a spell of a round or less can be quickened.`,
      { field: 'metamagic' },
    );
  }
}

/** A fixed range, such as the length of a line or a cone, is not enlarged. */
export function stretch({ report }: ScaledSpell, spell: SeenSpell, metamagic: readonly Metamagic[]): void {
  if (report.range && spell.range?.plus && metamagic.includes('enlarge')) report.range.value *= 2;
  if (report.duration && metamagic.includes('extend')) report.duration = prolonged(report.duration, 2);
}

/** Empower adds half of a roll, also to a maximized spell. Neither changes an amount without dice. */
export function damageWith(
  aftermath: Aftermath<object, 'damage'>,
  { damage }: ScaledSpell,
  metamagic: readonly Metamagic[],
): number | undefined {
  if (!damage?.groups.length) return undefined;
  const maximum = metamagic.includes('maximize') ? rangeOf(damage).max : undefined;
  if (!metamagic.includes('empower')) return maximum;
  const rolled = aftermath.dice.roll('damage', damage);
  return (maximum ?? rolled) + Math.floor(rolled / 2);
}

export const mostDamageWith = ({ damage }: ScaledSpell, metamagic: readonly Metamagic[]): number | undefined =>
  damage?.groups.length && metamagic.includes('empower') ? Math.floor(1.5 * rangeOf(damage).max) : undefined;

export function reportMetamagic(aftermath: Aftermath<object>, metamagic: readonly Metamagic[]): void {
  if (metamagic.includes('widen')) aftermath.effect('widen', 'Widened: its area has twice the measurements.');
  if (metamagic.includes('quicken')) aftermath.effect('quicken', 'Quickened: cast as a free action.');
}
