import type { TimeUnit } from '../../../schemas/consequence.js';
import type { Breakdown, CastSpell, Effect, FollowUp } from '../../../schemas/result.js';
import type { CommonSheet } from '../../../schemas/sheet.js';
import type { TableRow } from '../../../schemas/table.js';
import { copyOf } from '../layouts.js';
import type { Plan } from './action.js';
import { parseDice } from './dice.js';
import { CONSEQUENCE_ROLL, DURATION_ROLL } from './operation.js';
import type { Rolling } from './roller.js';
import { RowPlayer } from './rows.js';
import type { Ruleset } from './ruleset.js';
import { isReplacedBy, running, type StoredTargets } from './running.js';
import type { Scene } from './scene.js';
import type { ScaledSpell } from './spell.js';
import { rollableRows } from './table-index.js';
import { drawRows } from './tables.js';
import { secondsIn } from './time.js';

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
  spell: CastSpell | undefined;
  /** The names of those whom the spell is cast on. */
  targets: readonly string[] | undefined;
  storedTargets: StoredTargets | undefined;
  /** Set when the spell works, but does not reach its targets. Whether it still touches them is for the GM. */
  fallsShort = false;
  readonly effects: Effect[] = [];
  /** Those that come of this action alone. What the sheet leaves open is the ruleset's `followUps`. */
  readonly followUps: FollowUp[] = [];
  /** The result fields that the action declares in `reports`. */
  reports?: Reports;
  /** Set by a counter that works: the numbers that the opponent's cast will meet. */
  counter?: Record<string, number>;
  /** The class that casts, for a ruleset whose `score` needs to know. */
  castAs?: string;

  constructor(
    readonly ruleset: Ruleset,
    private readonly scene: Scene<CommonSheet>,
    private readonly anyDice: Rolling,
    plan: Pick<Plan<CommonSheet>, 'costs' | 'spell' | 'targets'>,
  ) {
    this.sheet = copyOf(scene.sheet) as unknown as NextSheet<Sheet>;
    this.dice = anyDice;
    this.costs = copyOf(plan.costs ?? {}) as typeof this.costs;
    this.spell = plan.spell;
    this.targets = plan.targets;
  }

  effect(id: string, text: string, value?: number): void {
    this.effects.push({ id, text, value });
  }

  /** Adds to the one effect with this id, so that a passage of many stretches reports one total. */
  addUp(id: string, points: number, words: (total: number) => string): void {
    if (points === 0) return;
    const earlier = this.effects.find((effect) => effect.id === id);
    const value = points + (earlier?.value ?? 0);
    if (earlier) Object.assign(earlier, { text: words(value), value });
    else this.effect(id, words(value), value);
  }

  /** What `addUp` has come to. */
  sumOf(id: string): number {
    return this.effects.find((effect) => effect.id === id)?.value ?? 0;
  }

  /** For an effect that names what an earlier action, which may have been secret, left on the sheet. */
  privateEffect(id: string, text: string, value?: number): void {
    this.effects.push({ id, text, value, private: true });
  }

  /** Reports a spell that works: rolls its damage, unless a rule gives the `total`, and starts its duration. */
  spellWorks({ report, damage }: ScaledSpell, total?: number): void {
    this.spell = report;
    if (damage && report.damage) {
      const dealt = Math.max(0, total ?? this.anyDice.roll('damage', damage));
      this.spell = copyOf(report);
      this.spell.damage = copyOf(report.damage);
      this.spell.damage.total = dealt;
    }
    if (report.duration) this.startDuration(this.spell, report.duration);
  }

  /** Rolls on a table, and on any that the row names. Each row becomes an effect, and its consequences land. */
  rollOn(id: Table, modifier = 0, spellLevel = this.spell?.level ?? 0): void {
    const player = this.rowPlayer(spellLevel);
    for (const { tableId, row, total, depth } of drawRows(this.scene, this.anyDice, id, modifier)) {
      this.effects.push(player.play(tableId, row, total, depth));
    }
  }

  /** Offers every row of a table for the player to pick from. */
  offerRows(id: Table, text: string): void {
    this.effects.push({ id, text, choices: this.scene.rows(id, rollableRows).map((row) => row.text) });
  }

  /** Carries out a row that was picked and not rolled. */
  takeRow(id: Table, row: TableRow): void {
    this.effects.push(this.rowPlayer(this.spell?.level ?? 0).play(id, row, row.from));
  }

  private rowPlayer(spellLevel: number): RowPlayer {
    const aftermath = this as unknown as Aftermath<CommonSheet>;
    return new RowPlayer(
      { aftermath, scene: this.scene, roll: (dice) => this.anyDice.roll(CONSEQUENCE_ROLL, dice) },
      spellLevel,
    );
  }

  private startDuration(spell: CastSpell, duration: NonNullable<CastSpell['duration']>): void {
    const { unit, dice, diceMultiplier = 1 } = duration;
    let { value } = duration;
    if (dice) {
      value = Math.max(0, value + diceMultiplier * this.anyDice.roll(DURATION_ROLL, parseDice(dice)));
      this.spell = { ...spell, duration: { value, unit } };
    }
    if (value === 0) return;
    const { lookUp, roundSeconds } = this.scene;
    const sheet = this.sheet as NextSheet<CommonSheet>;
    const cast = running(
      spell.name,
      value * secondsIn(unit as TimeUnit, roundSeconds),
      this.targets,
      this.storedTargets,
    );
    const mayReplace = !this.ruleset.spellsStack && sheet.active.length > 0;
    const isReplaced = mayReplace ? isReplacedBy(cast, lookUp) : undefined;
    const active = isReplaced ? sheet.active.filter((earlier) => !isReplaced(earlier)) : [...sheet.active];
    active.push(cast);
    sheet.active = active;
  }
}
