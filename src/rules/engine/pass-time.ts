// The action `pass-time`. However a passage is split, it leaves the same sheet.
import type { TProperties } from '../../../schemas/build.js';
import type { CommonSheet } from '../../../schemas/sheet.js';
import type { Action, InputOf, NoFields, OptionsOf, PlainAction, RulesetShapes, SheetOf } from './action.js';
import type { Aftermath } from './aftermath.js';
import { hasCondition, UNHEALING } from './conditions.js';
import type { Dice } from './dice.js';
import { type HealingRate, healed } from './hit-points.js';
import { spellOn } from './running.js';
import type { Scene } from './scene.js';
import { moveScore, pointsInWords, scoreOf } from './scores.js';
import {
  carryOver,
  countedDown,
  type Passage,
  passageOf,
  secondsOf,
  type TimeInput,
  timeFields,
  timeInWords,
} from './time.js';
import { counted } from './words.js';

interface Recovery<Sheet, Options extends object, Fields extends TProperties, Roll extends string> {
  description: string;
  rolls?: Record<Roll, Dice>;
  /** Inputs besides the time. Each needs a default, since a party's `pass-time` sends only the time. */
  input?: Fields;
  /** The parent game's rate of natural healing. */
  healing?: (sheet: Sheet) => HealingRate;
  /**
   * What time does in this ruleset. A passage is cut wherever a condition or a loss ends, and this runs for each
   * stretch, before the engine counts anything down. Two stretches must do just what one of both their lengths does.
   */
  recover: (
    aftermath: Aftermath<Sheet, NoInfer<Roll>>,
    passage: Passage,
    input: InputOf<Fields>,
    scene: Scene<Sheet, Options>,
  ) => void;
}

type Passing = Aftermath<CommonSheet>;
interface Timed {
  secondsLeft?: number;
}

function healByRest({ sheet }: Passing, { night, restDay }: HealingRate, { nights, restDays }: Passage): number {
  const { hp } = sheet;
  const points = nights * night + restDays * restDay;
  if (!hp || !points || hp.current <= 0 || hasCondition(sheet, 'dead') || hasCondition(sheet, UNHEALING)) return 0;
  sheet.hp = healed(hp, points);
  return sheet.hp.current - hp.current;
}

/** Counts a list down, and hands on each item that ends. */
function runDown<Item extends Timed>(items: readonly Item[], seconds: number, ended: (item: Item) => void) {
  for (const item of items) if ((item.secondsLeft ?? Infinity) <= seconds) ended(item);
  return items.length ? countedDown(items, seconds) : items;
}

/** These bear on recovery, so they are counted down after each stretch. */
function endAilments(aftermath: Passing, seconds: number): void {
  const { sheet, ruleset } = aftermath;
  sheet.conditions = runDown(sheet.conditions, seconds, ({ id, label }) =>
    aftermath.privateEffect('condition-ended', `No longer ${label ? `in effect: ${label}` : id}.`),
  );
  sheet.losses &&= runDown(sheet.losses, seconds, ({ of, amount }) => {
    const score = scoreOf(ruleset, sheet, of);
    const regained = score ? moveScore(sheet, score, amount) : 0;
    if (regained) aftermath.privateEffect('loss-ended', `The caster regains ${pointsInWords(regained, of)}.`, regained);
  });
}

function endEverythingElse(aftermath: Passing, seconds: number): void {
  const { sheet } = aftermath;
  sheet.active = runDown(sheet.active, seconds, (spell) =>
    aftermath.privateEffect('spell-ended', `${spellOn(spell)} ends.`),
  );
  sheet.modifiers = runDown(sheet.modifiers, seconds, ({ label }) =>
    aftermath.privateEffect('modifier-ended', `No longer in effect: ${label}.`),
  );
  sheet.forgotten &&= runDown(sheet.forgotten, seconds, ({ name }) =>
    aftermath.privateEffect('spell-regained', `${name} returns.`),
  );
  sheet.counters &&= runDown(sheet.counters, seconds, ({ spell }) =>
    aftermath.privateEffect('counter-lapsed', `The counter to ${spell} lapses.`),
  );
  sheet.pendingSaves &&= runDown(sheet.pendingSaves, seconds, ({ label }) =>
    aftermath.privateEffect('save-lapsed', `Not taken within the round, and so counted as saved. ${label}.`),
  );
  for (const list of ['losses', 'forgotten', 'counters', 'pendingSaves'] as const)
    if (sheet[list]?.length === 0) delete sheet[list];
}

/** The summary may be public, so it counts what ended and names none of it. */
function endingsInWords({ effects }: Passing): string {
  const counts = ['spell', 'condition', 'modifier'].flatMap((kind) => {
    const count = effects.filter(({ id }) => id === `${kind}-ended`).length;
    return count ? counted(count, kind) : [];
  });
  return counts.length ? `. Ended: ${counts.join(', ')}` : '';
}

const untilOneEnds = (items: readonly Timed[] = []) =>
  items.reduce((soonest, { secondsLeft = Infinity }) => Math.min(soonest, secondsLeft), Infinity);

export function passTimeAction<
  Shapes extends RulesetShapes,
  Fields extends TProperties = NoFields,
  Roll extends string = never,
>(_schemas: Shapes, recovery: Recovery<SheetOf<Shapes>, OptionsOf<Shapes>, Fields, Roll>) {
  type Erased = Recovery<CommonSheet, object, NoFields, string>;
  const { description, rolls, input, healing, recover } = recovery as unknown as Erased;
  const action: Action<CommonSheet, { naturalHealing?: boolean }, typeof timeFields> = {
    summary: 'Pass time',
    description: `The only action that moves time; the units are summed, up to ten years. How it is split never matters. Spells, conditions and modifiers run out. ${description}`,
    input: { ...timeFields, ...input },
    rolls,
    example: { input: { hours: 8, resting: true } },
    despite: true,
    gmOnly: () => 'passing time',
    plan(scene, given: TimeInput) {
      const seconds = secondsOf(given, scene.roundSeconds);
      const rateOf = scene.options.naturalHealing === false ? undefined : healing;
      return {
        apply(aftermath) {
          const { sheet } = aftermath;
          let regained = 0;
          for (let left = seconds; left > 0; ) {
            const stretch = Math.min(left, untilOneEnds(sheet.conditions), untilOneEnds(sheet.losses));
            const { passage, elapsed } = passageOf(stretch, given.resting, scene.roundSeconds, sheet.elapsed);
            recover(aftermath, passage, given, scene);
            if (rateOf) regained += healByRest(aftermath, rateOf(sheet), passage);
            endAilments(aftermath, stretch);
            carryOver(sheet, elapsed);
            left -= stretch;
          }
          if (regained) aftermath.effect('healed', `The caster heals ${counted(regained, 'hit point')}.`, regained);
          endEverythingElse(aftermath, seconds);
          return `Time passes: ${timeInWords(given)}${given.resting ? ' of rest' : ''}${endingsInWords(aftermath)}`;
        },
      };
    },
  };
  return action as unknown as PlainAction<Shapes, typeof timeFields & NoInfer<Fields>, NoInfer<Roll>>;
}
