// Carries out a row of a table: the dice in its text, its consequences, and the follow-ups for what hangs on a save.
import type { Consequence, RolledDuration } from '../../../schemas/consequence.js';
import type { Effect } from '../../../schemas/result.js';
import { MAX_HP, MAX_SAVE_LABEL } from '../../../schemas/sheet.js';
import type { TableRow } from '../../../schemas/table.js';
import { isRefusal } from '../problems.js';
import { formats } from '../validation/formats.js';
import { conditionOf, damageOf, KINDS, land, modifierOf, type Rolled, type Victim } from './consequences.js';
import { countDice, type Dice, MAX_DICE, parseDice, repeatDice } from './dice.js';
import { followUpToSave } from './saves.js';
import { NO_SHEET } from './scene.js';
import { measured, secondsIn } from './time.js';
import { clipped } from './words.js';

const INLINE_ROLL = /\[\[([^[\]]{1,100})\]\]/g;

function inlineDice(notation: string): Dice | undefined {
  try {
    return formats.dice.test(notation) ? parseDice(notation) : undefined;
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

/** A row's text may hold anything, so what is not dice, or is past a roll's worth of them, stays as written. */
function textOf(text: string, { roll }: Victim): string {
  if (!text.includes('[[')) return text;
  let diceLeft = MAX_DICE;
  return text.replace(INLINE_ROLL, (written, notation: string) => {
    const dice = inlineDice(notation);
    if (!dice || countDice(dice) > diceLeft) return written;
    diceLeft -= countDice(dice);
    return String(roll(dice));
  });
}

type Amount = Pick<Consequence, 'perSpellLevel' | 'minLevel'> & { amount: string };

export const diceOfAmount = ({ amount, perSpellLevel, minLevel = 1 }: Amount, spellLevel: number): Dice =>
  repeatDice(parseDice(amount), perSpellLevel ? Math.max(minLevel, spellLevel) : 1);

/** All that hangs on one thing is one `adjust`. */
function callForSave(condition: string, all: readonly Rolled[], { aftermath, scene }: Victim): void {
  const { sheet, ruleset } = aftermath;
  const ofKind = (kind: string) => all.filter((each) => each.kind === kind && each.time?.seconds !== 0);
  const holdsDamage = 'damage' in ruleset.operation('adjust').fields && (sheet.hp ?? ruleset.vitality);
  const damage = holdsDamage ? ofKind('damage').reduce((sum, each) => sum + damageOf(each, sheet), 0) : 0;
  const addConditions = ofKind('condition').map(conditionOf);
  const addModifiers = ofKind('modifier').map(modifierOf);
  const input = {
    ...(addConditions.length > 0 && { addConditions }),
    ...(addModifiers.length > 0 && { addModifiers }),
    ...(damage > 0 && { damage: Math.min(MAX_HP, damage) }),
  };
  if (Object.keys(input).length === 0) return;
  const save = { label: clipped(hangingOn(condition, all), MAX_SAVE_LABEL), input, secondsLeft: scene.roundSeconds };
  sheet.pendingSaves = [...(sheet.pendingSaves ?? []), save];
  aftermath.followUps.push(followUpToSave(save));
}

const hangingOn = (condition: string, all: readonly Rolled[]) =>
  `If ${condition}: ${all.map((each) => KINDS[each.kind].words(each)).join(', ')}`;

/** Carries out the rows of one draw. A row that has no duration takes that of the row that led to it. */
export class RowPlayer {
  private readonly timeAtDepth: Rolled['time'][] = [];

  constructor(
    private readonly victim: Victim,
    private readonly spellLevel: number,
  ) {}

  play(id: string, row: TableRow, value: number | undefined, depth = 0): Effect {
    const text = textOf(row.text, this.victim);
    const time = row.duration ? this.timeOf(row.duration) : this.timeAtDepth[depth - 1];
    this.timeAtDepth[depth] = time;
    const lasts = row.duration && time && row.roll ? [`for ${time.words}`] : [];
    if (!row.consequences?.length) return lasts.length ? { id, text, value, results: lasts } : { id, text, value };

    const results: string[] = [];
    const hanging = new Map<string, Rolled[]>();
    let applied = false;
    for (const consequence of row.consequences) {
      const rolled = this.rolled(consequence, time);
      if (consequence.if) {
        hanging.set(consequence.if, [...(hanging.get(consequence.if) ?? []), rolled]);
        continue;
      }
      const landing = land(rolled, this.victim);
      results.push(landing.text);
      applied ||= landing.applied;
    }
    for (const [condition, all] of hanging) {
      results.push(hangingOn(condition, all).replace('If', 'if'));
      if (this.victim.scene.sheet !== NO_SHEET) callForSave(condition, all, this.victim);
    }
    return { id, text, value, applied, results };
  }

  private amountOf(amount: Amount): number {
    return Math.max(0, this.victim.roll(diceOfAmount(amount, this.spellLevel)));
  }

  private timeOf(duration: RolledDuration): Rolled['time'] {
    const value = this.amountOf(duration);
    const seconds = value * secondsIn(duration.unit, this.victim.scene.roundSeconds);
    return { seconds, words: measured(value, duration.unit) };
  }

  private rolled({ amount, duration, ...rest }: Consequence, rowTime: Rolled['time']): Rolled {
    const lasts = KINDS[rest.kind].takes.includes('duration');
    return {
      amount: amount === undefined ? undefined : this.amountOf({ amount, ...rest }),
      time: duration ? this.timeOf(duration) : lasts ? rowTime : undefined,
      ...rest,
    };
  }
}
