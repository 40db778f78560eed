import type { CastSpell, Costs, Effect, FollowUp } from '../../../schemas/result.js';
import type { Rolling } from './roller.js';
import type { Scene } from './scene.js';
import type { ScaledSpell } from './spell.js';
import { rollableRows } from './table-index.js';
import { drawRows } from './tables.js';

/** The aftermath of an action: what it does to the sheet and what it reports. Nothing may be refused here. */
export class Aftermath<Sheet> {
  /** A shallow copy. Assign its fields; replace the lists and objects in it, and never change them. */
  readonly sheet: Sheet;
  /** The plan's, until the action changes them. */
  readonly costs: Costs;
  readonly effects: Effect[] = [];
  readonly followUps: FollowUp[] = [];
  /** The result fields that the action declares in `reports`. */
  reports?: Record<string, unknown>;

  constructor(
    private readonly scene: Scene<Sheet>,
    readonly dice: Rolling,
    costs: Costs | undefined,
    public spell: CastSpell | undefined,
  ) {
    this.sheet = { ...scene.sheet };
    this.costs = { ...costs };
  }

  effect(id: string, text: string, value?: number): void {
    this.effects.push({ id, text, value });
  }

  /** Reports a spell that works, and rolls its damage unless a rule gives the `total`. */
  spellWorks({ report, damage }: ScaledSpell, total?: number): void {
    this.spell = report;
    if (!damage || !report.damage) return;
    const dealt = Math.max(0, total ?? this.dice.roll('damage', damage));
    this.spell = { ...report, damage: { ...report.damage, total: dealt } };
  }

  /** Rolls on a table, and on any that the row names. Each row becomes an effect. */
  rollOn(id: string, modifier = 0): void {
    for (const { tableId, row, total } of drawRows(this.scene, this.dice, id, modifier)) {
      this.effect(tableId, row.text, total);
    }
  }

  /** Offers every row of a table for the player to pick from. */
  offerRows(id: string, text: string): void {
    this.effects.push({ id, text, choices: this.scene.rows(id, rollableRows).map((row) => row.text) });
  }
}
