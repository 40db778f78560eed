// What a critical cast earns. Of the rows of `critical-cast`, those that a sheet can hold are taken by an action.
import { Int } from '../../../../schemas/build.js';
import type { FollowUp } from '../../../../schemas/result.js';
import type { TableRow } from '../../../../schemas/table.js';
import { isCastOf } from '../../engine/running.js';
import type { Scene } from '../../engine/scene.js';
import { rollableRows } from '../../engine/table-index.js';
import { clipped } from '../../engine/words.js';
import { refuse } from '../../problems.js';
import { defineAction, type Sheet } from './sheet.js';

const TABLE = 'critical-cast';
const MAX_OFFERS = 100;

/** A spell that does not run cannot be made to last. */
function benefitsOf({ pendingBenefit: cast, active }: Sheet, scene: Scene<Sheet>): TableRow[] {
  if (!cast) return [];
  const runs = active.some(isCastOf(cast.spell, cast.targets, scene.lookUp));
  const fits = ({ consequences }: TableRow) => consequences?.some(({ kind }) => runs || kind !== 'prolong');
  // The first row is always read, since the log keeps no table without rows.
  const read = scene.rows(TABLE, (table) => rollableRows(table).filter((row, index) => index === 0 || fits(row)));
  return read.filter(fits).slice(0, MAX_OFFERS);
}

export const waysToBenefit = (sheet: Sheet, scene: Scene<Sheet>): FollowUp[] =>
  benefitsOf(sheet, scene).map(({ from, text }) => ({
    action: 'benefit',
    input: { row: from },
    label: clipped(text, 200),
  }));

export const benefit = defineAction({
  summary: 'Take the benefit of a critical cast',
  description:
    "Puts the picked row of `critical-cast` on the sheet, as the very next action. A critical cast's `followUps` hold the rows that a sheet can take; the GM applies any other.",
  input: { row: Int(-100_000_000, 100_000_000, "The row's number: its `from`.") },
  tables: [TABLE],
  example: { input: { row: 6 }, sheet: { pendingBenefit: { spell: 'Knock', level: 2 } } },

  plan(scene, input) {
    const { sheet } = scene;
    const { spell, level, targets } =
      sheet.pendingBenefit ?? refuse('no-benefit', 'Only a critical cast earns a benefit, as the very next action.');
    const rows = benefitsOf(sheet, scene);
    const row =
      rows.find(({ from }) => from === input.row) ??
      refuse(
        'no-benefit',
        `Row ${input.row} is not one that the sheet can take: ${rows.map(({ from }) => from).join(', ') || 'none is'}.`,
        { field: 'row' },
      );
    return {
      spell: { name: spell, level },
      targets,
      apply(aftermath) {
        aftermath.takeRow(TABLE, row);
        return `${spell} gains its benefit`;
      },
    };
  },
});
