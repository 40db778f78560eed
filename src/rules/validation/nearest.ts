import { distance } from 'fastest-levenshtein';

const comparable = (typed: string) => typed.slice(0, 200).toLowerCase();

/** The candidates most like a mistyped name, best first, however unlike it they are. */
export function nearest(typed: string, candidates: Iterable<string>, count = 1): string[] {
  const wanted = comparable(typed);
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

const MAX_SHARE_MISTYPED = 0.4;
const SHORTEST_PART = 3;

const lettersOf = (text: string) => [...text].sort().join('');

/** A few letters wrong, two letters swapped, or one name a part of the other. */
function isAlike(typed: string, candidate: string): boolean {
  const [short, long] = typed.length < candidate.length ? [typed, candidate] : [candidate, typed];
  if (short.length >= SHORTEST_PART && long.includes(short)) return true;
  const edits = distance(short, long);
  return edits <= MAX_SHARE_MISTYPED * long.length || (edits === 2 && lettersOf(short) === lettersOf(long));
}

/** A sentence that offers the nearest candidate, or nothing when none is like what was typed. */
export function didYouMean(typed: string, candidates: Iterable<string>): string {
  const wanted = comparable(typed);
  const [best] = nearest(
    typed,
    [...candidates].filter((candidate) => isAlike(wanted, candidate.toLowerCase())),
  );
  return best === undefined ? '' : ` Did you mean "${best}"?`;
}
