// What hangs on a save waits on the sheet, so that its follow-up is still there when the caster is read again.
import type { FollowUp } from '../../../schemas/result.js';
import type { CommonSheet, Frozen, PendingSave } from '../../../schemas/sheet.js';
import type { NextSheet } from './aftermath.js';
import { changesBetween } from './changes.js';

type Adjustment = Frozen<PendingSave['input']>;

export const followUpToSave = ({ input, label }: Frozen<PendingSave>): FollowUp => ({ action: 'adjust', input, label });

const spelledOut = ({ addConditions = [], addModifiers = [], damage = 0 }: Adjustment) => ({
  addConditions,
  addModifiers,
  damage,
});

/** An `adjust` that is a save's follow-up takes it off the sheet. */
export function settleSave(sheet: NextSheet<CommonSheet>, posted: Adjustment): void {
  const { pendingSaves = [] } = sheet;
  const index = pendingSaves.findIndex(({ input }) => !changesBetween(spelledOut(input), spelledOut(posted)).length);
  if (index < 0) return;
  if (pendingSaves.length > 1) sheet.pendingSaves = pendingSaves.toSpliced(index, 1);
  else delete sheet.pendingSaves;
}
