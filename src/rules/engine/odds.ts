// Exact odds: run the function that decides an outcome once for every answer that the dice could give it.
import Fraction from 'fraction.js';
import type { Chance, Odds } from '../../../schemas/result.js';
import { fractionText } from './breakdown.js';
import { type Dice, eachDie, rangeOf } from './dice.js';
import { onceEach } from './remembering.js';
import type { Rolling } from './roller.js';

/** How many of the equally likely throws give each total, from `min` up. */
interface Spread {
  min: number;
  ways: number[];
  throws: number;
}

const spreadOf = onceEach((dice: Dice): Spread => {
  let ways = [1];
  let throws = 1;
  for (const { sides } of eachDie(dice)) {
    const next = Array<number>(ways.length + sides - 1).fill(0);
    for (const [total, count] of ways.entries()) {
      for (let face = 0; face < sides; face++) next[total + face] = (next[total + face] ?? 0) + count;
    }
    ways = next;
    throws *= sides;
  }
  return { min: rangeOf(dice).min, ways, throws };
});

/** Walks the tree of answers like an odometer: each run repeats the last path and turns its deepest wheel. */
class Explorer implements Rolling {
  private readonly path: { branch: number; branches: number }[] = [];
  private depth = 0;
  ways = 1;
  throws = 1;

  roll(_id: string, dice: Dice): number {
    const { min, ways, throws } = spreadOf(dice);
    return min + this.choose(ways, throws);
  }

  atMost(_id: string, dice: Dice, limit: number): boolean {
    const { min, ways, throws } = spreadOf(dice);
    let under = 0;
    for (let index = 0; index < ways.length && min + index <= limit; index++) under += ways[index] ?? 0;
    if (under === 0 || under === throws) return under > 0;
    return this.choose([under, throws - under], throws) === 0;
  }

  private choose(ways: number[], throws: number): number {
    this.path[this.depth] ??= { branch: 0, branches: ways.length };
    const branch = this.path[this.depth++]?.branch ?? 0;
    this.ways *= ways[branch] ?? 0;
    this.throws *= throws;
    return branch;
  }

  /** Moves to the next path; false when all have been walked. */
  advance(): boolean {
    this.depth = 0;
    this.ways = 1;
    this.throws = 1;
    for (let last = this.path.at(-1); last; last = this.path.at(-1)) {
      if (++last.branch < last.branches) return true;
      this.path.pop();
    }
    return false;
  }
}

/** Whole-number weights by denominator, so that the walk itself needs no fractions. */
class Weights {
  private readonly sums: { ways: number; throws: number }[] = [];

  add({ ways, throws }: Explorer): void {
    for (const sum of this.sums) {
      if (sum.throws !== throws) continue;
      sum.ways += ways;
      return;
    }
    if (!Number.isSafeInteger(throws)) throw new RangeError('Too many dice decide this outcome for exact odds.');
    this.sums.push({ ways, throws });
  }

  chance(): Chance {
    let sum: Fraction | undefined;
    for (const { ways, throws } of this.sums) sum = sum ? sum.add(ways, throws) : new Fraction(ways, throws);
    return sum ? { fraction: fractionText(sum), probability: sum.valueOf() } : { fraction: '0/1', probability: 0 };
  }
}

/** What a function of the dice returns, for every answer that they could give it. */
export function answersOf<Answer>(decide: (dice: Rolling) => Answer): Answer[] {
  const explorer = new Explorer();
  const answers: Answer[] = [];
  do answers.push(decide(explorer));
  while (explorer.advance());
  return answers;
}

/** The outcomes come back in the order of `known`. */
export function oddsOf(
  decide: (dice: Rolling) => { outcome: string; success: boolean },
  known: readonly string[],
): Odds {
  const explorer = new Explorer();
  const successes = new Weights();
  const weights: (Weights | undefined)[] = known.map(() => undefined);
  do {
    const { outcome, success } = decide(explorer);
    const place = known.indexOf(outcome);
    if (place >= 0) {
      weights[place] ??= new Weights();
      weights[place].add(explorer);
    }
    if (success) successes.add(explorer);
  } while (explorer.advance());

  const outcomes: Record<string, Chance> = {};
  for (const [place, outcome] of known.entries()) {
    const weight = weights[place];
    if (weight) outcomes[outcome] = weight.chance();
  }
  return { success: successes.chance(), outcomes };
}
