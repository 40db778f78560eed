// The condition `broken-hand`. Its `severity` is the step of the bad table that was reached.
import { sameName } from '../../engine/names.js';
import type { Sheet } from './sheet.js';

export const BROKEN_HAND = 'broken-hand';

export const BROKEN_HANDS = [
  'The off hand is broken',
  'The main hand is broken, so only the other can hold a weapon',
  'Both hands are broken, so neither can hold a weapon',
];

/** A sheet of rules version 1 has no `severity`, only these labels. Callers of the calculator still hold such sheets. */
const SEVERITY_IN_VERSION_1 = new Map([
  ['His main hand is broken, so he can hold a weapon only in the other', 2],
  ['Both his hands are broken, so he can hold no weapon', 3],
]);

export function worstBreak({ conditions }: Sheet): number {
  const breaks = conditions.filter(({ id }) => sameName(id, BROKEN_HAND));
  return Math.max(0, ...breaks.map(({ severity, label = '' }) => severity ?? SEVERITY_IN_VERSION_1.get(label) ?? 1));
}
