// Adds up an evening, caster by caster.
import type { Entry } from '../../schemas/entry.js';
import { type CasterRecap, MOST_MISHAPS } from '../../schemas/recap.js';
import { clipped, counted } from '../rules/engine/words.js';
import type { Registry } from '../rules/registry.js';
import { MAX_SUMMARY } from './entry.js';

const rounded = (value: number, digits: number) => Number(value.toFixed(digits));

type Counts = Omit<CasterRecap, 'summary'> & { mishapCount: number };

export class Recapitulation {
  private readonly casters = new Map<string, Counts>();
  /** By ruleset and cost: what it is counted in. */
  private readonly units = new Map<string, string>();

  constructor(private readonly registry: Registry) {}

  /** The actions that count. In a fight, most entries are the party's time, and need not be read. */
  get actions(): string[] {
    const all = new Set(this.registry.all.flatMap(({ operations }) => [...operations.keys()]));
    return [...all].filter((action) => action !== 'pass-time' && action !== 'adjust');
  }

  /** Takes the entries of those actions, in order. */
  add({ seq, ruleset, action, casterId, casterName = '', chance, result, undoneBy }: Entry): void {
    const operation = this.registry.find(ruleset)?.operations.get(action);
    if (!casterId || undoneBy || !operation) return;
    const start = { casts: 0, worked: 0, expected: 0, spent: {}, mishaps: [], mishapCount: 0 };
    const recap: Counts = this.casters.get(casterId) ?? { casterId, casterName, ruleset, ...start };
    this.casters.set(casterId, Object.assign(recap, { casterName }));

    const { success, costs, outcome, spell, summary } = result;
    if (action === 'cast') {
      recap.casts++;
      recap.worked += Number(success);
      recap.expected += chance ?? Number(success);
      if (chance === undefined) recap.withoutOdds = (recap.withoutOdds ?? 0) + 1;
    }
    for (const [id, { total }] of Object.entries(costs)) {
      if (total) recap.spent = { ...recap.spent, [id]: (recap.spent[id] ?? 0) + total };
      this.units.set(`${ruleset} ${id}`, operation.action.costs?.[id] ?? id);
    }
    if (operation.mishaps.includes(outcome) && recap.mishapCount++ < MOST_MISHAPS)
      recap.mishaps.push({ seq, spell: spell?.name, outcome, summary });
  }

  get items(): CasterRecap[] {
    return Array.from(this.casters.values(), ({ mishapCount, ...recap }) => {
      const { casterName, ruleset, casts, worked } = recap;
      const expected = rounded(recap.expected, 6);
      const spent = Object.entries(recap.spent).map(
        ([id, total]) => `${rounded(total, 2)} ${this.units.get(`${ruleset} ${id}`)}`,
      );
      const parts = [
        `${casterName}: ${worked} of ${counted(casts, 'cast')} worked, where the odds promised ${rounded(expected, 1)}.`,
        spent.length > 0 && `Spent ${spent.join(', ')}.`,
        mishapCount > 0 && `${counted(mishapCount, 'mishap')}.`,
      ];
      return { ...recap, expected, summary: clipped(parts.filter(Boolean).join(' '), MAX_SUMMARY) };
    });
  }
}
