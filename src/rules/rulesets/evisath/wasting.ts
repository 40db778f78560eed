// The condition `wasting`: a disease that takes 1 from each ability a month.
import { ABILITIES } from '../../../../schemas/consequence.js';
import type { Aftermath } from '../../engine/aftermath.js';
import { hasCondition } from '../../engine/conditions.js';
import { moveScore, scoreOf } from '../../engine/scores.js';
import { MONTH } from '../../engine/time.js';
import type { Sheet } from './sheet.js';

export const WASTING = 'wasting';

export function waste(aftermath: Aftermath<Sheet>, seconds: number): void {
  const { sheet, ruleset } = aftermath;
  if (!hasCondition(sheet, WASTING) || hasCondition(sheet, 'dead')) {
    delete sheet.wastingSeconds;
    return;
  }
  const sick = (sheet.wastingSeconds ?? 0) + seconds;
  const months = Math.floor(sick / MONTH);
  sheet.wastingSeconds = sick % MONTH;
  if (months === 0) return;
  for (const ability of ABILITIES) {
    const score = scoreOf(ruleset, sheet, ability);
    if (score) moveScore(sheet, score, -months);
  }
  aftermath.effect(WASTING, `The disease takes ${months} from each ability.`, months);
}
