import type { Breakdown, RolledCheck } from '../../../schemas/result.js';
import type { Aftermath } from './aftermath.js';
import { clipped, signed } from './words.js';

const MAX_SUMMARY = 500;

function arithmetic({ kind, natural, total, target, bonus }: RolledCheck): string {
  if (kind === 'roll-under') return `${natural} against ${target?.total} or under`;
  const added = bonus?.total ?? 0;
  const sum = added ? `${natural} ${added < 0 ? '−' : '+'} ${Math.abs(added)} = ${total}` : `${natural}`;
  return kind === 'shift' ? `shift ${signed(total)}${added ? ` (${sum})` : ''}` : `${sum} against DC ${target?.total}`;
}

const amount = ({ total, fraction }: Breakdown, unit: string) =>
  `${fraction && !Number.isInteger(2 * total) ? fraction : total} ${total === 1 ? unit.replace(/s$/, '') : unit}`;

/** "Fireball works: 14 + 6 = 20 against DC 13. 31 damage. 8 mana spent.", then the effects, as far as they fit. */
export function summarise(
  headline: string,
  check: RolledCheck | undefined,
  { spell, costs, effects }: Pick<Aftermath<unknown, never, never, string>, 'spell' | 'costs' | 'effects'>,
  costUnits: Record<string, string> = {},
): string {
  let summary = check ? `${headline}: ${arithmetic(check)}.` : `${headline}.`;
  if (spell?.damage?.total !== undefined)
    summary += ` ${spell.damage.total} ${spell.damage.healing ? 'healing' : 'damage'}.`;
  let paid = '';
  for (const id in costs) {
    const cost = costs[id];
    if (cost?.total) paid += `${paid && ', '}${amount(cost, costUnits[id] ?? id)}`;
  }
  if (paid) summary += ` ${paid} spent.`;
  // A GM's table row may have several lines.
  for (const { text } of effects)
    summary += ` ${clipped(text, MAX_SUMMARY).replace(/[\s\p{Cc}]{2,}|[\p{Cc}\u2028\u2029]/gu, ' ')}`;
  return clipped(summary, MAX_SUMMARY);
}
