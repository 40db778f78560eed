import type { PoolSpread } from '../../../schemas/simulation.js';

export interface Counter {
  count: number;
}

/** Counts how often each value comes up. */
export class Tally<Value> {
  private readonly counters = new Map<Value, Counter>();

  counterOf(value: Value): Counter {
    let counter = this.counters.get(value);
    if (!counter) {
      counter = { count: 0 };
      this.counters.set(value, counter);
    }
    return counter;
  }

  add(value: Value): void {
    this.counterOf(value).count++;
  }

  get counts(): [Value, number][] {
    return Array.from(this.counters, ([value, { count }]) => [value, count]);
  }
}

/** The commonest first. */
export const sharesOf = ({ counts }: Tally<string>, runs: number): Record<string, number> =>
  Object.fromEntries(counts.sort(([, a], [, b]) => b - a).map(([id, count]) => [id, count / runs]));

/** Percentiles are by nearest rank, so each is a value that some run really had. */
export function spreadOf({ counts }: Tally<number>): PoolSpread {
  const ascending = counts.sort(([a], [b]) => a - b);
  const runs = ascending.reduce((sum, [, count]) => sum + count, 0);
  function percentile(percent: number): number {
    let seen = 0;
    for (const [value, count] of ascending) {
      seen += count;
      if (100 * seen >= percent * runs) return value;
    }
    return 0;
  }
  const mean = ascending.reduce((sum, [value, count]) => sum + value * count, 0) / runs;
  return { mean, p5: percentile(5), p50: percentile(50), p95: percentile(95) };
}
