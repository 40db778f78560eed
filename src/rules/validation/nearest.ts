import { distance } from 'fastest-levenshtein';

/** The candidates most like a mistyped name, best first. */
export function nearest(typed: string, candidates: Iterable<string>, count = 1): string[] {
  const wanted = typed.slice(0, 200).toLowerCase();
  const scored = [...candidates].map((candidate) => {
    const lower = candidate.toLowerCase();
    const edits = distance(wanted, lower) / Math.max(wanted.length, lower.length);
    return { candidate, score: lower.includes(wanted) ? edits / 3 : edits };
  });
  return scored
    .sort((a, b) => a.score - b.score)
    .slice(0, count)
    .map(({ candidate }) => candidate);
}

/** A sentence that offers the nearest candidate, or nothing when there are none. */
export function didYouMean(typed: string, candidates: Iterable<string>): string {
  const [best] = nearest(typed, candidates);
  return best === undefined ? '' : ` Did you mean "${best}"?`;
}
