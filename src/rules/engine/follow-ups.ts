// The follow-ups that a sheet leaves open. A result offers them by this same code.
import type { FollowUp } from '../../../schemas/result.js';
import type { CommonSheet } from '../../../schemas/sheet.js';
import { incapacityOf } from './conditions.js';
import type { Ruleset } from './ruleset.js';
import { followUpToSave } from './saves.js';
import { NO_SHEET, type Rulebook, Scene } from './scene.js';

export function standingFollowUps(ruleset: Ruleset, sheet: CommonSheet, scene: Scene<CommonSheet>): FollowUp[] {
  if (!ruleset.followUps || scene.sheet === NO_SHEET) return [];
  return ruleset.followUps(sheet, scene).map((followUp) => {
    const { despite } = ruleset.operation(followUp.action).action;
    const unavailable = despite !== true && incapacityOf(sheet, ruleset.roundSeconds, despite?.(sheet));
    return unavailable ? { ...followUp, unavailable } : followUp;
  });
}

/** With the saves that wait, which only the result that called for them offers. One that cannot be taken now says why. */
export const followUpsOf = (ruleset: Ruleset, sheet: CommonSheet, rulebook: Rulebook): FollowUp[] => [
  ...standingFollowUps(ruleset, sheet, new Scene(sheet, rulebook, ruleset.roundSeconds)),
  ...(sheet.pendingSaves ?? []).map(followUpToSave),
];
