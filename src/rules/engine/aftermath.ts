import type { Breakdown, CastSpell, Costs, Effect, FollowUp } from '../../../schemas/result.js';
import type { Rolling } from './roller.js';
import type { Scene } from './scene.js';
import type { ScaledSpell } from './spell.js';
import { rollableRows } from './table-index.js';
import { drawRows } from './tables.js';

/** A shallow copy of a sheet: its fields are assigned, and the lists and objects in them are replaced, never changed. */
export type NextSheet<Sheet> = { -readonly [Field in keyof Sheet]: Sheet[Field] };

/**
 * The aftermath of an action: what it does to the sheet and what it reports. Nothing may be refused here.
 * A function that takes one names the rolls, tables and costs that it uses, and its action must have declared them.
 */
export class Aftermath<
  Sheet,
  in Roll extends string = never,
  in Table extends string = never,
  Cost extends string = never,
  Reports = unknown,
> {
  readonly sheet: NextSheet<Sheet>;
  readonly dice: Rolling<Roll>;
  /** The plan's, until the action changes them. */
  readonly costs: { [Id in Cost]?: Breakdown };
  readonly effects: Effect[] = [];
  readonly followUps: FollowUp[] = [];
  /** The result fields that the action declares in `reports`. */
  reports?: Reports;

  constructor(
    private readonly scene: Scene<Sheet>,
    private readonly anyDice: Rolling,
    costs: Costs | undefined,
    public spell: CastSpell | undefined,
  ) {
    this.sheet = { ...scene.sheet };
    this.dice = anyDice;
    this.costs = { ...costs } as typeof this.costs;
  }

  effect(id: string, text: string, value?: number): void {
    this.effects.push({ id, text, value });
  }

  /** Reports a spell that works, and rolls its damage unless a rule gives the `total`. */
  spellWorks({ report, damage }: ScaledSpell, total?: number): void {
    this.spell = report;
    if (!damage || !report.damage) return;
    const dealt = Math.max(0, total ?? this.anyDice.roll('damage', damage));
    this.spell = { ...report, damage: { ...report.damage, total: dealt } };
  }

  /** Rolls on a table, and on any that the row names. Each row becomes an effect. */
  rollOn(id: Table, modifier = 0): void {
    for (const { tableId, row, total } of drawRows(this.scene, this.anyDice, id, modifier)) {
      this.effect(tableId, row.text, total);
    }
  }

  /** Offers every row of a table for the player to pick from. */
  offerRows(id: Table, text: string): void {
    this.effects.push({ id, text, choices: this.scene.rows(id, rollableRows).map((row) => row.text) });
  }
}
