// Finds the names most like a mistyped one, by the pairs of letters that they share.
import type { Spell } from '../../../schemas/spell.js';
import { nameFormsOf } from './spell-keys.js';
import { formsOf } from './spelling.js';

/** Only so much of a name counts, which bounds the work for each one. */
const LETTERS_COMPARED = 40;

/** Each two neighbouring letters, as a number. Their order does not count, since typing often swaps them. */
function pairsOf([form = '']: readonly string[]): Set<number> {
  const letters = ` ${form.slice(0, LETTERS_COMPARED)} `;
  const pairs = new Set<number>();
  for (let at = 1; at < letters.length; at++) {
    const [one, other] = [letters.charCodeAt(at - 1), letters.charCodeAt(at)];
    pairs.add((Math.min(one, other) << 16) | Math.max(one, other));
  }
  return pairs;
}

interface Match {
  spell: Spell;
  /** Above 0, and 1 for the same pairs. */
  likeness: number;
}

export class LikenessIndex {
  private readonly holders = new Map<number, number[]>();
  private readonly sizes: number[];

  constructor(private readonly spells: readonly Spell[]) {
    this.sizes = spells.map((spell, index) => {
      const pairs = pairsOf(nameFormsOf(spell));
      for (const pair of pairs) if (!this.holders.get(pair)?.push(index)) this.holders.set(pair, [index]);
      return pairs.size;
    });
  }

  /** The best of the spells that are accepted, best first. */
  best(typed: string, count: number, accepts: (spell: Spell) => boolean): Match[] {
    const pairs = pairsOf(formsOf(typed));
    const shared = new Uint8Array(this.spells.length);
    for (const pair of pairs)
      for (const index of this.holders.get(pair) ?? []) shared[index] = (shared[index] ?? 0) + 1;

    let best: Match[] = [];
    let toBeat = 0;
    for (let index = 0; index < shared.length; index++) {
      const likeness = (2 * (shared[index] ?? 0)) / (pairs.size + (this.sizes[index] ?? 0));
      const spell = this.spells[index] as Spell;
      if (likeness <= toBeat || !accepts(spell)) continue;
      best = bestOf([...best, { spell, likeness }], count);
      toBeat = best[count - 1]?.likeness ?? 0;
    }
    return best;
  }
}

export const bestOf = (matches: Match[], count: number): Match[] =>
  matches.toSorted((a, b) => b.likeness - a.likeness).slice(0, count);
