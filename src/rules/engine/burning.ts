// The condition `burning`, for the rulesets that know it. It lasts until it is put out, unless a GM gave it a time.
import type { FollowUp } from '../../../schemas/result.js';
import type { CommonSheet } from '../../../schemas/sheet.js';
import type { Aftermath, NextSheet } from './aftermath.js';
import { hasCondition, withoutConditions } from './conditions.js';
import { d, MAX_DICE } from './dice.js';
import { damaged } from './hit-points.js';

export const BURNING = 'burning';

const AVERAGE_D6 = 3.5;

type Alight = Aftermath<CommonSheet, typeof BURNING>;

export const isBurning = (sheet: CommonSheet): boolean => hasCondition(sheet, BURNING);

function putOut(sheet: NextSheet<CommonSheet>): void {
  sheet.conditions = withoutConditions(sheet.conditions, [BURNING]);
}

export function putOutByResting(aftermath: Alight): void {
  if (!isBurning(aftermath.sheet)) return;
  putOut(aftermath.sheet);
  aftermath.effect('put-out', 'The caster lies down, and the fire goes out.');
}

export const waysToPutOut = (sheet: CommonSheet): FollowUp[] =>
  isBurning(sheet) ? [{ action: 'adjust', input: { removeConditions: [BURNING] }, label: 'Put out the fire' }] : [];

/** The fire goes out once the caster is down. */
function scorch(aftermath: Alight, damage: number): void {
  const { sheet } = aftermath;
  sheet.hp &&= damaged(sheet.hp, damage);
  if (sheet.hp && sheet.hp.current <= 0) putOut(sheet);
  aftermath.addUp(
    BURNING,
    damage,
    (total) => `The caster burns for ${total} damage${sheet.hp ? '' : ' (not on the sheet)'}.`,
  );
}

/** How many rounds of a stretch are rolled. Only a caster with thousands of hit points, or none, outlasts them. */
export const roundsToRoll = (aftermath: Alight, count: number): number =>
  aftermath.sumOf(BURNING) < MAX_DICE ? Math.floor(MAX_DICE / count) : 0;

/** One round of fire, of so many d6. */
export function burn(aftermath: Alight, count: number): void {
  const { sheet, dice } = aftermath;
  scorch(aftermath, sheet.hp && sheet.hp.current <= 0 ? 0 : dice.roll(BURNING, d(6, count)));
}

/** Many rounds of fire at once, at the dice's average. */
export function burnSteadily(aftermath: Alight, count: number, rounds: number): void {
  const { sheet } = aftermath;
  if (rounds === 0 || !isBurning(sheet)) return;
  const left = sheet.hp ? Math.max(0, sheet.hp.current) + (sheet.hp.temporary ?? 0) : Infinity;
  scorch(aftermath, Math.min(left, Math.round(rounds * count * AVERAGE_D6)));
}
