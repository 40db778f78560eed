// What a ruleset may tell the engine about its sheet. All of it is optional.
import type { FollowUp } from '../../../schemas/result.js';
import type { CommonSheet } from '../../../schemas/sheet.js';
import type { NextSheet } from './aftermath.js';
import type { Scene } from './scene.js';

/** Where a sheet keeps a score. `id` names it in words, and in `losses`. */
export interface ScorePlace {
  id: string;
  path: readonly (string | number)[];
}

export interface SheetRules<Sheet = CommonSheet, Options extends object = object> {
  /** The conditions that its own rules know, and what each does. */
  conditions?: Record<string, string>;
  /** Each cast of a spell runs by itself, and does not replace an earlier one on the same targets. */
  spellsStack?: boolean;
  /** Points that damage comes off before `hp`. `take` returns the damage that is left. */
  vitality?: {
    take(sheet: NextSheet<Sheet>, damage: number): number;
    give(sheet: NextSheet<Sheet>, healing: number): unknown;
  };
  /** By pool: takes an amount from it, which is never more than it holds. */
  drains?: Record<string, (sheet: NextSheet<Sheet>, amount: number) => void>;
  /**
   * Finds a score that is not simply a field of that name, or of `abilities`. It is also asked for an `id` that it gave,
   * when a loss returns. `castAs` is what the action put in `aftermath.castAs`.
   */
  score?(sheet: Sheet, of: string, castAs?: string): ScorePlace | undefined;
  /** Where the spells are not in `memorized`: those that a row could take, and what losing one means. */
  spellLoss?: {
    atHand(sheet: Sheet): readonly string[];
    lose(sheet: NextSheet<Sheet>, name: string, days: number): void;
  };
  /** What the sheet leaves open to do. One that the caster cannot afford says why, in `unavailable`. */
  followUps?(sheet: Sheet, scene: Scene<Sheet, Options>): FollowUp[];
  /** Runs on the new sheet before the `apply` of each action of the caster's own. */
  beforeEveryAction?(sheet: NextSheet<Sheet>): void;
}
