// Abilities, levels and maximum hit points. A loss lowers the sheet's own number, so that every rule follows it.
import { type JsonSchema, keywordsOf } from '../../../schemas/build.js';
import type { CommonSheet } from '../../../schemas/sheet.js';
import type { NextSheet } from './aftermath.js';
import { replaced } from './changes.js';
import type { Ruleset } from './ruleset.js';
import type { ScorePlace } from './sheet-rules.js';

export interface Score extends ScorePlace {
  value: number;
  least: number;
  most: number;
}

function scoreAt(ruleset: Ruleset, sheet: CommonSheet, place: ScorePlace): Score | undefined {
  let value: unknown = sheet;
  let schema: JsonSchema | undefined = keywordsOf(ruleset.schemas.sheet);
  for (const key of place.path) {
    value = (value as Record<string, unknown> | undefined)?.[key];
    schema = schema?.items ?? schema?.properties?.[key];
  }
  if (typeof value !== 'number' || schema?.type !== 'integer') return undefined;
  return { ...place, value, least: Number(schema.minimum ?? 0), most: Number(schema.maximum ?? Infinity) };
}

/** Nothing, for a score that this sheet does not hold. */
export function scoreOf(ruleset: Ruleset, sheet: CommonSheet, of: string, castAs?: string): Score | undefined {
  const at = (...path: string[]) => scoreAt(ruleset, sheet, { id: of, path });
  const own = ruleset.score?.(sheet, of, castAs);
  if (own) return scoreAt(ruleset, sheet, own);
  return of === 'max-hp' ? at('hp', 'max') : (at(of) ?? at('abilities', of));
}

/** Moves a score as far as its bounds allow, and returns how far that was. */
export function moveScore(sheet: NextSheet<CommonSheet>, { path, value, least, most }: Score, by: number): number {
  const moved = Math.min(most, Math.max(least, value + by));
  Object.assign(sheet, replaced(sheet, path.map(String), moved));
  if (sheet.hp && sheet.hp.current > sheet.hp.max) sheet.hp = { ...sheet.hp, current: sheet.hp.max };
  return Math.abs(moved - value);
}

/** "3 wisdom", "2 levels". */
export function pointsInWords(amount: number, id: string): string {
  const noun = id === 'max-hp' ? 'maximum hit point' : id.replaceAll('-', ' ');
  return `${amount} ${noun}${amount !== 1 && /(level|point)$/.test(noun) ? 's' : ''}`;
}

/**
 * A score that a passing loss holds at its lowest cannot fall, so a loss for good comes off what would have returned,
 * the latest first. Returns how much that was.
 */
export function forfeit(sheet: NextSheet<CommonSheet>, id: string, amount: number): number {
  if (!sheet.losses || amount === 0) return 0;
  let left = amount;
  const kept = sheet.losses.toReversed().flatMap((loss) => {
    const taken = loss.of === id ? Math.min(left, loss.amount) : 0;
    left -= taken;
    return taken < loss.amount ? { ...loss, amount: loss.amount - taken } : [];
  });
  if (kept.length > 0) sheet.losses = kept.reverse();
  else delete sheet.losses;
  return amount - left;
}
